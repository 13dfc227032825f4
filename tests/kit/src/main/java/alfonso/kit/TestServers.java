package alfonso.kit;

import alfonso.local.kafka.LocalKafka;
import alfonso.local.kafka.TestKafka;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.postgres.TestPostgres;
import alfonso.local.process.Home;
import java.util.Map;

/** Empty servers for a test: in containers where a Docker engine answers, and as local processes otherwise. */
public final class TestServers {
    private TestServers() {}

    /** With further broker settings, such as {@code message.max.bytes}. */
    public static TestKafka kafka(Map<String, String> settings) {
        return Docker.answers() ? ContainerKafka.start(settings) : LocalKafka.start(Home.temporary(), 1, settings);
    }

    public static TestPostgres postgres() {
        return Docker.answers() ? ContainerPostgres.start() : LocalPostgres.start(Home.temporary());
    }
}
