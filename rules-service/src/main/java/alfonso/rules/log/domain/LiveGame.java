package alfonso.rules.log.domain;

import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Status;
import alfonso.games.Actions;
import alfonso.games.Awaiting;
import alfonso.messages.GameUpdate;
import alfonso.messages.LogSlice;
import alfonso.messages.json.RawJson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game and what it still has to tell the gateways. News goes out only when no roll is on its way, so that an action
 * is answered together with the rolls that it causes.
 *
 * @param unannounced the latest events, of which the gateways have not heard
 * @param request the command that those events will answer
 */
public record LiveGame(
        Referee referee, List<Event> unannounced, @Nullable UUID request) {

    /** More than any round of bots takes, or any opening. */
    private static final int UNATTENDED_AFTER_EVENTS = 100;

    /** A game after an input, with the events to store and the news to send. */
    public record Change(LiveGame game, List<Event> events, List<GameUpdate> updates) {}

    public static Change open(Progress first, Instant now) {
        return new LiveGame(first.referee(), List.of(), null)
                .advance(first, null, now, UnaryOperator.identity(), /* paused= */ false);
    }

    /** Takes what the referee has accepted, and goes on through any turn that needs no thought and no person, unless the game is paused or unattended. */
    public Change advance(
            Progress progress,
            @Nullable UUID command,
            Instant now,
            UnaryOperator<Instant> realDeadline,
            boolean paused) {
        List<Event> events = new ArrayList<>();
        List<GameUpdate> updates = new ArrayList<>();
        if (request != null && command != null) {
            // A void has cut a throw short. The news answers the throw, and the void is answered from the log.
            updates.add(new GameUpdate.Stored(
                    referee.game(), command, progress.events().get(0).seq()));
        }
        LiveGame game = new LiveGame(referee, unannounced, request == null ? command : request);
        Optional<Progress> next = Optional.of(progress);
        while (next.isPresent()) {
            events.addAll(next.get().events());
            game = game.after(next.get());
            if (!game.referee.awaitsRoll()) {
                updates.add(game.news(realDeadline));
                game = new LiveGame(game.referee, List.of(), null);
            }
            Referee resting = game.referee;
            next = paused || game.isUnattended()
                    ? Optional.empty()
                    : game.forcedAction()
                            .map(action -> resting.accept(action, now).orElseThrow());
        }
        return new Change(game, events, updates);
    }

    /** Whether no person has played for so long that none seems to wait: all are out, absent, or under {@code autoRoll}. */
    public boolean isUnattended() {
        return referee.eventsSincePersonPlayed() > UNATTENDED_AFTER_EVENTS;
    }

    /** What the house plays, in a game that {@link #awaitsHouse}. A bot sees the board, and nothing of the dice to come. */
    public PlayerActed houseAction(long botSeed) {
        return forcedAction()
                .orElseGet(() -> new PlayerActed(
                        botTurn().orElseThrow().seat(), referee.state().botAction(botSeed), Actor.BOT));
    }

    /** The action that is due with no thought and no person. */
    public Optional<PlayerActed> forcedAction() {
        return referee.turn().filter(turn -> turn.actions().size() == 1).flatMap(turn -> {
            String action = turn.actions().get(0);
            if (referee.created().autoRoll() && action.equals(Actions.ROLL)) {
                return Optional.of(new PlayerActed(turn.seat(), action, Actor.AUTO));
            }
            return seat(turn.seat()).isBot()
                    ? Optional.of(new PlayerActed(turn.seat(), action, Actor.BOT))
                    : Optional.empty();
        });
    }

    /** Whether the next action is the house's to play: a bot's, or a roll under {@code autoRoll}. */
    public boolean awaitsHouse() {
        return botTurn().isPresent() || forcedAction().isPresent();
    }

    /** The types of the signed statements that the log waits for. */
    public List<String> awaitedStatements() {
        if (referee.seq() == 1) {
            return List.of(DiceCommitted.TYPE);
        }
        return referee.awaitsRoll() ? List.of(DiceRolled.TYPE) : referee.awaitingClosers();
    }

    /** The game after events that were announced when they first happened. A command that waits for a roll still does. */
    public LiveGame redone(Progress progress, @Nullable UUID command) {
        return progress.referee().awaitsRoll()
                ? new LiveGame(referee, unannounced, request == null ? command : request).after(progress)
                : new LiveGame(progress.referee(), List.of(), null);
    }

    public long announcedSeq() {
        return referee.seq() - unannounced.size();
    }

    /** The bot's turn that waits for it to choose. */
    public Optional<Awaiting.Action> botTurn() {
        return referee.turn().filter(turn -> seat(turn.seat()).isBot());
    }

    /** The players whose seed or action is due. */
    public List<String> awaited() {
        Stream<Integer> acting = referee.turn().filter(turn -> !awaitsHouse()).map(Awaiting.Action::seat).stream();
        return people(Stream.concat(referee.awaitingSeeds().stream(), acting).map(this::seat));
    }

    /** The game at its head, after the given events. */
    public static LogSlice slice(long after, List<RawJson> events, Referee head, UnaryOperator<Instant> realDeadline) {
        return new LogSlice(
                after, events, head.seq(), head.status() == Status.CLOSED, RawJson.of(head.document(realDeadline)));
    }

    private LiveGame after(Progress progress) {
        List<Event> all =
                Stream.concat(unannounced.stream(), progress.events().stream()).toList();
        return new LiveGame(progress.referee(), all, request);
    }

    private GameUpdate news(UnaryOperator<Instant> realDeadline) {
        List<RawJson> lines =
                unannounced.stream().map(event -> new RawJson(event.toJson())).toList();
        return new GameUpdate.Advanced(
                referee.game(),
                request,
                people(referee.created().seats().stream()),
                awaited(),
                unannounced.stream().anyMatch(event -> event.data() instanceof GameEnded),
                slice(unannounced.get(0).seq() - 1, lines, referee, realDeadline));
    }

    private SeatEntry seat(int number) {
        return referee.created().seats().get(number);
    }

    private static List<String> people(Stream<SeatEntry> seats) {
        return seats.filter(seat -> !seat.isBot()).map(SeatEntry::player).toList();
    }
}
