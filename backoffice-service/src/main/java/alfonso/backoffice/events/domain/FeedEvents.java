package alfonso.backoffice.events.domain;

import static java.util.Objects.requireNonNull;

import alfonso.backoffice.games.domain.GameFacts;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.games.Options;
import alfonso.messages.FeedEvent;
import alfonso.messages.LedgerEvent;
import alfonso.messages.feeds.EventType;
import alfonso.messages.feeds.PlayerChange;
import alfonso.messages.json.Json;
import alfonso.messages.money.Exclusion;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The events that follow from the logs and the books. Each has the same id however often it is worked out. A settlement's
 * also follows from its outcome: a game that is voided after a restore must not pass for the win that was lost with it.
 */
public final class FeedEvents {
    /** @param paid absent until the game is settled */
    private record Seat(
            String player, @Nullable Boolean bot, @Nullable Long paid) {}

    private record Game(
            UUID game,
            String rules,
            Options options,
            String currency,
            long stake,
            long buyIn,
            List<Seat> seats,
            @Nullable GameEnded result,
            @Nullable Long rake,
            @Nullable UUID tournament) {}

    private FeedEvents() {}

    /** {@code facts} have taken the event in. */
    public static Optional<FeedEvent> of(Event event, GameFacts facts) {
        if (event.data() instanceof GameCreated) {
            return Optional.of(
                    FeedEvent.about(event.game(), EventType.GAME_STARTED, event.at(), game(event.game(), facts, null)));
        }
        return event.data() instanceof GameSettled settled
                ? Optional.of(FeedEvent.about(
                        event.game() + " " + Json.write(requireNonNull(facts.result())),
                        EventType.GAME_SETTLED,
                        event.at(),
                        game(event.game(), facts, settled)))
                : Optional.empty();
    }

    public static Optional<FeedEvent> of(LedgerEvent event) {
        if (event instanceof LedgerEvent.Excluded excluded) {
            Exclusion exclusion = excluded.exclusion();
            return Optional.of(FeedEvent.about(
                    excluded.id(),
                    EventType.PLAYER_CHANGED,
                    exclusion.since(),
                    new PlayerChange(exclusion.player(), PlayerChange.Kind.EXCLUDED, exclusion.until(), null, null)));
        }
        return event.movement()
                .map(transfer -> FeedEvent.about(
                        transfer.id() + " " + Json.write(transfer.entries()),
                        EventType.TRANSFER_POSTED,
                        transfer.at(),
                        transfer));
    }

    private static Game game(UUID id, GameFacts facts, @Nullable GameSettled settled) {
        GameCreated terms = facts.terms();
        List<Seat> seats = IntStream.range(0, terms.seats().size())
                .mapToObj(seat -> new Seat(
                        terms.seats().get(seat).player(),
                        terms.seats().get(seat).bot(),
                        settled == null ? null : settled.paid().get(seat)))
                .toList();
        return new Game(
                id,
                terms.rules(),
                terms.options(),
                terms.currency(),
                terms.stake(),
                terms.buyIn(),
                seats,
                facts.result(),
                settled == null ? null : settled.rake(),
                terms.tournament() == null ? null : terms.tournament().id());
    }
}
