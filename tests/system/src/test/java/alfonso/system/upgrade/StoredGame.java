package alfonso.system.upgrade;

import java.util.Locale;

/** The games that a fixture holds, by the state in which the release left them. */
enum StoredGame {
    CLOSED_EUR,
    CLOSED_MRV,
    CLOSED_PRIVATE,
    VOIDED_EUR,
    RUNNING_CHESS_EUR,
    RUNNING_DICE,
    AWAITING_SEED,
    /** Its request for a roll waits in Kafka, so it moves on as soon as the services start. */
    THROW_IN_FLIGHT;

    String logFile() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-') + ".jsonl";
    }
}
