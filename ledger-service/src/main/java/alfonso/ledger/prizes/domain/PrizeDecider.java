package alfonso.ledger.prizes.domain;

import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.Hold;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.books.domain.TransferDraft;
import alfonso.messages.Ids;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.money.PrizePool;
import alfonso.messages.money.Transfer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Takes a tournament's fees into play, and pays them out. It pays exactly what they held, and only to entrants. */
public final class PrizeDecider {

    private PrizeDecider() {}

    public static UUID transferOf(UUID tournament) {
        return Ids.derive("prizes", tournament.toString());
    }

    /** It leaves out a fee that staff have freed, or whose player has been excluded, since the entry was made. */
    public static LedgerEvent fund(Books books, UUID tournament, PrizePool asked, Instant now) {
        List<PrizePool.Fee> sound = asked.fees().stream()
                .distinct()
                .filter(fee ->
                        isHeld(fee, asked, books) && books.takerOf(fee.hold()).isEmpty())
                .filter(fee ->
                        books.protections().exclusionOf(fee.player(), now).isEmpty())
                .toList();
        return new LedgerEvent.TournamentFunded(tournament, asked.of(sound));
    }

    public static LedgerEvent pay(Books books, LobbyEvent.TournamentEnded ended, PrizePool pool, JournalStamp stamp) {
        return objection(books, ended.prizes(), pool)
                .<LedgerEvent>map(why -> new LedgerEvent.TournamentUnpaid(ended.tournament(), why))
                .orElseGet(() -> new LedgerEvent.TournamentPaid(ended.tournament(), transfer(ended, pool, stamp)));
    }

    private static Optional<String> objection(Books books, Map<String, Long> prizes, PrizePool pool) {
        if (pool.fees().isEmpty() || !pool.fees().stream().allMatch(fee -> isHeld(fee, pool, books))) {
            return Optional.of("its fees are not all held");
        }
        if (!pool.fees().stream().map(PrizePool.Fee::player).toList().containsAll(prizes.keySet())) {
            return Optional.of("a prize is for somebody who has paid no fee");
        }
        boolean addsUp = prizes.values().stream().allMatch(prize -> prize >= 0 && prize <= pool.total())
                && prizes.values().stream().mapToLong(Long::longValue).sum() + pool.rake() == pool.total();
        return addsUp ? Optional.empty() : Optional.of("the prizes and the rake do not add up to the fees");
    }

    private static Transfer transfer(LobbyEvent.TournamentEnded ended, PrizePool pool, JournalStamp stamp) {
        String currency = pool.fee().currency();
        List<Transfer.Entry> entries = new ArrayList<>();
        for (PrizePool.Fee fee : pool.fees()) {
            entries.add(AccountId.held(fee.player(), currency).plus(-pool.fee().amount()));
        }
        ended.prizes().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(prize ->
                        entries.add(AccountId.wallet(prize.getKey(), currency).plus(prize.getValue())));
        entries.add(AccountId.rake(currency).plus(pool.rake()));
        UUID tournament = ended.tournament();
        return new TransferDraft(
                        transferOf(tournament), Transfer.Kind.PRIZES, stamp, currency, tournament, pool.holds())
                .payOut(null, pool.total(), entries);
    }

    private static boolean isHeld(PrizePool.Fee fee, PrizePool pool, Books books) {
        return books.openHold(fee.hold()).equals(Optional.of(new Hold(fee.player(), pool.fee())));
    }
}
