package alfonso.cli.house;

import alfonso.cli.input.InputLog;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.register.RegisterEntry;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A log's verdict, and the entries that it calls for.
 *
 * @param opening null if not even its first event passed
 * @param closing null unless it is valid
 */
record LogSummary(
        String name,
        Verdict verdict,
        @Nullable RegisterEntry opening,
        @Nullable RegisterEntry closing,
        RegisteredGame.Rolls rolls) {
    private static final class Observer implements Consumer<Referee> {
        private @Nullable RegisterEntry opening;
        private @Nullable Referee last;
        private long rolls;
        private boolean withoutNotary;

        @Override
        public void accept(Referee referee) {
            Event event = referee.lastEvent();
            last = referee;
            if (event.seq() == 1) {
                opening = RegisterEntry.opening(event);
            } else if (event.data() instanceof DiceCommitted) {
                withoutNotary = !referee.hasNotary();
            } else if (event.data() instanceof DiceRolled) {
                rolls++;
            }
        }
    }

    /** Closes the log. */
    static LogSummary of(InputLog log, Audit audit) throws IOException {
        var seen = new Observer();
        try (log) {
            Verdict verdict = audit.check(log, seen);
            Optional<Referee> last = Optional.ofNullable(seen.last);
            return new LogSummary(
                    log.name(),
                    verdict,
                    seen.opening,
                    last.filter(referee -> verdict.valid())
                            .map(referee -> RegisterEntry.closing(
                                    referee.lastEvent(), referee.result().orElseThrow()))
                            .orElse(null),
                    new RegisteredGame.Rolls(
                            seen.rolls, last.flatMap(Referee::result).isPresent(), seen.withoutNotary));
        }
    }

    /** The game that it claims to be of. */
    Optional<UUID> game() {
        return Optional.ofNullable(verdict.game())
                .filter(id -> id.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"))
                .map(UUID::fromString);
    }

    /** Whether it has no fault so far. */
    boolean isSound() {
        return verdict.valid() || verdict.kind() == Verdict.Kind.UNFINISHED;
    }

    Optional<Finding> fault(@Nullable UUID game) {
        Finding.Kind kind = verdict.kind() == Verdict.Kind.INVALID ? Finding.Kind.INVALID : Finding.Kind.UNREADABLE;
        return isSound()
                ? Optional.empty()
                : Optional.of(new Finding(kind, game, (game == null ? name : "its log") + " is " + verdict.describe()));
    }
}
