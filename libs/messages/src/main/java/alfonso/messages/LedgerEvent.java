package alfonso.messages;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameSettled;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.money.Exclusion;
import alfonso.messages.money.Limit;
import alfonso.messages.money.PrizePool;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the ledger decided. Each event is whole in itself, so the books can be rebuilt from these alone. */
public sealed interface LedgerEvent extends Message {

    /** The money that it moved, if any. */
    default Optional<Transfer> movement() {
        return Optional.empty();
    }

    /** An event that moves money. */
    sealed interface Posting extends LedgerEvent {

        Transfer transfer();

        @Override
        default Optional<Transfer> movement() {
            return Optional.of(transfer());
        }
    }

    /** The outcome of a call that moves money by hand. */
    sealed interface Claimed extends LedgerEvent {

        IdempotencyClaim claim();

        @Override
        default UUID key() {
            return claim().id();
        }
    }

    record HoldPlaced(UUID hold, UUID subject, Transfer transfer) implements Posting {
        public HoldPlaced {
            transfer.requireBalance();
        }

        @Override
        public UUID key() {
            return hold;
        }
    }

    /**
     * Final: the same hold is never placed later.
     *
     * @param code absent where funds were lacking
     */
    record HoldRefused(
            UUID hold, UUID subject, @Nullable ProblemCode code, String detail, Problem.@Nullable Amounts amounts)
            implements LedgerEvent {
        public static HoldRefused of(UUID hold, UUID subject, Problem problem) {
            return new HoldRefused(hold, subject, problem.code(), problem.detail(), problem.amounts());
        }

        public Problem problem() {
            return new Problem(Objects.requireNonNullElse(code, ProblemCode.INSUFFICIENT_FUNDS), detail, amounts);
        }

        @Override
        public UUID key() {
            return hold;
        }
    }

    record HoldReleased(UUID hold, Transfer transfer) implements Posting {
        public HoldReleased {
            transfer.requireBalance();
        }

        @Override
        public UUID key() {
            return hold;
        }
    }

    record TransferPosted(IdempotencyClaim claim, Transfer transfer) implements Claimed, Posting {
        public TransferPosted {
            transfer.requireBalance();
        }
    }

    /** Kept so that a retry is refused again, even after a rebuild. */
    record TransferRefused(IdempotencyClaim claim, Problem problem) implements Claimed {}

    record Settled(UUID game, GameSettled data, Transfer transfer) implements Posting {
        public Settled {
            transfer.requireBalance();
        }

        @Override
        public UUID key() {
            return game;
        }
    }

    /** Stands for {@link Settled} in a refilled topic, where 5f04c39 made the settlement and so kept no signature. */
    record SettlementBooked(UUID game, Transfer transfer) implements Posting {
        public SettlementBooked {
            transfer.requireBalance();
        }

        @Override
        public UUID key() {
            return game;
        }
    }

    /** Settles a game with no transfer: one for chips, or a cancelled one whose few buy-ins were released one by one. */
    record SettlementSigned(UUID game, GameSettled data) implements LedgerEvent {
        @Override
        public UUID key() {
            return game;
        }
    }

    /** Each seat's hold is sound, and only this game's settlement can now end it. The game may begin. */
    record TableFunded(UUID table, GameCreated game, Instant reservedAt) implements LedgerEvent {
        @Override
        public UUID key() {
            return table;
        }
    }

    record TableUnfunded(UUID table, String detail) implements LedgerEvent {
        @Override
        public UUID key() {
            return table;
        }
    }

    /** Those of a tournament's fees that are sound. Staff can no longer free them. */
    record TournamentFunded(UUID tournament, PrizePool pool) implements LedgerEvent {
        @Override
        public UUID key() {
            return tournament;
        }
    }

    record TournamentPaid(UUID tournament, Transfer transfer) implements Posting {

        public TournamentPaid {
            transfer.requireBalance();
        }

        @Override
        public UUID key() {
            return tournament;
        }
    }

    /** The prizes that the lobby asked for do not fit the fees, which stay held. */
    record TournamentUnpaid(UUID tournament, String detail) implements LedgerEvent {
        @Override
        public UUID key() {
            return tournament;
        }
    }

    /** All of a player's limits in one currency. Of two, the one with the later {@code at} holds. */
    record LimitsSet(String player, String currency, Instant at, List<Limit> limits) implements LedgerEvent {
        @Override
        public UUID key() {
            return Ids.derive("limits", player, currency);
        }
    }

    /** Of a player's exclusions, the one that ends last holds. */
    record Excluded(UUID id, Exclusion exclusion) implements LedgerEvent {
        @Override
        public UUID key() {
            return id;
        }
    }

    /** An account is closed for an erasure, or opened again. Of two, the one with the later {@code at} holds. */
    record ClosureSet(String player, Instant at, boolean closed) implements LedgerEvent {
        @Override
        public UUID key() {
            return Ids.derive("closure", player);
        }
    }
}
