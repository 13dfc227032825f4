package alfonso.gamelog.referee;

import static alfonso.gamelog.referee.Refusal.Code.GAME_NOT_RUNNING;
import static alfonso.gamelog.referee.Refusal.Code.NOT_DUE;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.StakesPaid;
import alfonso.games.Awaiting;
import alfonso.games.GameState;
import alfonso.games.Result;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game as its log stands after one event, and the judge of what may come next. A live game and an audit both go
 * through {@link #judge}, so that nothing can be written that an audit would refuse. It is an immutable value that
 * keeps only the last event, and is told the time. Signatures are the {@code Verifier}'s job.
 */
public final class Referee {

    private final Event last;
    private final SeedState seeds;
    private final PlayState play;
    private final TurnClock clock;
    private final Optional<ClosingState> closing;

    private Referee(Event last, SeedState seeds, PlayState play, TurnClock clock, Optional<ClosingState> closing) {
        this.last = last;
        this.seeds = seeds;
        this.play = play;
        this.clock = clock;
        this.closing = closing;
    }

    /** Begins a log. */
    public static Progress open(UUID game, GameCreated created, Instant now) {
        Event first = Event.sealed(game, 1, now.truncatedTo(ChronoUnit.MILLIS), created, Hash.ZERO);
        Referee referee = judgeFirst(first).orElseThrow(refusal -> new IllegalArgumentException(refusal.detail()));
        return new Progress(referee, List.of(first));
    }

    /** The game after the first events of a stored log, wherever they stop. */
    public static Referee replay(List<Event> trustedPrefix) {
        Referee referee = judgeFirst(trustedPrefix.get(0)).orElseThrow();
        for (Event event : trustedPrefix.subList(1, trustedPrefix.size())) {
            referee = referee.after(event);
        }
        return referee;
    }

    /** The game after the next event of a stored log. */
    public Referee after(Event trusted) {
        return judge(trusted)
                .orElseThrow(refusal -> new IllegalStateException(
                        "event %d of game %s does not follow: %s".formatted(trusted.seq(), game(), refusal.detail())));
    }

    /** Logs an input and all that follows by itself. Playing for a bot or for {@code autoRoll} is the caller's job. */
    public Result<Progress, Refusal> accept(EventData input, Instant now) {
        Event event = next(input, now);
        return judge(event).map(referee -> referee.followUp(event));
    }

    /** Ends the game as {@code void}. */
    public Result<Progress, Refusal> cancel(Instant now) {
        return accept(GameEnded.refund(GameEnded.VOID, created()), now);
    }

    /** Does what the {@link #deadline} calls for: plays the clock's action, or ends the game as {@code unrevealed}. */
    public Result<Progress, Refusal> timeOut(Instant now) {
        if (deadline().isEmpty()) {
            return NOT_DUE.because("no clock is running");
        }
        EventData input = turn().<EventData>map(
                        turn -> new PlayerActed(turn.seat(), state().clockAction(), Actor.CLOCK))
                .orElseGet(() -> GameEnded.refund(GameEnded.UNREVEALED, created()));
        return accept(input, now);
    }

    /** Judges an event, whose own hash has been checked, as the first of a log. */
    public static Result<Referee, Refusal> judgeFirst(Event event) {
        if (!(event.data() instanceof GameCreated terms)) {
            return NOT_DUE.because("a log must begin with game.created, not " + event.type());
        }
        if (event.seq() != 1 || !event.prev().equals(Hash.ZERO)) {
            return NOT_DUE.because("the first event must have seq 1, and 64 zeros as prev");
        }
        TurnClock clock = TurnClock.start(terms, event);
        return terms.setup()
                .fold(
                        setup -> Result.ok(new Referee(
                                event,
                                SeedState.none(terms),
                                PlayState.start(terms, setup.start()),
                                clock,
                                Optional.empty())),
                        NOT_DUE::because);
    }

    /** Judges an event, whose own hash has been checked, as the next of this log. */
    public Result<Referee, Refusal> judge(Event event) {
        if (event.seq() != seq() + 1) {
            return NOT_DUE.because("seq must be %d, not %d".formatted(seq() + 1, event.seq()));
        }
        if (!event.game().equals(game())) {
            return NOT_DUE.because("the event is of another game, " + event.game());
        }
        if (!event.prev().equals(last.hash())) {
            return NOT_DUE.because("prev is not the hash of the event before");
        }
        if (event.at().isBefore(last.at())) {
            return NOT_DUE.because("at is earlier than in the event before");
        }
        if (closing.isPresent()) {
            return closing.get().take(event.data()).map(next -> with(event, next));
        }
        return due().map(due -> judgeDue(event, due)).orElseGet(() -> judgeInput(event));
    }

    public UUID game() {
        return last.game();
    }

    public GameCreated created() {
        return play.terms();
    }

    /** The {@code seq} of the last event. */
    public long seq() {
        return last.seq();
    }

    /** Whether nothing but offers of a draw has followed event {@code seen}. */
    public boolean standsAsAt(long seen) {
        return seen == seq() || (closing.isEmpty() && seen >= clock.since().seq() && seen < seq());
    }

    /** How many events have followed the last action that a person played, or the start. */
    public long eventsSincePersonPlayed() {
        return seq() - clock.lastPlayed();
    }

    public Event lastEvent() {
        return last;
    }

    public Status status() {
        if (closing.isPresent()) {
            return closing.get().closed() ? Status.CLOSED : Status.ENDED;
        }
        return seeds.complete() ? Status.RUNNING : Status.STARTING;
    }

    /** Whether a {@code dice.requested} waits for its answer. */
    public boolean awaitsRoll() {
        return closing.isEmpty() && play.request().isPresent();
    }

    /** Whether a notary holds half of its dice. */
    public boolean hasNotary() {
        return seeds.notary().isPresent();
    }

    /** The seats whose seeds are asked for now. */
    public List<Integer> awaitingSeeds() {
        return closing.isPresent() ? List.of() : seeds.awaited();
    }

    /** The types of the closing events that an ended game still lacks. */
    public List<String> awaitingClosers() {
        return closing.map(ClosingState::awaited).orElse(List.of());
    }

    public Optional<Awaiting.Action> turn() {
        return status() == Status.RUNNING ? play.turn() : Optional.empty();
    }

    /** When the turn, or the wait for the seeds, may be timed out. */
    public Optional<Instant> deadline() {
        return status() == Status.STARTING ? seeds.deadline() : turn().map(turn -> clock.deadline(turn.seat()));
    }

    public GameState state() {
        return play.state();
    }

    /** The players' share in the dice, which is final once the game runs. */
    public Hash mix() {
        return seeds.mix();
    }

    public OptionalInt seatOf(String player) {
        List<SeatEntry> seats = created().seats();
        return IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).player().equals(player))
                .findFirst();
    }

    public Optional<GameEnded> result() {
        return closing.map(ClosingState::result);
    }

    public GameDocument document() {
        return document(UnaryOperator.identity());
    }

    /** {@code realDeadline} puts off the log's deadline: a live clock gives back time, and a log does not show that. */
    public GameDocument document(UnaryOperator<Instant> realDeadline) {
        return GameDocument.of(this, play.loggedStakes(), realDeadline);
    }

    private Optional<EventData> due() {
        return status() == Status.RUNNING ? play.due() : Optional.empty();
    }

    private Result<Referee, Refusal> judgeDue(Event event, EventData due) {
        if (!event.data().equals(due)) {
            return NOT_DUE.because("the rules call for %s %s".formatted(due.type(), describe(due)));
        }
        return Result.ok(due instanceof GameEnded ended ? endedBy(event, ended) : with(event, play.logged(event)));
    }

    private static String describe(EventData due) {
        if (due instanceof GameEnded ended) {
            return "by %s, with the winners %s and the payouts %s"
                    .formatted(ended.reason(), ended.winners(), ended.payouts());
        }
        if (due instanceof DiceRequested request) {
            return "of index %d, with the sides %s".formatted(request.index(), request.sides());
        }
        return ((StakesPaid) due)
                .payments().stream()
                        .map(paid -> "%d from seat %d to seat %d (%s)"
                                .formatted(paid.stakes(), paid.from(), paid.to(), paid.why()))
                        .collect(Collectors.joining(", ", "of ", ""));
    }

    private Result<Referee, Refusal> judgeInput(Event event) {
        EventData data = event.data();
        if (data instanceof PlayerActed acted) {
            return seeds.complete()
                    ? play.act(acted, event.at(), clock).map(next -> with(event, next))
                    : GAME_NOT_RUNNING.because("the game has not begun");
        }
        if (data instanceof DiceRolled rolled) {
            return play.roll(rolled)
                    .then(played -> seeds.roll(rolled)
                            .map(shared -> new Referee(event, shared, played, clock.after(event), closing)));
        }
        if (data instanceof DiceCommitted committed) {
            return seeds.commit(committed, event).map(next -> with(event, next));
        }
        if (data instanceof SeedRevealed revealed) {
            return seeds.reveal(revealed).map(next -> with(event, next));
        }
        if (data instanceof GameEnded ended && ended.cancelled()) {
            return judgeCancellation(event, ended);
        }
        return NOT_DUE.because("nothing calls for " + data.type() + " here");
    }

    private Result<Referee, Refusal> judgeCancellation(Event event, GameEnded ended) {
        boolean overdue = seeds.deadline()
                .filter(deadline -> !event.at().isBefore(deadline))
                .isPresent();
        if (ended.reason().equals(GameEnded.UNREVEALED) && !overdue) {
            return NOT_DUE.because("no seed is overdue");
        }
        return ended.equals(GameEnded.refund(ended.reason(), created()))
                ? Result.ok(endedBy(event, ended))
                : NOT_DUE.because("a cancelled game has no winners, and gives each seat its buy-in back");
    }

    private Event next(EventData data, Instant now) {
        Instant at = now.isBefore(last.at()) ? last.at() : now.truncatedTo(ChronoUnit.MILLIS);
        return Event.sealed(game(), seq() + 1, at, data, last.hash());
    }

    private Progress followUp(Event input) {
        List<Event> events = new ArrayList<>(List.of(input));
        Referee referee = this;
        for (Optional<EventData> due = due(); due.isPresent(); due = referee.due()) {
            referee = referee.after(referee.next(due.get(), input.at()));
            events.add(referee.last);
        }
        return new Progress(referee, events);
    }

    private Referee endedBy(Event event, GameEnded ended) {
        return with(event, ClosingState.of(ended, event.hash(), seeds));
    }

    private Referee with(Event event, SeedState next) {
        return new Referee(event, next, play, clock.after(event), closing);
    }

    private Referee with(Event event, PlayState next) {
        return new Referee(event, seeds, next, clock.after(event), closing);
    }

    private Referee with(Event event, ClosingState next) {
        return new Referee(event, seeds, play, clock, Optional.of(next));
    }
}
