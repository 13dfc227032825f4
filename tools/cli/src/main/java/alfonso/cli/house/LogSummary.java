package alfonso.cli.house;

import alfonso.cli.input.InputLog;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.register.RegisterEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
        NotaryUse notaryUse) {
    private static final class Observer implements Consumer<Referee> {
        private @Nullable RegisterEntry opening;
        private @Nullable Referee last;
        private final List<Hash> requests = new ArrayList<>();
        private long rolls;
        private @Nullable Hash ending;
        private NotaryUse.Stage stage = NotaryUse.Stage.NO_DICE;

        @Override
        public void accept(Referee referee) {
            Event event = referee.lastEvent();
            last = referee;
            if (event.seq() == 1) {
                opening = RegisterEntry.opening(event);
            } else if (event.data() instanceof DiceCommitted) {
                stage = referee.hasNotary() ? NotaryUse.Stage.COMMITTED : NotaryUse.Stage.WITHOUT_NOTARY;
            } else if (event.data() instanceof DiceRequested) {
                requests.add(event.hash());
            } else if (event.data() instanceof DiceRolled) {
                rolls++;
            } else if (event.data() instanceof GameEnded) {
                ending = event.hash();
            } else if (event.data() instanceof DiceRevealed && referee.hasNotary()) {
                stage = NotaryUse.Stage.REVEALED;
            }
        }

        NotaryUse notaryUse() {
            return stage == NotaryUse.Stage.COMMITTED
                    ? new NotaryUse(stage, requests, rolls, ending)
                    : NotaryUse.of(stage);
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
                    seen.notaryUse());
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
