package alfonso.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Kubernetes objects, as {@code kubectl apply} would be given them. */
record Manifests(String yaml, List<JsonNode> objects) {

    static Manifests ofOverlay(String overlay) {
        return of(ShellCommand.of("kubectl", "kustomize", "deploy/kubernetes/" + overlay)
                .orFail());
    }

    static Manifests ofSecretsIn(Path folder) {
        return of(ShellCommand.of("deploy/secrets.sh", "--kubernetes", folder.toString())
                .orFail());
    }

    static Manifests of(String yaml) {
        try (var documents = new YAMLMapper().readerFor(JsonNode.class).<JsonNode>readValues(yaml)) {
            return new Manifests(yaml, documents.readAll());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String nameOf(JsonNode object) {
        return object.at("/metadata/name").asText();
    }

    static Map<String, String> texts(JsonNode object) {
        Map<String, String> texts = new TreeMap<>();
        object.properties()
                .forEach(member -> texts.put(member.getKey(), member.getValue().asText()));
        return texts;
    }

    /** The element of a list that has this {@code name}. */
    static JsonNode named(JsonNode list, String name) {
        return list.valueStream()
                .filter(element -> element.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("nothing is named " + name + " in " + list));
    }

    List<JsonNode> all(String kind) {
        return objects.stream()
                .filter(object -> object.path("kind").asText().equals(kind))
                .toList();
    }

    JsonNode only(String kind) {
        assertThat(all(kind)).as(kind).hasSize(1);
        return all(kind).get(0);
    }

    JsonNode get(String kind, String name) {
        return all(kind).stream()
                .filter(object -> nameOf(object).equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("there is no " + kind + " " + name));
    }

    /** The decoded contents of each Secret, by its name. */
    Map<String, Map<String, String>> secrets() {
        Map<String, Map<String, String>> secrets = new TreeMap<>();
        for (JsonNode secret : all("Secret")) {
            Map<String, String> data = texts(secret.path("data"));
            data.replaceAll((key, value) -> new String(Base64.getDecoder().decode(value), UTF_8));
            secrets.put(nameOf(secret), data);
        }
        return secrets;
    }
}
