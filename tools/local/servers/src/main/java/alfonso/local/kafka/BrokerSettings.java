package alfonso.local.kafka;

import java.util.Map;
import java.util.TreeMap;

/** What every broker that is started here is told, wherever it runs. */
public final class BrokerSettings {
    private BrokerSettings() {}

    public static Map<String, String> of(int brokers, Map<String, String> extra) {
        String copies = String.valueOf(Math.min(brokers, 3));
        var settings = new TreeMap<String, String>();
        settings.put("auto.create.topics.enable", "false");
        settings.put("group.initial.rebalance.delay.ms", "0");
        settings.put("offsets.topic.num.partitions", "3");
        settings.put("offsets.topic.replication.factor", copies);
        settings.put("default.replication.factor", copies);
        settings.put("min.insync.replicas", brokers < 3 ? "1" : "2");
        // Kafka leaves durability to replicas on other machines. Here there are none, so it must reach the disk.
        settings.put("log.flush.interval.messages", "1");
        // A killed broker may register again only when its last session has lapsed.
        settings.put("broker.session.timeout.ms", brokers < 3 ? "6000" : "3000");
        settings.put("group.min.session.timeout.ms", "3000");
        settings.put("broker.heartbeat.interval.ms", "500");
        // The default of 128 MiB would take up much of a small heap.
        settings.put("log.cleaner.dedupe.buffer.size", String.valueOf(8 << 20));
        settings.putAll(extra);
        return settings;
    }
}
