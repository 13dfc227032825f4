package alfonso.chaos.faults;

import static java.util.stream.Collectors.toMap;

import alfonso.chaos.history.RunHistory;
import alfonso.local.process.Waiting;
import alfonso.messages.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The stack's Kafka, as its administrator reaches it. */
public final class Brokers implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(90);
    private static final Duration POLL = Duration.ofMillis(100);

    private final Map<String, Object> address;
    private Admin admin;
    private KafkaProducer<String, String> producer;

    public Brokers(String bootstrapServers) {
        address = Map.of("bootstrap.servers", bootstrapServers);
        admin = Admin.create(address);
        producer = new KafkaProducer<>(address, new StringSerializer(), new StringSerializer());
    }

    /** For a Kafka that has been replaced. */
    void reconnect() {
        close();
        admin = Admin.create(address);
        producer = new KafkaProducer<>(address, new StringSerializer(), new StringSerializer());
    }

    /** The last {@code most} records of each partition, partition by partition in order. */
    public List<ConsumerRecord<String, String>> read(Topic topic, long most) {
        try (var reader = new KafkaConsumer<>(address, new StringDeserializer(), new StringDeserializer())) {
            Map<TopicPartition, Long> ends = reader.endOffsets(reader.partitionsFor(topic.id()).stream()
                    .map(partition -> new TopicPartition(topic.id(), partition.partition()))
                    .toList());
            reader.assign(ends.keySet());
            ends.forEach((source, end) -> reader.seek(source, Math.max(0, end - most)));
            var records = new ArrayList<ConsumerRecord<String, String>>();
            Instant deadline = Instant.now().plus(TIMEOUT);
            while (ends.entrySet().stream().anyMatch(end -> reader.position(end.getKey()) < end.getValue())) {
                if (Instant.now().isAfter(deadline)) {
                    throw new IllegalStateException(topic.id() + " could not be read to its end");
                }
                reader.poll(POLL).forEach(records::add);
            }
            return records;
        }
    }

    /** Sends them in order, and tells where each now lies. */
    List<RunHistory.Place> send(List<ProducerRecord<String, String>> records) {
        var receipts = new ArrayList<Future<RecordMetadata>>();
        records.forEach(record -> receipts.add(producer.send(record)));
        return receipts.stream()
                .map(Brokers::await)
                .map(stored -> new RunHistory.Place(stored.topic(), stored.partition(), stored.offset()))
                .toList();
    }

    /** Waits until every copy has caught up, and gives each broker back the partitions that it led at first. */
    void awaitWhole() {
        List<String> topics = Stream.concat(
                        Arrays.stream(Topic.values()).map(Topic::id), Stream.of("__consumer_offsets"))
                .toList();
        boolean whole = Waiting.until(
                TIMEOUT,
                () -> await(admin.describeTopics(topics).allTopicNames()).values().stream()
                        .flatMap(topic -> topic.partitions().stream())
                        .allMatch(partition ->
                                partition.isr().size() == partition.replicas().size()));
        if (!whole) {
            throw new IllegalStateException("a broker did not catch up");
        }
        await(admin.electLeaders(ElectionType.PREFERRED, null).partitions());
    }

    /** Sets a group's offsets back to the start. Its members must be dead, and are not waited for. */
    void rewind(String group) {
        if (!await(admin.describeConsumerGroups(List.of(group)).all()).values().stream()
                .allMatch(described -> described.members().isEmpty())) {
            await(admin.removeMembersFromConsumerGroup(group, new RemoveMembersFromConsumerGroupOptions())
                    .all());
        }
        Map<TopicPartition, OffsetAndMetadata> starts =
                await(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata()).keySet().stream()
                        .collect(toMap(source -> source, source -> new OffsetAndMetadata(0)));
        await(admin.alterConsumerGroupOffsets(group, starts).all());
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
        admin.close(Duration.ZERO);
    }

    private static <T> T await(Future<T> answer) {
        try {
            return answer.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException failure) {
            throw new IllegalStateException("Kafka did not do as it was asked: " + failure, failure);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for Kafka", e);
        }
    }
}
