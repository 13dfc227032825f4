package alfonso.ledger.settlement.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Result;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.BuyIns;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.books.domain.TransferDraft;
import alfonso.messages.Ids;
import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import alfonso.messages.money.Transfer.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A game that has ended and is to be paid. The ledger takes nobody's word for it: settlement spends exactly the holds
 * that the seats name, and pays out exactly what they held.
 *
 * @param after the hash of {@code game.ended}
 */
public record Payout(UUID game, GameCreated terms, GameEnded result, Hash after) {

    public static Payout of(GameCreated terms, Event ending) {
        return new Payout(ending.game(), terms, (GameEnded) ending.data(), ending.hash());
    }

    public List<UUID> holds() {
        return BuyIns.holdsOf(terms);
    }

    public Result<LedgerEvent, String> settle(Books books, Signer signer, JournalStamp stamp) {
        if (terms.playedForChips()) {
            return Result.ok(new LedgerEvent.SettlementSigned(game, statement(signer)));
        }
        return BuyIns.objection(terms, books)
                .or(this::objectionToPayouts)
                .map(Result::<LedgerEvent, String>refused)
                .orElseGet(() -> Result.ok(new LedgerEvent.Settled(game, statement(signer), transfer(stamp))));
    }

    /** Signs anew for a settlement whose signature was not kept, if it is the one that this result calls for. */
    public Optional<LedgerEvent> restate(Transfer booked, Signer signer) {
        return objectionToPayouts().isEmpty()
                        && transfer(new JournalStamp(booked.position(), booked.at()))
                                .equals(booked)
                ? Optional.of(new LedgerEvent.Settled(game, statement(signer), booked))
                : Optional.empty();
    }

    /** Whether it gives each seat its buy-in back, which needs no other seat's money. */
    public boolean isRefund() {
        return result.cancelled() && result.equals(GameEnded.refund(result.reason(), terms));
    }

    public GameSettled statement(Signer signer) {
        return signer.settle(game, settlement(), after);
    }

    private Settlement settlement() {
        return Settlement.of(terms.buyIn(), terms.rakeBps(), result.payouts());
    }

    private Transfer transfer(JournalStamp stamp) {
        Settlement settlement = settlement();
        List<Entry> entries = new ArrayList<>();
        for (int seat = 0; seat < terms.seats().size(); seat++) {
            String player = BuyIns.of(terms.seats().get(seat), terms).player();
            entries.add(AccountId.held(player, terms.currency()).plus(-terms.buyIn()));
            entries.add(AccountId.wallet(player, terms.currency())
                    .plus(settlement.paid().get(seat)));
        }
        entries.add(new Entry(Account.RAKE, null, settlement.rake()));
        TransferDraft draft = new TransferDraft(
                Ids.derive("settlement", game.toString()),
                Transfer.Kind.SETTLEMENT,
                stamp,
                terms.currency(),
                null,
                holds());
        return draft.payOut(game, pot(), entries);
    }

    private Optional<String> objectionToPayouts() {
        List<Long> payouts = result.payouts();
        boolean addsUp = payouts.size() == terms.seats().size()
                && payouts.stream().allMatch(payout -> payout >= 0 && payout <= pot())
                && payouts.stream().mapToLong(Long::longValue).sum() == pot();
        return addsUp ? Optional.empty() : Optional.of("the payouts do not add up to the buy-ins");
    }

    private long pot() {
        return terms.buyIn() * terms.seats().size();
    }
}
