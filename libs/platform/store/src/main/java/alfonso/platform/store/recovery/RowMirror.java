package alfonso.platform.store.recovery;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.messages.Envelope;
import alfonso.messages.RowImage;
import alfonso.messages.json.Json;
import alfonso.messages.json.RawJson;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Restores and republishes the tables that a migration has given to {@code mirror_table}. A trigger publishes each of
 * their rows as it changes, so no code that writes one can forget to.
 */
@Singleton
public final class RowMirror {

    private static final Logger LOG = Logger.getLogger(RowMirror.class);

    /** Longer than any message stays in an outbox. */
    private static final Duration DELETIONS_KEPT = Duration.ofDays(7);

    private static final String COLUMNS =
            "select cast(attname as text) from pg_attribute where attrelid = to_regclass(?) and attnum > 0 and not attisdropped and attgenerated = ''";

    private static final String MESSAGES = """
        select topic, cast(key as text), 'row.changed', row_message(known, row_image(mirror, id))
        from row_versions known join mirrored_tables mirror using (relation)""";

    /** Dated before this transaction, so that the trigger publishes any change that it goes on to make. */
    private static final String SAVE_VERSIONS = """
        insert into row_versions select key, ?, cast(id as jsonb), version, deleted, now() - interval '1 ms'
        from unnest(?, ?, ?, ?) as given (key, id, version, deleted)
        on conflict (key) do update set (version, deleted, changed_at) = (excluded.version, excluded.deleted, excluded.changed_at)""";

    /** Each sequence of a mirrored table, with the column that it numbers. */
    private static final String SEQUENCES = """
        select format('select setval(%1$L, greatest(nextval(%1$L), max(%2$I))) from %3$I', pg_get_serial_sequence(relation, attname), attname, relation)
        from mirrored_tables join pg_attribute on attrelid = to_regclass(relation) where attidentity <> ''""";

    /** The names are the migrations', and never a message's. */
    private record Mirrored(
            String relation,
            String ids,
            @Nullable String child,
            @Nullable String childColumn) {}

    /** The members that some images have. A column that was added since gets its default. */
    private record Shape(Set<String> parent, Set<String> child) {}

    private final Database database;
    private final Sql sql;

    RowMirror(Database database, Sql sql) {
        this.database = database;
        this.sql = sql;
    }

    /** Stores the images that are newer than the database's, and tells how many were. */
    public int restore(List<Received> batch) {
        Map<UUID, RowImage> newest = new HashMap<>();
        Map<UUID, Long> lastInTopic = new HashMap<>();
        for (RowImage image : Received.only(RowImage.class, batch)) {
            newest.merge(image.key(), image, (one, other) -> one.version() > other.version() ? one : other);
            lastInTopic.put(image.key(), image.version());
        }
        Map<UUID, Long> stored = new HashMap<>();
        sql.query(
                        "select key, version from row_versions where key = any (?) order by key for update",
                        row -> Map.entry(row.getObject(1, UUID.class), row.getLong(2)),
                        (Object) newest.keySet().toArray(UUID[]::new))
                .forEach(known -> stored.put(known.getKey(), known.getValue()));
        List<RowImage> missing = newest.values().stream()
                .filter(image -> image.version() > stored.getOrDefault(image.key(), -1L))
                .toList();

        sql.execute("select set_config('alfonso.restoring', 'on', true)");
        int restored = 0;
        for (var images : missing.stream()
                .collect(Collectors.groupingBy(RowImage::relation))
                .entrySet()) {
            restored += replace(images.getKey(), images.getValue());
        }
        sql.execute("select set_config('alfonso.restoring', 'off', true)");

        // Compaction keeps a key's last record, which must be neither a backup's unsent one nor a late repeat.
        sql.execute("delete from outbox where type = 'row.changed' and key = any (?)", (Object)
                column(missing, image -> image.key().toString(), String[]::new));
        UUID[] outdated = newest.values().stream()
                .filter(image -> lastInTopic.getOrDefault(image.key(), 0L)
                        < Math.max(image.version(), stored.getOrDefault(image.key(), 0L)))
                .map(RowImage::key)
                .toArray(UUID[]::new);
        sql.execute("insert into outbox (topic, key, type, payload) " + MESSAGES + " where key = any (?)", (Object)
                outdated);
        return restored;
    }

