package alfonso.platform.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/** Reads topics outside any group. Every method throws Kafka's {@link TimeoutException} in an outage. */
public final class TopicReader implements AutoCloseable {

    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(100);

    private final Consumer<String, String> consumer;

    public TopicReader(KafkaClients kafka) {
        consumer = kafka.reader();
    }

    /** The names of those that exist and may be seen. */
    public Set<String> topics() {
        return consumer.listTopics(TIMEOUT).keySet();
    }

    /** For each of their partitions, the offset that the next record will have. */
    public Map<TopicPartition, Long> ends(Collection<String> topics) {
        List<TopicPartition> partitions = new ArrayList<>();
        for (String topic : topics) {
            List<PartitionInfo> found = consumer.partitionsFor(topic, TIMEOUT);
            if (found.isEmpty()) {
                throw new TimeoutException("Kafka has no topic " + topic);
            }
            found.forEach(partition -> partitions.add(new TopicPartition(topic, partition.partition())));
        }
        return consumer.endOffsets(partitions, TIMEOUT);
    }

    /** The first record at or after each offset, where there is one before the end. */
    public Map<TopicPartition, ConsumerRecord<String, String>> firstFrom(
            Map<TopicPartition, Long> starts, Map<TopicPartition, Long> ends) {
        Map<TopicPartition, ConsumerRecord<String, String>> firsts = new HashMap<>();
        Set<TopicPartition> unread = seek(starts, ends);
        while (!unread.isEmpty()) {
            ConsumerRecords<String, String> records = poll(unread, ends);
            records.partitions()
                    .forEach(partition ->
                            firsts.put(partition, records.records(partition).get(0)));
            unread.removeAll(records.partitions());
            consumer.pause(records.partitions());
        }
        return firsts;
    }

    /** Hands over the records from the starts up to the ends, a batch at a time. */
    public void read(
            Map<TopicPartition, Long> starts,
            Map<TopicPartition, Long> ends,
            java.util.function.Consumer<List<ConsumerRecord<String, String>>> reading) {
        Set<TopicPartition> unread = seek(starts, ends);
        while (!unread.isEmpty()) {
            List<ConsumerRecord<String, String>> batch = new ArrayList<>();
            poll(unread, ends).forEach(batch::add);
            reading.accept(batch);
        }
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }

    private Set<TopicPartition> seek(Map<TopicPartition, Long> starts, Map<TopicPartition, Long> ends) {
        Map<TopicPartition, Long> unread = new HashMap<>(starts);
        unread.entrySet().removeIf(start -> start.getValue() >= ends.getOrDefault(start.getKey(), 0L));
        consumer.assign(unread.keySet());
        consumer.resume(unread.keySet());
        unread.forEach(consumer::seek);
        return new HashSet<>(unread.keySet());
    }

    /** Also takes the partitions that have reached their ends out of {@code unread}. */
    private ConsumerRecords<String, String> poll(Set<TopicPartition> unread, Map<TopicPartition, Long> ends) {
        long deadline = System.nanoTime() + TIMEOUT.multipliedBy(2).toNanos();
        while (deadline - System.nanoTime() > 0) {
            ConsumerRecords<String, String> records = consumer.poll(POLL);
            unread.removeIf(partition -> consumer.position(partition, TIMEOUT) >= ends.getOrDefault(partition, 0L));
            if (!records.isEmpty() || unread.isEmpty()) {
                return records;
            }
        }
        throw new TimeoutException("Kafka sent nothing from " + unread);
    }
}
