package alfonso.gateway.routes;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;

/** The documents and their page are static files. This adds the page's short address, and OpenAPI as JSON. */
@Singleton
final class ApiDocuments {
    void serve(@Observes Router router) throws IOException {
        router.routeWithRegex("/docs")
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(http -> http.redirect("docs/"));
        try (InputStream yaml = ApiDocuments.class.getResourceAsStream("/META-INF/resources/openapi.yaml")) {
            String json = new YAMLMapper().readTree(yaml).toString();
            router.route("/openapi.json")
                    .method(HttpMethod.GET)
                    .method(HttpMethod.HEAD)
                    .handler(http -> http.response()
                            .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                            .end(json));
        }
    }
}
