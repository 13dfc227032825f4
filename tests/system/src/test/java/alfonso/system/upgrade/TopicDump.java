package alfonso.system.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Every topic of a broker. A record keeps its partition and offset, since the databases store offsets. */
final class TopicDump {
    private static final String INDEX = "index.jsonl";
    private static final long FOR_GOOD = -1;

    record Topic(String name, int partitions, long retentionMillis) {
        Path fileIn(Path folder) {
            return folder.resolve(name + ".jsonl.gz");
        }
    }

    /** @param headers in their order, each as {@code name=value} */
    record Message(int partition, long offset, long timestamp, String key, List<String> headers, String value) {
        static Message of(ConsumerRecord<String, String> record) {
            List<String> headers = Stream.of(record.headers().toArray())
                    .map(header -> header.key() + "=" + new String(header.value(), UTF_8))
                    .toList();
            return new Message(
                    record.partition(), record.offset(), record.timestamp(), record.key(), headers, record.value());
        }

        /** Kafka would delete a record whose timestamp is past the topic's retention. */
        ProducerRecord<String, String> toRecord(Topic topic, Duration age) {
            long stamp = topic.retentionMillis() == FOR_GOOD ? timestamp : timestamp + age.toMillis();
            var record = new ProducerRecord<>(topic.name(), partition, stamp, key, value);
            for (String header : headers) {
                String[] parts = header.split("=", 2);
                record.headers().add(parts[0], parts[1].getBytes(UTF_8));
            }
            return record;
        }
    }

    private final Map<String, Object> client;

    TopicDump(String bootstrapServers) {
        client = Map.of("bootstrap.servers", bootstrapServers);
    }

    void save(Path folder) throws IOException, ExecutionException, InterruptedException {
        List<Topic> topics = describeTopics();
        JsonFiles.writeLines(folder.resolve(INDEX), topics);
        for (Topic topic : topics) {
            JsonFiles.writeLines(topic.fileIn(folder), read(topic));
        }
    }

    /** @param age how long ago the topics were saved */
    void load(Path folder, Duration age) throws IOException, ExecutionException, InterruptedException {
        List<Topic> topics = JsonFiles.readLines(folder.resolve(INDEX), Topic.class);
        try (Admin admin = Admin.create(client)) {
            admin.createTopics(topics.stream().map(TopicDump::toNewTopic).toList())
                    .all()
                    .get();
            // A partition that refuses its first batch, for want of a leader, would get the later ones out of order.
            admin.listOffsets(topics.stream()
                            .flatMap(topic -> partitionsOf(topic).stream())
                            .collect(toMap(partition -> partition, partition -> OffsetSpec.latest())))
                    .all()
                    .get();
        }
        try (var producer = new KafkaProducer<>(client, new StringSerializer(), new StringSerializer())) {
            for (Topic topic : topics) {
                List<Message> messages = JsonFiles.readLines(topic.fileIn(folder), Message.class);
                List<Future<RecordMetadata>> sent = messages.stream()
                        .map(message -> producer.send(message.toRecord(topic, age)))
                        .toList();
                for (int index = 0; index < messages.size(); index++) {
                    RecordMetadata stored = sent.get(index).get();
                    if (stored.offset() != messages.get(index).offset()) {
                        throw new IllegalStateException("The record of offset %d was stored at %s"
                                .formatted(messages.get(index).offset(), stored));
                    }
                }
            }
        }
    }

    private List<Topic> describeTopics() throws ExecutionException, InterruptedException {
        var topics = new ArrayList<Topic>();
        try (Admin admin = Admin.create(client)) {
            var descriptions = admin.describeTopics(admin.listTopics().names().get())
                    .allTopicNames()
                    .get();
            for (TopicDescription topic : new TreeMap<>(descriptions).values()) {
                var resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.name());
                Config config =
                        admin.describeConfigs(List.of(resource)).all().get().get(resource);
                String retention = config.get(TopicConfig.RETENTION_MS_CONFIG).value();
                topics.add(new Topic(topic.name(), topic.partitions().size(), Long.parseLong(retention)));
            }
        }
        return topics;
    }

    private List<Message> read(Topic topic) {
        var messages = new ArrayList<Message>();
        try (var consumer = new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = partitionsOf(topic);
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                consumer.poll(Duration.ofMillis(200)).forEach(record -> messages.add(Message.of(record)));
            }
        }
        messages.sort(Comparator.comparingInt(Message::partition).thenComparingLong(Message::offset));
        return messages;
    }

    private static List<TopicPartition> partitionsOf(Topic topic) {
        return IntStream.range(0, topic.partitions())
                .mapToObj(number -> new TopicPartition(topic.name(), number))
                .toList();
    }

    private static NewTopic toNewTopic(Topic topic) {
        return new NewTopic(topic.name(), topic.partitions(), (short) 1)
                .configs(Map.of(TopicConfig.RETENTION_MS_CONFIG, String.valueOf(topic.retentionMillis())));
    }
}
