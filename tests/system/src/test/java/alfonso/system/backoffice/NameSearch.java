package alfonso.system.backoffice;

import alfonso.chaos.faults.Brokers;
import alfonso.local.stack.Service;
import alfonso.messages.Topic;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;

/** Looks for some letters in every table and every topic of a stack. */
record NameSearch(Casino casino, String letters) {
    List<String> places() throws SQLException {
        List<String> found = new ArrayList<>();
        for (Service service : Service.inner()) {
            try (Connection database =
                            casino.stack().addresses().databaseOf(service).connect();
                    ResultSet tables = database.createStatement().executeQuery("""
                            select tablename from pg_tables where schemaname = 'public' and cast(query_to_xml(
                                format('select 1 as hit from %%I t where cast(t as text) ~ ''%s'' limit 1', tablename), false, true, '') as text) ~ 'hit'""".formatted(letters))) {
                while (tables.next()) {
                    found.add(service.id() + "." + tables.getString(1));
                }
            }
        }
        try (var brokers = new Brokers(casino.stack().addresses().bootstrapServers())) {
            Stream.of(Topic.values())
                    .filter(topic -> brokers.read(topic, Long.MAX_VALUE).stream()
                            .anyMatch(record -> record.value().contains(letters)))
                    .map(Topic::id)
                    .forEach(found::add);
        }
        return found;
    }

    void compactAtOnce() throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(Map.<String, Object>of(
                "bootstrap.servers", casino.stack().addresses().bootstrapServers()))) {
            admin.incrementalAlterConfigs(Map.of(
                            new ConfigResource(ConfigResource.Type.TOPIC, Topic.LOBBY_STATE.id()),
                            List.of(
                                    new AlterConfigOp(
                                            new ConfigEntry("min.compaction.lag.ms", "0"), AlterConfigOp.OpType.SET),
                                    new AlterConfigOp(
                                            new ConfigEntry("max.compaction.lag.ms", "100"),
                                            AlterConfigOp.OpType.SET))))
                    .all()
                    .get();
        }
    }
}
