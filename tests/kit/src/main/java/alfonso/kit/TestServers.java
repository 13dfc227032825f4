package alfonso.kit;

import alfonso.local.kafka.KafkaServer;
import alfonso.local.kafka.LocalKafka;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.postgres.PostgresServer;
import alfonso.local.process.DataFolder;
import java.util.Map;

/** Empty servers for a test: in containers where a Docker engine answers, and as local processes otherwise. */
public final class TestServers {
    private TestServers() {}

    /** With further broker settings, such as {@code message.max.bytes}. */
    public static KafkaServer kafka(Map<String, String> settings) {
        return Docker.answers()
                ? ContainerKafka.start(settings)
                : LocalKafka.start(DataFolder.temporary(), 1, settings);
    }

    public static PostgresServer postgres() {
        return Docker.answers() ? ContainerPostgres.start() : LocalPostgres.start(DataFolder.temporary());
    }
}
