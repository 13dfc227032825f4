package alfonso.platform.config;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The secret by which the inner services know the gateway. */
@Startup(0)
@Singleton
public final class ServiceToken {

    private static final String SCHEME = "Bearer ";

    private final Secret token;

    ServiceToken(PlatformSettings settings) {
        this.token = Secret.of("ALFONSO_SERVICE_TOKEN", settings.serviceToken());
    }

    public String authorization() {
        return SCHEME + token.reveal();
    }

    public boolean authorizes(@Nullable String authorization) {
        return authorization != null
                && authorization.startsWith(SCHEME)
                && token.matches(authorization.substring(SCHEME.length()));
    }
}
