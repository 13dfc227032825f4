package alfonso.lobby;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.lobby.matchmaking.Tickets;
import alfonso.lobby.ratings.Ratings;
import alfonso.lobby.seats.domain.HoldAnswer;
import alfonso.lobby.tables.Tables;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.outbox.BatchPacing;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lobby hears the ledger's answers to its holds, and each game's beginning and end. */
@Singleton
final class LobbyMessageHandler implements MessageHandler {

    private final Tables tables;
    private final Tickets tickets;
    private final Ratings ratings;

    LobbyMessageHandler(Tables tables, Tickets tickets, Ratings ratings) {
        this.tables = tables;
        this.tickets = tickets;
        this.ratings = ratings;
    }

    @Override
    public boolean wants(MessageType type) {
        return type.form() == LedgerEvent.HoldPlaced.class
                || type.form() == LedgerEvent.HoldRefused.class
                || type.name().equals(GameCreated.TYPE)
                || type.name().equals(GameEnded.TYPE);
    }

    @Override
    public Duration gathering() {
        return BatchPacing.UNHURRIED;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        List<HoldAnswer> answers = Stream.concat(
                        Received.only(LedgerEvent.HoldPlaced.class, batch).stream()
                                .map(placed -> HoldAnswer.placed(placed.subject(), placed.hold())),
                        Received.only(LedgerEvent.HoldRefused.class, batch).stream()
                                .map(HoldAnswer::refused))
                .toList();
        List<Event> events =
                Received.only(Logged.class, batch).stream().map(Logged::event).toList();
        Set<UUID> createdGames = gamesWith(GameCreated.class, events);
        tables.hear(answers, createdGames, gamesWith(GameEnded.class, events), transaction);
        tickets.hear(answers, createdGames, transaction);
        ratings.hear(events);
        createdGames.forEach(game -> transaction.publish(new LobbyEvent.TableStarted(game)));
    }

    private static Set<UUID> gamesWith(Class<? extends EventData> type, List<Event> events) {
        return events.stream()
                .filter(event -> type.isInstance(event.data()))
                .map(Event::game)
                .collect(Collectors.toSet());
    }
}
