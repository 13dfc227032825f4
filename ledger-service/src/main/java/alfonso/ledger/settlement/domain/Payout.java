package alfonso.ledger.settlement.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Result;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.Hold;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.books.domain.TransferDraft;
import alfonso.messages.Ids;
import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import alfonso.messages.money.Transfer.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * A game that has ended and is to be paid. The ledger takes nobody's word for it: settlement spends exactly the holds
 * that the seats name, and pays out exactly what they held.
 *
 * @param after the hash of {@code game.ended}
 */
public record Payout(UUID game, GameCreated terms, GameEnded result, Hash after) {

    public List<UUID> holds() {
        return holdsOf(terms);
    }

    public static List<UUID> holdsOf(GameCreated terms) {
        return terms.seats().stream()
                .map(SeatEntry::hold)
                .filter(Objects::nonNull)
                .toList();
    }

    public Result<LedgerEvent, String> settle(Books books, Signer signer, JournalStamp stamp) {
        Optional<String> objection = objection(books);
        if (objection.isPresent()) {
            return Result.refused("game " + game + " cannot be settled: " + objection.get());
        }
        Settlement settlement = Settlement.of(terms.buyIn(), terms.rakeBps(), result.payouts());
        List<Entry> entries = new ArrayList<>();
        for (int seat = 0; seat < terms.seats().size(); seat++) {
            String player = buyInOf(terms.seats().get(seat)).player();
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
        return Result.ok(new LedgerEvent.Settled(
                game, signer.settle(game, settlement, after), draft.payOut(game, pot(), entries)));
    }

    private Optional<String> objection(Books books) {
        List<SeatEntry> seats = terms.seats();
        if (Set.copyOf(holds()).size() != seats.size()) {
            return Optional.of("each seat must name a hold of its own");
        }
        for (SeatEntry seat : seats) {
            if (!books.openHold(Objects.requireNonNull(seat.hold())).equals(Optional.of(buyInOf(seat)))) {
                return Optional.of("hold %s is not an open buy-in of %s".formatted(seat.hold(), seat.player()));
            }
        }
        List<Long> payouts = result.payouts();
        boolean addsUp = payouts.size() == seats.size()
                && payouts.stream().allMatch(payout -> payout >= 0 && payout <= pot())
                && payouts.stream().mapToLong(Long::longValue).sum() == pot();
        return addsUp ? Optional.empty() : Optional.of("the payouts do not add up to the buy-ins");
    }

    private Hold buyInOf(SeatEntry seat) {
        return new Hold(seat.isBot() ? null : seat.player(), new Money(terms.currency(), terms.buyIn()));
    }

    private long pot() {
        return terms.buyIn() * terms.seats().size();
    }
}
