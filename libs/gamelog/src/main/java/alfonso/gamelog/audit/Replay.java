package alfonso.gamelog.audit;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.RawEvent;
import alfonso.gamelog.io.LogReader;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Refusal;
import alfonso.games.Result;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Steps through an untrusted log, making every check that needs no keys. It holds one event at a time. */
public final class Replay implements Closeable {

    /** An event that passed, as it was written, and the game after it. */
    public record Moment(RawEvent written, Referee referee) {}

    private final LogPrescan survey;
    private final LogReader reader;
    private @Nullable Referee referee;

    Replay(LogSource source, LogPrescan survey) throws IOException {
        survey.read(source);
        this.survey = survey;
        reader = new LogReader(source);
    }

    /** Reads the whole log once, to refuse an unreadable one and to find its seeds. */
    public static Replay of(LogSource source) throws IOException {
        return new Replay(source, new LogPrescan());
    }

    /** How many events the log holds: at least one. */
    public long length() {
        return survey.length();
    }

    /** Judges the next of the log's {@link #length} events. */
    public Moment next() throws IOException, FaultException {
        RawEvent written = reader.next().orElseThrow(Replay::changed);
        Referee next = judge(written);
        checkDice(next);
        referee = next;
        return new Moment(written, next);
    }

    private Referee judge(RawEvent written) throws FaultException {
        long position = referee == null ? 1 : referee.seq() + 1;
        Event event;
        try {
            event = written.toPlainEvent(survey.hasNotary());
        } catch (BadEventException e) {
            throw new FaultException(position, String.valueOf(e.getMessage()));
        }
        Result<Referee, Refusal> judged = referee == null ? Referee.judgeFirst(event) : referee.judge(event);
        if (judged instanceof Result.Refused<Referee, Refusal> refused) {
            throw new FaultException(
                    position, event.type() + ": " + refused.refusal().detail());
        }
        return judged.orElseThrow();
    }

    private void checkDice(Referee next) throws FaultException, UnreadableException {
        EventData data = next.lastEvent().data();
        if (data instanceof DiceRolled rolled) {
            checkRoll(rolled, next);
        }
        // A seed that the first reading did not see has checked no roll, so the log must not pass.
        if (data instanceof DiceRevealed revealed
                && !(survey.serverSeed().equals(Optional.of(revealed.serverSeed()))
                        && (revealed.notary() == null
                                || survey.notarySeed()
                                        .equals(Optional.of(revealed.notary().seed()))))) {
            throw changed();
        }
    }

    private void checkRoll(DiceRolled rolled, Referee next) throws FaultException {
        Optional<Hash> share = survey.notarySeed()
                .filter(seed -> next.hasNotary())
                .map(seed -> Dice.share(seed, next.game(), rolled.index()));
        if (share.isPresent() && !share.get().equals(rolled.share())) {
            throw new FaultException(next.seq(), "dice.rolled: share is not the one that the notary's seed gives");
        }
        Optional<List<Integer>> due = survey.serverSeed()
                .map(seed -> Dice.roll(seed, next.game(), next.mix(), rolled.share(), rolled.index(), rolled.sides()));
        if (due.isPresent() && !due.get().equals(rolled.values())) {
            throw new FaultException(
                    next.seq(), "dice.rolled: the seeds give %s, not %s".formatted(due.get(), rolled.values()));
        }
    }

    private static UnreadableException changed() {
        return new UnreadableException("it changed while it was being read");
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
