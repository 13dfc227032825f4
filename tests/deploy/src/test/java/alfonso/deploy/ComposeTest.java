package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.local.kafka.LocalKafka;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What "docker compose up" would do, step by step as the file says, with processes and folders for its containers and volumes. */
class ComposeTest {

    /** What says where a broker is, and what the image's script rather than the broker reads. */
    private static final Pattern NOT_FOR_THIS_BROKER =
            Pattern.compile("KAFKA_(.*LISTENERS|.*_VOTERS|LOG_DIRS|HEAP_OPTS)");

    private static JsonNode services;

    private final Network network = new Network();

    @BeforeAll
    static void read() throws IOException {
        ShellCommand config = ShellCommand.of("docker-compose", "config", "--format=json");
        assertThat(config.errors()).isEmpty();
        services = new ObjectMapper().readTree(config.orFail()).path("services");
    }

    @Test
    void onlyTheGatewayIsPublishedAndOnlyOnLoopback() {
        assertThat(services.findValues("ports")).containsExactly(services.at("/gateway/ports"));
        assertThat(services.at("/gateway/ports/0/host_ip").asText()).isEqualTo("127.0.0.1");
        assertThat(services.at("/gateway/ports/0/target").asInt()).isEqualTo(8080);
    }

    @ParameterizedTest
    @EnumSource
    void aServiceIsBuiltFromItsModuleAndMountsOnlyItsOwnSecrets(Service service) {
        JsonNode spec = services.path(service.id());

        assertThat(spec.at("/build/args/MODULE").asText()).isEqualTo(service.module());
        assertThat(spec.has("image"))
                .as("a name, which Compose would try to pull")
                .isFalse();
        assertThat(spec.path("read_only").asBoolean()).isTrue();
        assertThat(spec.path("volumes").findValuesAsText("source")).containsExactly(service.id() + "-secrets");
    }

    @Test
    void nothingWaitsForTheBackOfficeAndEveryInnerServiceForItsDatabase() {
        assertThat(services.findValues("depends_on")).noneMatch(needs -> needs.has("backoffice"));
        assertThat(Service.inner())
                .extracting(service -> services.path(service.id())
                        .at("/depends_on/databases/condition")
                        .asText())
                .containsOnly("service_completed_successfully");
    }

    @Test
    void aVolumeWithFourDatabasesGainsTheFifth() throws IOException, SQLException {
        try (DataFolder home = DataFolder.temporary()) {
            var postgres = new BarePostgres(home);
            try {
                makeSecrets(home);
                startPostgres(home, postgres);
                postgres.makeEarlierDatabases(Map.of(), passwordsOf(home));

                makeDatabases(home, postgres);

                postgres.assertHasGainedTheRest(passwordsOf(home));
            } finally {
                postgres.server().stop();
            }
        }
    }

    @Test
    void underAStrictUmaskEveryContainerCanReadWhatItMounts() throws IOException {
        try (DataFolder home = DataFolder.temporary()) {
            makeSecrets(home);

            // Only the two steps run as root, and so can read a file of the clone's that is for its owner alone.
            assertThat(services.properties())
                    .filteredOn(service -> service.getValue().findValue("bind") != null)
                    .allMatch(service -> service.getValue().has("entrypoint")
                            && !service.getValue().has("user"))
                    .extracting(Map.Entry::getKey)
                    .containsExactlyInAnyOrder("secrets", "databases");
            for (String volume : services.at("/secrets/volumes").findValuesAsText("target")) {
                Path path = inSecretsStep(volume, home);
                if (Files.isDirectory(path)) {
                    try (Stream<Path> files = Files.walk(path)) {
                        for (Path file : files.toList()) {
                            assertThat(Files.getPosixFilePermissions(file))
                                    .as("%s", file)
                                    .contains(PosixFilePermission.OTHERS_READ);
                        }
                    }
                }
            }
        }
    }

