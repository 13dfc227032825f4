package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads a pod as a kubelet would. Anything that it names must exist. */
record Pod(JsonNode spec) {

    static Pod of(Manifests manifests, Service service) {
        return new Pod(manifests.get("Deployment", service.id()).at("/spec/template/spec"));
    }

    JsonNode container() {
        return spec.at("/containers/0");
    }

    int port(String name) {
        return Manifests.named(container().path("ports"), name)
                .path("containerPort")
                .asInt();
    }

    String mountPath(String volume) {
        return Manifests.named(container().path("volumeMounts"), volume)
                .path("mountPath")
                .asText();
    }

    Map<String, String> environment(Manifests manifests) {
        Map<String, String> environment = new HashMap<>();
        for (JsonNode source : container().path("envFrom")) {
            environment.putAll(Manifests.texts(manifests
                    .get("ConfigMap", source.at("/configMapRef/name").asText())
                    .path("data")));
        }
        container()
                .path("env")
                .forEach(variable -> environment.put(
                        variable.path("name").asText(),
                        variable.required("value").asText()));
        return environment;
    }

    /** Writes its volumes of secrets under {@code parent}, and tells which folder stands for each mount. */
    Map<String, Path> mount(Map<String, Map<String, String>> secrets, Path parent) throws IOException {
        Map<String, Path> mounts = new HashMap<>();
        for (JsonNode mount : container().path("volumeMounts")) {
            String name = mount.path("name").asText();
            JsonNode volume = Manifests.named(spec.path("volumes"), name);
            if (!volume.has("emptyDir")) {
                Map<String, String> files = new HashMap<>();
                volume.findValues("secret").forEach(source -> files.putAll(filesOf(source, secrets)));
                mounts.put(mount.path("mountPath").asText(), write(files, parent.resolve(name)));
            }
        }
        return mounts;
    }

    private static Map<String, String> filesOf(JsonNode source, Map<String, Map<String, String>> secrets) {
        String name =
                source.path(source.has("secretName") ? "secretName" : "name").asText();
        assertThat(secrets.keySet()).contains(name);
        Map<String, String> secret = secrets.get(name);
        return source.has("items")
                ? source.path("items")
                        .valueStream()
                        .collect(Collectors.toMap(
                                item -> item.path("path").asText(),
                                item -> secret.get(item.path("key").asText())))
                : secret;
    }

    /** In a kubelet's layout, where each file is a link into a hidden folder. */
    private static Path write(Map<String, String> files, Path folder) throws IOException {
        Path data = Files.createDirectories(folder.resolve("..data"));
        for (var file : files.entrySet()) {
            Files.writeString(data.resolve(file.getKey()), file.getValue());
            Files.createSymbolicLink(folder.resolve(file.getKey()), Path.of("..data", file.getKey()));
        }
        return folder;
    }
}
