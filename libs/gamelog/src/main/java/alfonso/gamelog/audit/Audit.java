package alfonso.gamelog.audit;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Status;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Verifier;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Judges logs by a key set and nothing else. One instance serves any number of threads. */
public final class Audit {

    private final Verifier verifier;

    public Audit(KeySet keys) {
        verifier = new Verifier(keys);
    }

    public Verdict check(LogSource log) {
        return check(log, referee -> {});
    }

    /** Also shows {@code observer} the game after each event that passes; {@link Referee#lastEvent} is that event. */
    public Verdict check(LogSource log, Consumer<Referee> observer) {
        LogPrescan survey = new LogPrescan();
        try (Replay replay = new Replay(log, survey)) {
            Referee referee;
            do {
                referee = verified(replay.next());
                observer.accept(referee);
            } while (referee.seq() < replay.length());
            return referee.status() == Status.CLOSED
                    ? new Verdict(Verdict.Kind.VALID, survey.game(), null, null)
                    : new Verdict(Verdict.Kind.UNFINISHED, survey.game(), null, whatIsMissing(referee));
        } catch (FaultException fault) {
            return new Verdict(Verdict.Kind.INVALID, survey.game(), fault.position(), fault.problem());
        } catch (IOException e) {
            return Verdict.unreadable(survey.game(), e);
        }
    }

    private Referee verified(Replay.Moment moment) throws FaultException {
        Event event = moment.referee().lastEvent();
        if (event.data() instanceof Signed signed) {
            JsonNode written = moment.written().member("data");
            Optional<String> problem = verifier.problemWith(event.game(), signed, written)
                    .or(() -> Optional.ofNullable(signed.notary())
                            .flatMap(notary -> verifier.problemWith(event.game(), notary, written.path("notary")))
                            .map(why -> "notary: " + why));
            if (problem.isPresent()) {
                throw new FaultException(event.seq(), event.type() + ": " + problem.get());
            }
        }
        return moment.referee();
    }

    private static String whatIsMissing(Referee referee) {
        return referee.status() == Status.ENDED
                ? "the game has ended but lacks %s; distrust it if it stays so"
                        .formatted(String.join(" and ", referee.awaitingClosers()))
                : "no fault up to event %d, where the game is still %s".formatted(referee.seq(), referee.status());
    }
}
