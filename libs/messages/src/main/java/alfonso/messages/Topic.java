package alfonso.messages;

import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** Each topic has one writer, so that Kafka's access lists can say who may claim what. */
public enum Topic {
    LOBBY_EVENTS("lobby-events", "lobby", Duration.ofDays(14).toMillis()),
    LEDGER_EVENTS("ledger-events", "ledger", Topic.FOR_GOOD),
    DICE_EVENTS("dice-events", "dice", Duration.ofDays(14).toMillis()),
    GAME_COMMANDS("game-commands", "gateway", Duration.ofDays(1).toMillis()),
    GAME_EVENTS("game-events", "rules", Topic.FOR_GOOD),
    GAME_UPDATES("game-updates", "rules", Duration.ofHours(1).toMillis()),
    GAME_REMINDERS("game-reminders", "rules", Duration.ofHours(1).toMillis()),
    REGISTER_ENTRIES("register-entries", "rules", Topic.FOR_GOOD),
    LEDGER_QUERIES("ledger-queries", "ledger", Duration.ofHours(1).toMillis()),
    LOBBY_STATE("lobby-state", "lobby", Topic.FOR_GOOD),
    BACKOFFICE_STATE("backoffice-state", "backoffice", Topic.FOR_GOOD),
    STAFF_MEMBERS("staff-members", "backoffice", Topic.FOR_GOOD),
    LOBBY_NOTICES("lobby-notices", "lobby", Topic.FOR_GOOD),
    RULES_NOTICES("rules-notices", "rules", Topic.FOR_GOOD),
    DICE_NOTICES("dice-notices", "dice", Topic.FOR_GOOD),
    LEDGER_NOTICES("ledger-notices", "ledger", Topic.FOR_GOOD),
    BACKOFFICE_NOTICES("backoffice-notices", "backoffice", Topic.FOR_GOOD);

    private static final long FOR_GOOD = -1;
    private static final String NOTICES = "-notices";

    private final String id;
    private final String writer;
    private final long retentionMillis;

    Topic(String id, String writer, long retentionMillis) {
        this.id = id;
        this.writer = writer;
        this.retentionMillis = retentionMillis;
    }

    public static Optional<Topic> named(String id) {
        return Arrays.stream(values()).filter(topic -> topic.id.equals(id)).findFirst();
    }

    /** Where that service tells the back office what it has done. */
    public static Topic noticesOf(String service) {
        return named(service + NOTICES)
                .orElseThrow(() -> new IllegalArgumentException("there is no service " + service));
    }

    public String id() {
        return id;
    }

    public String writer() {
        return writer;
    }

    /** Whether it holds all that its writer's database does, so that either can be rebuilt from the other. */
    public boolean isPermanent() {
        return this == LEDGER_EVENTS || this == GAME_EVENTS || this == LOBBY_STATE || this == BACKOFFICE_STATE;
    }

    public boolean carriesNotices() {
        return id.endsWith(NOTICES);
    }

    /** The staff's topics and the register's are quiet, and one partition keeps each in order. */
    public int partitions(int usual) {
        return carriesNotices() || this == STAFF_MEMBERS || this == REGISTER_ENTRIES ? 1 : usual;
    }

    /** Kafka's settings for it. Only a closed segment is ever deleted or compacted, so segments must close in time. */
    public Map<String, String> configuration() {
        if (this == LOBBY_STATE || this == BACKOFFICE_STATE || this == STAFF_MEMBERS) {
            return Map.of(
                    "retention.ms", String.valueOf(FOR_GOOD),
                    "cleanup.policy", "compact",
                    "min.compaction.lag.ms", String.valueOf(Duration.ofHours(1).toMillis()),
                    "max.compaction.lag.ms", String.valueOf(Duration.ofDays(1).toMillis()));
        }
        return retentionMillis == FOR_GOOD
                ? Map.of("retention.ms", String.valueOf(FOR_GOOD))
                : Map.of(
                        "retention.ms",
                        String.valueOf(retentionMillis),
                        "segment.ms",
                        String.valueOf(retentionMillis / 4));
    }
}
