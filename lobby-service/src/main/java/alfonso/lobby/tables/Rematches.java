package alfonso.lobby.tables;

import alfonso.gamelog.crypto.Hash;
import alfonso.lobby.locks.LobbyLocks;
import alfonso.lobby.players.Viewers;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.tables.domain.Table;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Polling;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Brings the people of a game that has ended to one new table. The gateway has seen to it that it has ended. */
@Singleton
public final class Rematches {

    /** Another call is making the table. If its player cannot pay, this one makes it instead. */
    private static final class StillForming extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final TableStore store;
    private final Tables tables;
    private final Viewers viewers;

    Rematches(Idempotency idempotency, LobbyLocks locks, TableStore store, Tables tables, Viewers viewers) {
        this.idempotency = idempotency;
        this.locks = locks;
        this.store = store;
        this.tables = tables;
        this.viewers = viewers;
    }

    public Answer ask(UUID game, @Nullable Hash commitment, Caller caller, IdempotencyClaim claim) {
        return Polling.untilPresent(() -> {
                    try {
                        return Optional.of(idempotency.onceAwaiting(
                                claim, transaction -> meet(game, commitment, caller, claim.id(), transaction)));
                    } catch (StillForming forming) {
                        return Optional.empty();
                    }
                })
                .orElseThrow(() -> new ProblemException(ProblemCode.UNAVAILABLE.because(
                        "the buy-in of whoever asked first is not held yet; ask again")));
    }

    private Optional<Answer> meet(
            UUID game, @Nullable Hash commitment, Caller caller, UUID call, Transaction transaction) {
        Table played = TableReader.visible(game, viewers.of(caller))
                .orElseThrow(() -> ProblemException.notFound("game", game))
                .toTable();
        List<String> people = played.seated().stream()
                .filter(seat -> !seat.isBot())
                .map(Reservation::player)
                .toList();
        if (!people.contains(caller.playerId())) {
            return Optional.of(
                    Answer.of(ProblemCode.FORBIDDEN.because("only a player of the game may ask for its rematch")));
        }
        locks.rematch(game);
        Optional<TableStore.Rematched> made = store.rematchOf(game);
        if (made.isEmpty()) {
            // Its id is new each time, since the id fixes the server's seed, and a restored lobby may have forgotten a
            // game.
            TableRequest again = TableRequest.repeating(played.plan(), people, commitment);
            return tables.found(again, new TablePlan.Rematch(game, people), caller, call, transaction);
        }
        if (made.get().phase() == Table.Phase.FORMING) {
            throw new StillForming();
        }
        return tables.reserve(made.get().table(), caller.playerId(), commitment, call, transaction);
    }
}