    /** New rows and versions must follow those that came back. */
    public void movePastRestored() {
        sql.execute(
                "select setval('row_version_numbers', greatest(nextval('row_version_numbers'), max(version))) from row_versions");
        sql.values(SEQUENCES, String.class).forEach(sql::execute);
    }

    public void republish(Consumer<List<Envelope>> topic) {
        sql.slowly(() ->
                sql.execute("update row_versions set version = nextval('row_version_numbers') where version = 0"));
        sql.forEachPage(
                MESSAGES,
                row -> new Envelope(row.getString(1), row.getString(2), row.getString(3), row.getString(4)),
                topic);
    }

    @Scheduled(every = "1h", delayed = "2m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetDeletions() {
        database.deleteAll(
                "row_versions", "deleted and changed_at < ?", Instant.now().minus(DELETIONS_KEPT));
    }

    private int replace(String relation, List<RowImage> images) {
        List<Mirrored> known = sql.query(
                "select relation, array_to_string(id_columns, ', '), child, child_column from mirrored_tables where relation = ?",
                row -> new Mirrored(row.getString(1), row.getString(2), row.getString(3), row.getString(4)),
                relation);
        if (known.isEmpty()) {
            LOG.errorf("Passing over %d rows of %s, which this release does not know", images.size(), relation);
            return 0;
        }
        Mirrored mirrored = known.get(0);
        String ids = arrayOf(images.stream().map(RowImage::id).toList());
        String among = "(select %s from jsonb_populate_recordset(cast(null as %s), cast(? as jsonb)))"
                .formatted(mirrored.ids(), mirrored.relation());
        if (mirrored.child() != null) {
            sql.execute(
                    "delete from %s where %s in %s".formatted(mirrored.child(), mirrored.childColumn(), among), ids);
        }
        sql.execute("delete from %s where (%s) in %s".formatted(mirrored.relation(), mirrored.ids(), among), ids);
        images.stream()
                .flatMap(image -> Stream.ofNullable(image.row()))
                .collect(Collectors.groupingBy(row -> shapeOf(row, mirrored)))
                .forEach((shape, rows) -> insert(mirrored, shape, arrayOf(rows)));
        sql.execute(
                SAVE_VERSIONS,
                relation,
                column(images, RowImage::key, UUID[]::new),
                column(images, image -> image.id().text(), String[]::new),
                column(images, RowImage::version, Long[]::new),
                column(images, image -> image.row() == null, Boolean[]::new));
        return images.size();
    }

    private void insert(Mirrored mirrored, Shape shape, String rows) {
        insert(mirrored.relation(), shape.parent(), "cast(? as jsonb)", rows);
        if (mirrored.child() != null && !shape.child().isEmpty()) {
            insert(
                    mirrored.child(),
                    shape.child(),
                    "jsonb_path_query_array(cast(? as jsonb), '$[*].%s[*]')".formatted(mirrored.child()),
                    rows);
        }
    }

    private void insert(String relation, Set<String> members, String source, String rows) {
        String columns = sql.values(COLUMNS, String.class, relation).stream()
                .filter(members::contains)
                .collect(Collectors.joining("\", \"", "\"", "\""));
        sql.execute(
                "insert into %1$s (%2$s) overriding system value select %2$s from jsonb_populate_recordset(cast(null as %1$s), %3$s)"
                        .formatted(relation, columns, source),
                rows);
    }

    private static Shape shapeOf(RawJson row, Mirrored mirrored) {
        JsonNode parent = Json.read(row.text(), JsonNode.class);
        return new Shape(
                membersOf(parent),
                mirrored.child() == null
                        ? Set.of()
                        : membersOf(parent.path(mirrored.child()).path(0)));
    }

    private static Set<String> membersOf(JsonNode row) {
        return row.properties().stream().map(Map.Entry::getKey).collect(Collectors.toSet());
    }

    private static String arrayOf(List<RawJson> objects) {
        return objects.stream().map(RawJson::text).collect(Collectors.joining(",", "[", "]"));
    }
}
