package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.kafka.LocalKafka;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import alfonso.local.process.SecretFile;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.serialization.StringSerializer;

/** Does Strimzi's work on one local broker: TLS, the users and their access lists, the topics, and the Secrets. */
final class SecuredKafka {

    private static final Set<String> NEEDS_THREE_BROKERS =
            Set.of("default.replication.factor", "min.insync.replicas", "offsets.topic.replication.factor");

    private final Manifests manifests;
    private final String address = Ports.LOOPBACK + ":" + Ports.free();
    private final Identity identity;
    private final LocalKafka kafka;
    private final Map<String, String> logins = new HashMap<>();

    SecuredKafka(DataFolder home, Manifests manifests) throws IOException {
        this.manifests = manifests;
        identity = Identity.create(home.folder("kafka-identity"));
        kafka = new LocalKafka(home, 1, settings());
    }

    static List<AclBinding> accessOf(JsonNode user) {
        List<AclBinding> bindings = new ArrayList<>();
        for (JsonNode acl : user.at("/spec/authorization/acls")) {
            var resource = new ResourcePattern(
                    ResourceType.fromString(acl.at("/resource/type").asText()),
                    acl.at("/resource/name").asText(),
                    acl.at("/resource/patternType").asText().equals("prefix")
                            ? PatternType.PREFIXED
                            : PatternType.LITERAL);
            for (JsonNode operation : acl.path("operations")) {
                bindings.add(new AclBinding(
                        resource,
                        new AccessControlEntry(
                                "User:" + Manifests.nameOf(user),
                                "*",
                                AclOperation.fromString(operation.asText()),
                                AclPermissionType.ALLOW)));
            }
        }
        return bindings;
    }

    ChildProcess broker() {
        return kafka.brokers().get(0);
    }

    void start(Network network, Map<String, Map<String, String>> secrets)
            throws IOException, ExecutionException, InterruptedException {
        broker().start();
        JsonNode cluster = manifests.only("Kafka");
        String name = Manifests.nameOf(cluster);
        network.route(
                name + "-kafka-bootstrap:"
                        + cluster.at("/spec/kafka/listeners/0/port").asInt(),
                address);
        secrets.put(name + "-cluster-ca-cert", Map.of("ca.crt", Files.readString(identity.certificate())));
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", kafka.bootstrapServers()))) {
            admin.createTopics(manifests.all("KafkaTopic").stream()
                            .map(SecuredKafka::topic)
                            .toList())
                    .all()
                    .get();
            for (JsonNode user : manifests.all("KafkaUser")) {
                secrets.put(Manifests.nameOf(user), Map.of("sasl.jaas.config", register(user, admin)));
            }
        }
    }

    KafkaProducer<String, String> producerAs(String user) {
        return new KafkaProducer<>(
                Map.of(
                        "bootstrap.servers",
                        address,
                        "security.protocol",
                        "SASL_SSL",
                        "sasl.mechanism",
                        "SCRAM-SHA-512",
                        "sasl.jaas.config",
                        logins.get(user),
                        "ssl.truststore.type",
                        "PEM",
                        "ssl.truststore.location",
                        identity.certificate().toString()),
                new StringSerializer(),
                new StringSerializer());
    }

    private String register(JsonNode user, Admin admin) throws ExecutionException, InterruptedException {
        String name = Manifests.nameOf(user);
        String password = SecretFile.randomHex();
        var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
        admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(name, scram, password)))
                .all()
                .get();
        admin.createAcls(accessOf(user)).all().get();
        logins.put(
                name,
                "org.apache.kafka.common.security.scram.ScramLoginModule required username=\"%s\" password=\"%s\";"
                        .formatted(name, password));
        return logins.get(name);
    }

    private static NewTopic topic(JsonNode topic) {
        return new NewTopic(
                        Manifests.nameOf(topic), topic.at("/spec/partitions").asInt(), (short) 1)
                .configs(Manifests.texts(topic.at("/spec/config")));
    }

    private Map<String, String> settings() throws IOException {
        JsonNode spec = manifests.only("Kafka").at("/spec/kafka");
        assertThat(spec.at("/listeners/0/tls").asBoolean()).isTrue();
        assertThat(spec.at("/authorization/type").asText()).isEqualTo("simple");
        Map<String, String> settings = Manifests.texts(spec.path("config"));
        settings.keySet().removeAll(NEEDS_THREE_BROKERS);
        settings.put("listeners", "SASL_SSL://" + address);
        settings.put("listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL");
        settings.put(
                "sasl.enabled.mechanisms",
                spec.at("/listeners/0/authentication/type").asText().toUpperCase(Locale.ROOT));
        settings.put(
                "listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config",
                "org.apache.kafka.common.security.scram.ScramLoginModule required;");
        settings.put("ssl.keystore.type", "PEM");
        settings.put("ssl.keystore.key", Files.readString(identity.key()));
        settings.put("ssl.keystore.certificate.chain", Files.readString(identity.certificate()));
        settings.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
        // The broker itself and this class, on the plain listeners, whose addresses no service is told.
        settings.put("super.users", "User:ANONYMOUS");
        return settings;
    }
}
