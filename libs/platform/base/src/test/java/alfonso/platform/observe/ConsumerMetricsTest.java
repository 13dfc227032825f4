package alfonso.platform.observe;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.platform.config.PlatformSettings;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ConsumerMetricsTest {

    @Test
    @Timeout(60)
    void aConsumerThatStopsPollingIsNoticedAndOneWhoseBrokerIsSilentIsNot() throws IOException {
        try (var silentBroker = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                Consumer<String, String> client = new org.apache.kafka.clients.consumer.KafkaConsumer<>(
                        Map.of("bootstrap.servers", "127.0.0.1:" + silentBroker.getLocalPort()),
                        new StringDeserializer(),
                        new StringDeserializer())) {
            ConsumerMetrics consumers = new ConsumerMetrics(
                    serviceWith(client), answering(PlatformSettings.class, Map.of("stallSeconds", 1)));
            client.assign(List.of(new TopicPartition("game-events", 0)));

            client.poll(Duration.ZERO);
            while (consumers.arePolling() && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
            assertThat(consumers.arePolling()).isFalse();

            client.poll(Duration.ZERO);
            assertThat(consumers.arePolling()).isTrue();
        }
    }

    private static KafkaClientService serviceWith(Consumer<String, String> client) {
        return answering(
                KafkaClientService.class,
                Map.of(
                        "getConsumerChannels", Set.of("inbox"),
                        "getConsumers", List.of(answering(KafkaConsumer.class, Map.of("unwrap", client)))));
    }

    private static <T> T answering(Class<T> type, Map<String, Object> byMethod) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> byMethod.get(method.getName())));
    }
}
