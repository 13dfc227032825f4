package alfonso.ledger;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Result;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.funding.domain.FundingDecider;
import alfonso.ledger.funding.domain.Payment;
import alfonso.ledger.holds.domain.HoldDecider;
import alfonso.ledger.limits.domain.Protections;
import alfonso.ledger.prizes.domain.PrizeDecider;
import alfonso.ledger.settlement.domain.Payout;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Money;
import alfonso.messages.money.PrizePool;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Books in one currency, with each decision applied as it is taken. A null player is the house. */
final class InMemoryLedger {

    static final Signer SIGNER = new Signer(Signatory.LEDGER, new Seed("1".repeat(64)));
    private static final UUID TABLE = new UUID(0, 1);
    private static final JournalStamp STAMP = new JournalStamp(1, Instant.EPOCH);

    private final Books books;
    private final String currency;

    InMemoryLedger(String currency) {
        this(currency, Map.of());
    }

    InMemoryLedger(String currency, Map<AccountId, Long> balances) {
        this(currency, balances, Protections.NONE);
    }

    InMemoryLedger(String currency, Map<AccountId, Long> balances, Protections protections) {
        this.currency = currency;
        this.books = new Books(balances, Set.of(), Map.of(), Map.of(), Map.of(), protections);
    }

    static SeatEntry seat(String player, UUID hold) {
        return player == null
                ? new SeatEntry("house:" + hold, null, true, hold)
                : new SeatEntry(player, null, null, hold);
    }

    LedgerEvent deposit(String player, long amount) {
        return pay(Transfer.Kind.DEPOSIT, player, amount);
    }

    LedgerEvent withdraw(String player, long amount) {
        return pay(Transfer.Kind.WITHDRAWAL, player, amount);
    }

    LedgerEvent pay(Transfer.Kind kind, String player, long amount) {
        return apply(FundingDecider.decide(
                books,
                new Payment(IdempotencyClaim.unique(), kind, player, described(), amount, null, null, null),
                STAMP));
    }

    Optional<LedgerEvent> hold(UUID hold, String player, long amount) {
        return HoldDecider.place(
                        books, new HoldWanted(TABLE, hold, player, new Money(currency, amount)), described(), STAMP)
                .map(this::apply);
    }

    Optional<LedgerEvent> release(UUID hold) {
        return HoldDecider.release(books, new HoldUnwanted(TABLE, hold), STAMP).map(this::apply);
    }

    LedgerEvent fund(UUID table, List<SeatEntry> seats, long stake) {
        return apply(HoldDecider.fund(books, table, azar(seats, stake, 0), Instant.EPOCH, Instant.EPOCH));
    }

    Optional<LedgerEvent> giveUp(UUID hold) {
        return HoldDecider.giveUp(books, new HoldUnwanted(TABLE, hold), STAMP).map(this::apply);
    }

    LedgerEvent fund(PrizePool pool) {
        return apply(PrizeDecider.fund(books, TABLE, pool, Instant.EPOCH));
    }

    LedgerEvent payPrizes(PrizePool pool, Map<String, Long> prizes) {
        return apply(PrizeDecider.pay(books, new LobbyEvent.TournamentEnded(TABLE, prizes), pool, STAMP));
    }

    /** Its buy-in is one stake. */
    GameCreated azar(List<SeatEntry> seats, long stake, int rakeBps) {
        Setup azar = Setup.of(Catalogue.find("azar").orElseThrow(), 2, Map.of()).orElseThrow();
        return GameCreated.of(azar, currency, stake, rakeBps, 30, false, seats, null);
    }

    Result<LedgerEvent, String> settle(List<SeatEntry> seats, long stake, int rakeBps, Long... payouts) {
        return new Payout(
                        TABLE,
                        azar(seats, stake, rakeBps),
                        new GameEnded("point", List.of(0), List.of(payouts)),
                        Hash.ZERO)
                .settle(books, SIGNER, STAMP)
                .map(this::apply);
    }

    long available(String player) {
        return books.balance(AccountId.wallet(player, currency));
    }

    long held(String player) {
        return books.balance(AccountId.held(player, currency));
    }

    long balance(Account account) {
        return books.balance(new AccountId(account, null, currency));
    }

    private Currency described() {
        return new Currency(currency, 2, false, null);
    }

    private LedgerEvent apply(LedgerEvent event) {
        books.evolve(event);
        return event;
    }
}
