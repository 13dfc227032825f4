package alfonso.ledger.holds.domain;

import alfonso.gamelog.event.GameCreated;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.BuyIns;
import alfonso.ledger.books.domain.Hold;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.books.domain.TransferDraft;
import alfonso.messages.Ids;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.HoldPlaced;
import alfonso.messages.LedgerEvent.HoldRefused;
import alfonso.messages.LedgerEvent.HoldReleased;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Limit;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer.Kind;
import alfonso.messages.problems.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Decides on setting buy-ins aside, committing them to a game and giving them back. A repeated request decides nothing. */
public final class HoldDecider {

    private HoldDecider() {}

    public static Optional<LedgerEvent> place(Books books, HoldWanted wanted, Currency currency, JournalStamp stamp) {
        if (books.knows(wanted.hold())) {
            return Optional.empty();
        }
        Money buyIn = wanted.buyIn();
        Optional<Problem> refusal = books.protections()
                .objection(wanted.player(), Limit.Kind.LOSS, currency, buyIn.amount(), stamp.at())
                .or(() -> books.shortfall("the buy-in", wanted.player(), currency, buyIn.amount()));
        if (refusal.isPresent()) {
            return Optional.of(HoldRefused.of(wanted.hold(), wanted.subject(), refusal.get()));
        }
        AccountId wallet = AccountId.wallet(wanted.player(), buyIn.currency());
        AccountId held = AccountId.held(wanted.player(), buyIn.currency());
        TransferDraft draft = draft(Kind.HOLD, "hold", wanted.hold(), wanted.subject(), buyIn, stamp);
        return Optional.of(new HoldPlaced(
                wanted.hold(), wanted.subject(), draft.move(wanted.player(), wallet, held, buyIn.amount())));
    }

    /**
     * A game begins only with holds that are sound and that no other game has, so its settlement cannot fail for them. Nor does
     * it begin with a player who has been excluded since sitting down.
     */
    public static LedgerEvent fund(Books books, UUID table, GameCreated terms, Instant reservedAt, Instant now) {
        if (terms.playedForChips()) {
            return new LedgerEvent.TableFunded(table, terms, reservedAt);
        }
        return BuyIns.objection(terms, books)
                .or(() -> BuyIns.holdsOf(terms).stream()
                        .filter(hold -> !books.takerOf(hold).orElse(table).equals(table))
                        .findFirst()
                        .map(hold -> "hold " + hold + " is in another game"))
                .or(() -> terms.seats().stream()
                        .flatMap(seat -> books.protections().exclusionOf(seat.player(), now).stream())
                        .findFirst()
                        .map(Problem::detail))
                .<LedgerEvent>map(why -> new LedgerEvent.TableUnfunded(table, why))
                .orElseGet(() -> new LedgerEvent.TableFunded(table, terms, reservedAt));
    }

    /** For the lobby, which alone can call a tournament off. */
    public static Optional<LedgerEvent> giveUp(Books books, HoldUnwanted unwanted, JournalStamp stamp) {
        return books.tournamentOf(unwanted.hold()).equals(Optional.of(unwanted.subject()))
                ? books.openHold(unwanted.hold()).map(hold -> released(hold, unwanted, stamp))
                : release(books, unwanted, stamp);
    }

    /** A game in play keeps its holds, and so does a tournament. */
    public static Optional<LedgerEvent> release(Books books, HoldUnwanted unwanted, JournalStamp stamp) {
        if (!books.knows(unwanted.hold())) {
            // Refused ahead of time, so that a request that comes late cannot leave a hold behind.
            return Optional.of(
                    new HoldRefused(unwanted.hold(), unwanted.subject(), null, "the seat was given up", null));
        }
        return books.openHold(unwanted.hold())
                .filter(hold -> books.takerOf(unwanted.hold()).isEmpty())
                .map(hold -> released(hold, unwanted, stamp));
    }

    private static LedgerEvent released(Hold hold, HoldUnwanted unwanted, JournalStamp stamp) {
        Money buyIn = hold.money();
        AccountId wallet = AccountId.wallet(hold.player(), buyIn.currency());
        AccountId held = AccountId.held(hold.player(), buyIn.currency());
        TransferDraft draft = draft(Kind.RELEASE, "release", unwanted.hold(), unwanted.subject(), buyIn, stamp);
        return new HoldReleased(unwanted.hold(), draft.move(hold.player(), held, wallet, buyIn.amount()));
    }

    private static TransferDraft draft(
            Kind kind, String purpose, UUID hold, UUID subject, Money buyIn, JournalStamp stamp) {
        return new TransferDraft(
                Ids.derive(purpose, hold.toString()), kind, stamp, buyIn.currency(), subject, List.of(hold));
    }
}
