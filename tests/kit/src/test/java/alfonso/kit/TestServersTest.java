package alfonso.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.local.postgres.DatabaseLogin;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;

class TestServersTest {

    @Test
    void carriesAMessageUnderTheSettingsAskedFor() throws Exception {
        try (var kafka = TestServers.kafka(Map.of("message.max.bytes", "54321"))) {
            Map<String, Object> client = Map.of(
                    "bootstrap.servers", kafka.bootstrapServers(), "group.id", "test", "auto.offset.reset", "earliest");
            try (var admin = Admin.create(client);
                    var producer = new KafkaProducer<>(client, new StringSerializer(), new StringSerializer());
                    var consumer = new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer())) {
                admin.createTopics(List.of(new NewTopic("throws", 1, (short) 1)))
                        .all()
                        .get();
                producer.send(new ProducerRecord<>("throws", "seven")).get();
                consumer.subscribe(List.of("throws"));
                var broker = new ConfigResource(ConfigResource.Type.BROKER, "1");
                var settings =
                        admin.describeConfigs(List.of(broker)).all().get().get(broker);

                assertThat(consumer.poll(Duration.ofMinutes(1)))
                        .extracting(ConsumerRecord::value)
                        .containsExactly("seven");
                assertThat(settings.get("message.max.bytes").value()).isEqualTo("54321");
                assertThat(settings.get("log.flush.interval.messages").value()).isEqualTo("1");
                assertThat(settings.get("auto.create.topics.enable").value()).isEqualTo("false");
            }
        }
    }

    @Test
    void postgresIsDurableAndKeepsEachRoleToItsOwnDatabase() throws Exception {
        try (var postgres = TestServers.postgres()) {
            DatabaseLogin ledger = postgres.createDatabase("ledger");
            DatabaseLogin lobby = postgres.createDatabase("lobby");

            assertThat(ask(ledger, "show fsync")).isEqualTo("on");
            assertThat(ask(ledger, "show synchronous_commit")).isEqualTo("on");
            assertThat(ask(ledger, "show server_encoding")).isEqualTo("UTF8");
            assertThatThrownBy(new DatabaseLogin(ledger.jdbcUrl(), "lobby", lobby.password())::connect)
                    .hasMessageContaining("permission denied");
            assertThatThrownBy(new DatabaseLogin(ledger.jdbcUrl(), "ledger", lobby.password())::connect)
                    .hasMessageContaining("password authentication failed");
        }
    }

    private static String ask(DatabaseLogin database, String query) throws SQLException {
        try (var connection = database.connect();
                var rows = connection.createStatement().executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
