package alfonso.rules.play;

import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.games.Result;
import alfonso.messages.GameCommand;
import alfonso.messages.GameUpdate;
import alfonso.messages.Logged;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.problems.Problem;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.domain.LiveGame;
import alfonso.rules.play.domain.CommandDecider;
import alfonso.rules.play.domain.CommandOutcome;
import alfonso.rules.play.domain.WaitingTurn;
import java.time.Instant;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Puts one transaction's inputs to the referee, and writes down and sends out what comes of them. */
public final class GameLogWriter {

    public static final String RESTORED = "it was under way in a backup that was put back, so its seed may be known";

    private static final Logger LOG = Logger.getLogger(GameLogWriter.class);

    private final LockedGames games;
    private final Transaction transaction;
    private final Consumer<LiveGame> house;
    private final Notices notices;
    private final Instant now;
    private final Set<UUID> paused = new HashSet<>();

    /** {@code house} is given each game that waits for the house's action, once that is committed. */
    public GameLogWriter(LockedGames games, Transaction transaction, Notices notices, Consumer<LiveGame> house) {
        this.notices = notices;
        this.games = games;
        this.transaction = transaction;
        this.house = house;
        this.now = transaction.now();
    }

    /** Begins the log of a game that has none. */
    public void open(UUID id, GameCreated terms, int partition, boolean awaitsStart) {
        LiveGame.Change change = LiveGame.open(Referee.open(id, terms, now), now);
        games.create(partition, awaitsStart, change.game(), change.events());
        announce(change, null);
    }

    /** Voids a game that has not ended, with no command. */
    public void cancel(UUID id, String note) {
        games.find(id)
                .ifPresent(game -> game.referee().cancel(now).map(progress -> {
                    games.noteVoid(id, note);
                    LogContext.about(id, () -> LOG.warnf("Voiding game %s: %s", id, note));
                    return write(game, progress, null);
                }));
    }

    /** In this transaction the house begins no further throw in that game, which gives a void its moment. */
    public void pause(UUID id) {
        paused.add(id);
    }

    /** An input from a service or a bot. One that is refused is a repeat, was overtaken by a void, or is wrong. */
    public void offer(UUID id, EventData input) {
        if (games.isClosed(id)) {
            return;
        }
        LiveGame game = games.find(id).orElseThrow(() -> new IllegalStateException("there is no game " + id));
        game.referee().accept(input, now).fold(progress -> write(game, progress, null), refusal -> {
            if (game.awaitedStatements().contains(input.type())) {
                LogContext.about(
                        id,
                        () -> LOG.warnf(
                                "Game %s still waits, since this %s is not the one: %s",
                                id, input.type(), refusal.detail()));
            }
            return refusal;
        });
    }

    /** Decides on a command that is new, and returns its outcome. */
    public CommandOutcome obey(GameCommand command, Set<String> publicCurrencies) {
        return carryOut(command, publicCurrencies)
                .fold(
                        change -> {
                            if (command instanceof GameCommand.VoidGame voided) {
                                games.noteVoid(command.game(), voided.note());
                                notices.record(
                                        Objects.requireNonNullElse(voided.staff(), Caller.OPERATOR.toString()),
                                        StaffAction.of("game.voided", voided.game())
                                                .noting(voided.note()),
                                        transaction);
                            }
                            return CommandOutcome.accepted(
                                    command, change.events().get(0).seq());
                        },
                        problem -> {
                            transaction.publish(new GameUpdate.Refused(
                                    command.game(), command.claim().request(), problem));
                            return CommandOutcome.refused(command, problem);
                        });
    }

    /** Answers a command whose claim has been seen. If the first still waits for its roll, that answers both. */
    public void repeat(UUID game, UUID request, CommandOutcome first) {
        Optional<UUID> waiting =
                games.isClosed(game) ? Optional.empty() : games.find(game).map(LiveGame::request);
        if (!waiting.equals(Optional.of(request))) {
            transaction.publish(first.answerTo(game, request));
        }
    }

    /** Runs a clock out, if it is still due after this transaction's other inputs. The house is never timed out. */
    public void wake(UUID id, Instant at) {
        games.find(id).filter(game -> games.isDue(id, at)).ifPresent(game -> {
            if (game.awaitsHouse()) {
                transaction.afterCommit(() -> house.accept(game));
            } else {
                game.referee().timeOut(now).map(progress -> write(game, progress, null));
            }
        });
    }

    private Result<LiveGame.Change, Problem> carryOut(GameCommand command, Set<String> publicCurrencies) {
        UUID id = command.game();
        if (games.isClosed(id)) {
            return Result.refused(
                    CommandDecider.refuseClosed(games.terms(id), games.seq(id), command, publicCurrencies));
        }
        return games.find(id)
                .map(game -> CommandDecider.decide(game.referee(), command, publicCurrencies, now)
                        .map(progress -> write(game, progress, command.claim().withoutAlias())))
                .orElseGet(() -> Result.refused(Problem.notFound("game", id)));
    }

    private LiveGame.Change write(LiveGame game, Progress progress, @Nullable IdempotencyClaim claim) {
        LiveGame.Change change = game.advance(
                progress,
                claim == null ? null : claim.request(),
                now,
                games.realDeadline(game.referee().game()),
                paused.contains(game.referee().game()));
        games.append(change.game(), change.events());
        announce(change, claim);
        return change;
    }

    /** The first event carries its command's claim, so that a rebuilt database knows a retry for one. */
    private void announce(LiveGame.Change change, @Nullable IdempotencyClaim claim) {
        transaction.publish(new Logged(change.events().get(0), claim));
        change.events().stream().skip(1).forEach(event -> transaction.publish(new Logged(event)));
        change.updates().forEach(transaction::publish);
        WaitingTurn.eventsOf(change.game()).forEach(event -> notices.report(event, transaction));
        if (change.game().awaitsHouse()) {
            transaction.afterCommit(() -> house.accept(change.game()));
        }
    }
}
