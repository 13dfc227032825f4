package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.signing.Signer;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import alfonso.messages.Topic;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.common.acl.AclOperation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What no schema can say: that the manifests agree with the code, and keep each secret to its owner. */
class ManifestsTest {

    private static final Manifests PRODUCTION = Manifests.ofOverlay("production");

    @ParameterizedTest
    @EnumSource
    void aTopicHasTheSettingsAndTheOneWriterThatTheCodeGivesIt(Topic topic) {
        JsonNode spec = PRODUCTION.get("KafkaTopic", topic.id()).path("spec");
        List<String> writers = PRODUCTION.all("KafkaUser").stream()
                .flatMap(user -> SecuredKafka.accessOf(user).stream())
                .filter(acl -> acl.entry().operation() != AclOperation.READ)
                .filter(acl -> acl.pattern().name().equals(topic.id()))
                .map(acl -> acl.entry().principal())
                .toList();

        assertThat(spec.path("config").properties().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, setting -> setting.getValue().asText())))
                .isEqualTo(topic.configuration());
        assertThat(writers).containsExactly("User:alfonso-" + topic.writer());
    }

    @Test
    void allTopicsHaveThePartitionsThatTheCodeGivesThemAndThreeReplicas() {
        int usual = partitionsOf(Topic.GAME_EVENTS);

        assertThat(Topic.values()).allMatch(topic -> partitionsOf(topic) == topic.partitions(usual));
        assertThat(PRODUCTION.all("KafkaTopic"))
                .allMatch(topic -> topic.at("/spec/replicas").asInt() == 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"laptop", "production", "existing"})
    void aServiceMountsOnlyItsOwnSecrets(String overlay) {
        Manifests manifests = Manifests.ofOverlay(overlay);
        for (Service service : Service.values()) {
            assertThat(manifests.get("Deployment", service.id()).findValuesAsText("secretName"))
                    .contains(service.id() + "-secrets")
                    .isSubsetOf(service.id() + "-secrets", "alfonso-" + service.id());
        }
    }

    /** A name with no registry is Docker Hub's, where "alfonso" is somebody else's, and these pods mount the keys. */
    @ParameterizedTest
    @ValueSource(strings = {"base", "laptop", "production", "existing"})
    void noOverlayAsShippedCanPullAServicesImage(String overlay) {
        Manifests manifests = Manifests.ofOverlay(overlay);

        assertThat(Service.values())
                .extracting(service -> Pod.of(manifests, service).container())
                .allMatch(
                        container -> container.path("imagePullPolicy").asText().equals("Never")
                                || container.path("image").asText().matches("[a-z]+\\.invalid/.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"production", "existing"})
    void anOverlayPullsFromTheRegistryThatItIsGiven(String overlay) {
        Manifests manifests = Manifests.ofEdited(overlay, text -> text.replace("registry.invalid", "mine.example"));
        for (Service service : Service.values()) {
            JsonNode container = Pod.of(manifests, service).container();
            assertThat(container.path("image").asText()).startsWith("mine.example/alfonso/" + service.id() + ":");
            assertThat(container.path("imagePullPolicy").asText()).isEqualTo("IfNotPresent");
        }
    }

    @Test
    void onlyTheServiceTokenIsSharedBetweenServices(@TempDir Path folder) {
        Map<String, Map<String, String>> secrets = Manifests.ofSecretsIn(folder).secrets();
        Set<String> tokens = new HashSet<>();
        List<String> others = new ArrayList<>();
        for (Service service : Service.values()) {
            secrets.get(service.id() + "-secrets").forEach((name, value) -> {
                // These lists hold public keys.
                if (!name.endsWith("-keys")) {
                    (name.equals("alfonso.service-token") ? tokens : others).add(value);
                }
            });
        }

        assertThat(tokens).hasSize(1);
        assertThat(others).doesNotHaveDuplicates().isNotEmpty().allMatch(value -> value.matches("[0-9a-f]{64}"));
    }

    @Test
    void aSecondRunKeepsEverySecretAndTakesUpAnEditedOne(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("my secrets");
        Map<String, Map<String, String>> first = Manifests.ofSecretsIn(folder).secrets();
        assertThat(Manifests.ofSecretsIn(folder).secrets()).isEqualTo(first);
        assertThat(Files.getPosixFilePermissions(folder.resolve("dice/alfonso.master-secrets")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));

        Files.writeString(folder.resolve("postgres/dice"), "my own password\r\n");

        Map<String, Map<String, String>> edited = Manifests.ofSecretsIn(folder).secrets();
        assertThat(edited.get("dice-secrets")).containsEntry("quarkus.datasource.password", "my own password");
        assertThat(edited.get("dice-role")).containsEntry("password", "my own password");
    }

    @Test
    void aFolderFromBeforeTheBackOfficeGainsOnlyItsSecrets(@TempDir Path folder) {
        Map<String, Map<String, String>> before = Manifests.ofSecretsIn(folder).secrets();
        ShellCommand.of("rm", "-r", folder + "/backoffice", folder + "/postgres/backoffice")
                .orFail();
        before.keySet().removeIf(name -> name.startsWith("backoffice-"));
        before.get("postgres-secrets").remove("backoffice");

        Map<String, Map<String, String>> after = Manifests.ofSecretsIn(folder).secrets();

        before.forEach((name, secret) -> assertThat(after.get(name)).containsAllEntriesOf(secret));
        assertThat(after.get("backoffice-secrets"))
                .containsOnlyKeys("alfonso.service-token", "alfonso.webhook-secret", "quarkus.datasource.password")
                .containsEntry(
                        "alfonso.service-token", before.get("gateway-secrets").get("alfonso.service-token"))
                .containsEntry(
                        "quarkus.datasource.password",
                        after.get("backoffice-role").get("password"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"production", "existing"})
    void everyInnerServiceOutlivesANode(String overlay) {
        Manifests manifests = Manifests.ofOverlay(overlay);
        for (Service service : Service.inner()) {
            JsonNode deployment = manifests.get("Deployment", service.id()).path("spec");
            assertThat(deployment.path("replicas").asInt()).as(service.id()).isEqualTo(2);
            assertThat(manifests.get("PodDisruptionBudget", service.id()).at("/spec/selector"))
                    .isEqualTo(deployment.path("selector"));
        }
    }

    @Test
    void theRulesServiceIsToldOfEachSigningKeyAndKeepsARetiredOne(@TempDir Path folder) throws IOException {
        String first =
                Manifests.ofSecretsIn(folder).secrets().get("dice-secrets").get("alfonso.signing-key");
        String second = "0a".repeat(32);
        Files.writeString(folder.resolve("dice/alfonso.signing-key"), second + "\r\n");

        assertThat(Manifests.ofSecretsIn(folder)
                        .secrets()
                        .get("rules-secrets")
                        .get("alfonso.dice-keys")
                        .split(","))
                .containsExactly(
                        new Signer(Signatory.DICE, new Seed(first)).publicKey().x(),
                        new Signer(Signatory.DICE, new Seed(second)).publicKey().x());
    }

    @Test
    void everyAlertHasAUnitTestAndAdvice() throws IOException {
        Path root = Project.root();
        String tests = Files.readString(root.resolve("deploy/monitoring/alerts-test.yml"));
        String advice = Files.readString(root.resolve("docs/alerts.md"));

        assertThat(Monitoring.alerts().findValuesAsText("alert")).isNotEmpty().allSatisfy(alert -> {
            assertThat(tests).contains("- alertname: " + alert + "\n");
            assertThat(advice).contains("### " + alert + "\n");
        });
    }

    private static int partitionsOf(Topic topic) {
        return PRODUCTION.get("KafkaTopic", topic.id()).at("/spec/partitions").asInt();
    }
}
