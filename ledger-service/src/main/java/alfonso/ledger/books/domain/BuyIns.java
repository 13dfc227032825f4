package alfonso.ledger.books.domain;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.messages.money.Money;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** What a game's seats must have in the books. */
public final class BuyIns {

    private BuyIns() {}

    public static List<UUID> holdsOf(GameCreated terms) {
        return terms.playedForChips()
                ? List.of()
                : terms.seats().stream()
                        .map(SeatEntry::hold)
                        .filter(Objects::nonNull)
                        .toList();
    }

    public static Hold of(SeatEntry seat, GameCreated terms) {
        return new Hold(seat.isBot() ? null : seat.player(), new Money(terms.currency(), terms.buyIn()));
    }

    /** Whether the hold that the seat names is open, and is that seat's buy-in. */
    public static boolean isHeld(SeatEntry seat, GameCreated terms, Books books) {
        return Optional.ofNullable(seat.hold()).flatMap(books::openHold).equals(Optional.of(of(seat, terms)));
    }

    /** Why these holds cannot pay for the game. */
    public static Optional<String> objection(GameCreated terms, Books books) {
        if (Set.copyOf(holdsOf(terms)).size() != terms.seats().size()) {
            return Optional.of("each seat must name a hold of its own");
        }
        return terms.seats().stream()
                .filter(seat -> !isHeld(seat, terms, books))
                .findFirst()
                .map(seat -> "hold %s is not an open buy-in of %s".formatted(seat.hold(), seat.player()));
    }
}