    @Test
    void guestsPlayBeforeTheBackOfficeIsUpAndTheHealthChecksTellTheTruth() throws IOException {
        try (DataFolder home = DataFolder.temporary()) {
            var kafka = new LocalKafka(home, 1, brokerSettings());
            var postgres = new BarePostgres(home);
            List<Container> containers = new ArrayList<>();
            try {
                kafka.brokers().forEach(ChildProcess::launch);
                makeSecrets(home);
                startPostgres(home, postgres);
                makeDatabases(home, postgres);
                ChildProcess.awaitReady(kafka.brokers());
                network.route(
                        URI.create(environmentOf("kafka").get("KAFKA_ADVERTISED_LISTENERS"))
                                .getAuthority(),
                        kafka.bootstrapServers());
                Service.inner()
                        .forEach(service ->
                                network.route(service.id() + ":8080", network.hostOf(service.id()) + ":8080"));
                for (Service service : Service.values()) {
                    containers.add(new Container(
                            home,
                            network,
                            service.id(),
                            Container.quickly(service),
                            environmentOf(service.id()),
                            mountsOf(service.id(), home)));
                }
                Container backOffice = containers.get(Service.BACKOFFICE.ordinal());
                List<Container> others = containers.stream()
                        .filter(container -> container != backOffice)
                        .toList();
                Container.startTogether(others);

                assertThat(others).allMatch(ComposeTest::passesHealthCheck);
                Api anyone = new Api(new Transport(List.of(containers.get(0).url())));
                SmokeGame.finishAndAudit(SmokeGame.begin(
                        List.of(PlayerSession.guest(anyone, "Sancho"), PlayerSession.guest(anyone, "Beatriz"))));

                backOffice.process().start();
                assertThat(backOffice).matches(ComposeTest::passesHealthCheck);

                postgres.server().stop();
                Container.await().until(() -> !passesHealthCheck(containers.get(1)));
            } finally {
                containers.forEach(container -> container.process().kill());
                kafka.brokers().forEach(ChildProcess::kill);
                postgres.server().stop();
            }
        }
    }

    /** The step's mounts are laid out under one folder, with the clone's files as umask 077 leaves them. */
    private static void makeSecrets(DataFolder home) throws IOException {
        for (JsonNode volume : services.at("/secrets/volumes")) {
            Path path = inSecretsStep(volume.path("target").asText(), home);
            if (volume.has("bind")) {
                Files.copy(Path.of(volume.path("source").asText()), path);
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
            } else {
                Files.createDirectories(path);
            }
        }
        String root = inSecretsStep("/", home) + "/";
        ShellCommand.of(
                        Manifests.words(services.at("/secrets/entrypoint")).stream()
                                .map(word -> word.replace(" /", " " + root))
                                .toList(),
                        Map.of(),
                        "")
                .orFail();
    }

    private static Path inSecretsStep(String path, DataFolder home) {
        return Path.of(home.folder("secrets-step") + path);
    }

    /** The image gives the superuser the password in the file. Here the file is given the superuser's. */
    private void startPostgres(DataFolder home, BarePostgres postgres) throws IOException {
        postgres.server().start();
        Path file = Path.of(environmentOf("postgres").get("POSTGRES_PASSWORD_FILE"));
        Path secrets = mountsOf("postgres", home).get(file.getParent().toString());
        Files.writeString(secrets.resolve(file.getFileName()), postgres.password());
        postgres.run(healthCheckOf("postgres"), Map.of()).orFail();
        network.route("postgres:5432", postgres.address());
    }

    private static void makeDatabases(DataFolder home, BarePostgres postgres) throws IOException {
        JsonNode script = services.at("/databases/volumes").findParent("bind");
        List<String> command = Manifests.words(services.at("/databases/entrypoint")).stream()
                .map(word -> word.replace("$$", "$")
                        .replace(
                                script.path("target").asText(),
                                "'" + script.path("source").asText() + "'"))
                .toList();
        Map<String, String> environment = environmentOf("databases");
        assertThat(environment.remove("PGHOST")).isEqualTo("postgres");
        environment.put("PASSWORDS", passwordsOf(home).toString());
        environment.put("PGPASSWORD", "the step must find it");
        postgres.run(command, environment).orFail();
    }

    private static Path passwordsOf(DataFolder home) {
        return mountsOf("databases", home).get(environmentOf("databases").get("PASSWORDS"));
    }

    private static List<String> healthCheckOf(String service) {
        List<String> test = Manifests.words(services.path(service).at("/healthcheck/test"));
        return test.subList(1, test.size());
    }

    private static boolean passesHealthCheck(Container container) {
        List<String> command = healthCheckOf(container.process().name()).stream()
                .map(word -> word.replace("127.0.0.1", container.host()))
                .toList();
        return ShellCommand.of(command, Map.of(), "").status() == 0;
    }

    private static Map<String, String> brokerSettings() {
        return environmentOf("kafka").entrySet().stream()
                .filter(variable ->
                        !NOT_FOR_THIS_BROKER.matcher(variable.getKey()).matches())
                .collect(Collectors.toMap(
                        variable -> variable.getKey()
                                .substring("KAFKA_".length())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '.'),
                        Map.Entry::getValue));
    }

    private static Map<String, String> environmentOf(String service) {
        return Manifests.texts(services.path(service).path("environment"));
    }

    /** Those of its volumes that the secrets step fills. */
    private static Map<String, Path> mountsOf(String service, DataFolder home) {
        Map<String, Path> mounts = new HashMap<>();
        for (JsonNode volume : services.path(service).path("volumes")) {
            for (JsonNode filled : services.at("/secrets/volumes")) {
                if (filled.path("source").equals(volume.path("source"))) {
                    mounts.put(
                            volume.path("target").asText(),
                            inSecretsStep(filled.path("target").asText(), home));
                }
            }
        }
        return mounts;
    }
}
