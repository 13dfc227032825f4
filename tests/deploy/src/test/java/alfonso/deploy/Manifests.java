package alfonso.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.process.DataFolder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Kubernetes objects, as {@code kubectl apply} would be given them. */
record Manifests(List<JsonNode> objects) {

    /** "production+restore" is that overlay with that component's line no longer a comment. */
    static Manifests ofOverlay(String overlay) {
        List<String> names = List.of(overlay.split("\\+"));
        return ofEdited(names.get(0), text -> {
            for (String component : names.subList(1, names.size())) {
                assertThat(text).contains("# - ../" + component);
                text = text.replace("# - ../" + component, "- ../" + component);
            }
            return text;
        });
    }

    /** After an edit of its kustomization.yaml, made in a copy. */
    static Manifests ofEdited(String overlay, UnaryOperator<String> edit) {
        try (DataFolder copy = DataFolder.temporary()) {
            ShellCommand.of("cp", "-R", "deploy/kubernetes", copy.path().toString())
                    .orFail();
            Path folder = copy.path().resolve("kubernetes").resolve(overlay);
            Path file = folder.resolve("kustomization.yaml");
            Files.writeString(file, edit.apply(Files.readString(file)));
            return of(ShellCommand.of("kubectl", "kustomize", folder.toString()).orFail());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Manifests ofSecretsIn(Path folder) {
        return of(ShellCommand.of("deploy/secrets.sh", "--kubernetes", folder.toString())
                .orFail());
    }

    static Manifests of(String yaml) {
        try (var documents = new YAMLMapper().readerFor(JsonNode.class).<JsonNode>readValues(yaml)) {
            return new Manifests(documents.readAll());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String nameOf(JsonNode object) {
        return object.at("/metadata/name").asText();
    }

    static String kindOf(JsonNode object) {
        return object.path("kind").asText();
    }

    static List<String> words(JsonNode command) {
        return command.valueStream().map(JsonNode::asText).toList();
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
        return objects.stream().filter(object -> kindOf(object).equals(kind)).toList();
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
