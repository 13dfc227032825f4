package alfonso.rules.play;

import alfonso.gamelog.event.EventData;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.games.Result;
import alfonso.messages.GameCommand;
import alfonso.messages.GameUpdate;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Logged;
import alfonso.messages.problems.Problem;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.domain.LiveGame;
import alfonso.rules.play.domain.CommandDecider;
import alfonso.rules.play.domain.CommandOutcome;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts one transaction's inputs to the referee, and writes down and sends out what comes of them. */
public final class GameLogWriter {

    private final LockedGames games;
    private final Transaction transaction;
    private final Consumer<LiveGame> house;
    private final Instant now;

    /** {@code house} is given each game that waits for the house's action, once that is committed. */
    public GameLogWriter(LockedGames games, Transaction transaction, Consumer<LiveGame> house) {
        this.games = games;
        this.transaction = transaction;
        this.house = house;
        this.now = transaction.now();
    }

    public void open(LobbyEvent.TableFilled filled, int partition) {
        if (games.seq(filled.table()) == 0) {
            LiveGame.Change change = LiveGame.open(Referee.open(filled.table(), filled.game(), now), now);
            games.create(partition, Boolean.TRUE.equals(filled.awaitStart()), change.game(), change.events());
            announce(change);
        }
    }

    /** An input from a service or a bot. One that the log does not wait for is a repeat, or was overtaken by a void. */
    public void offer(UUID id, EventData input) {
        if (games.isClosed(id)) {
            return;
        }
        LiveGame game = games.find(id).orElseThrow(() -> new IllegalStateException("there is no game " + id));
        game.referee().accept(input, now).map(progress -> write(game, progress, null));
    }

    /** Decides on a command that is new, and returns its outcome. */
    public CommandOutcome obey(GameCommand command, Set<String> publicCurrencies) {
        return carryOut(command, publicCurrencies)
                .fold(
                        change -> {
                            if (command instanceof GameCommand.VoidGame voided) {
                                games.noteVoid(command.game(), voided.note());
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
                        .map(progress -> write(game, progress, command.claim().request())))
                .orElseGet(() -> Result.refused(Problem.notFound("game", id)));
    }

    private LiveGame.Change write(LiveGame game, Progress progress, @Nullable UUID request) {
        LiveGame.Change change = game.advance(
                progress, request, now, games.realDeadline(game.referee().game()));
        games.append(change.game(), change.events());
        announce(change);
        return change;
    }

    private void announce(LiveGame.Change change) {
        change.events().forEach(event -> transaction.publish(new Logged(event)));
        change.updates().forEach(transaction::publish);
        if (change.game().awaitsHouse()) {
            transaction.afterCommit(() -> house.accept(change.game()));
        }
    }
}
