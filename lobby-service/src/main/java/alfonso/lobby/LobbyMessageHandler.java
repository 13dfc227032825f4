package alfonso.lobby;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.lobby.matchmaking.Tickets;
import alfonso.lobby.players.PlayerFollowUps;
import alfonso.lobby.ratings.Ratings;
import alfonso.lobby.seats.HoldOwners;
import alfonso.lobby.seats.domain.HoldAnswer;
import alfonso.lobby.seats.domain.LedgerNews;
import alfonso.lobby.tables.Tables;
import alfonso.lobby.tournaments.Tournaments;
import alfonso.messages.GameReminder;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerQuery;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.outbox.BatchPacing;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lobby hears the ledger's answers and questions, and each game's beginning, seeds and end. */
@Singleton
final class LobbyMessageHandler implements MessageHandler {

    private static final Set<String> LOGGED = Set.of(GameCreated.TYPE, SeedRevealed.TYPE, GameEnded.TYPE);
    private static final Set<Class<?>> FORMS = Set.of(
            LedgerEvent.HoldPlaced.class,
            LedgerEvent.HoldRefused.class,
            LedgerEvent.HoldReleased.class,
            LedgerEvent.TableUnfunded.class,
            LedgerEvent.Settled.class,
            LedgerEvent.Excluded.class,
            LedgerEvent.TournamentFunded.class,
            LedgerEvent.TournamentPaid.class,
            LedgerEvent.TournamentUnpaid.class,
            LedgerQuery.HoldQueried.class,
            GameReminder.class);

    private final Tables tables;
    private final Tournaments tournaments;
    private final Tickets tickets;
    private final Ratings ratings;
    private final HoldOwners owners;
    private final PlayerFollowUps players;

    LobbyMessageHandler(
            Tables tables,
            Tournaments tournaments,
            Tickets tickets,
            Ratings ratings,
            HoldOwners owners,
            PlayerFollowUps players) {
        this.tables = tables;
        this.tournaments = tournaments;
        this.tickets = tickets;
        this.ratings = ratings;
        this.owners = owners;
        this.players = players;
    }

    @Override
    public boolean wants(MessageType type) {
        return FORMS.contains(type.form()) || LOGGED.contains(type.name());
    }

    @Override
    public Duration gathering() {
        return BatchPacing.UNHURRIED;
    }

    @Override
    public Duration restAfterUnwanted() {
        return BatchPacing.BRIEF_REST;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        List<Event> events = Stream.concat(
                        Received.only(Logged.class, batch).stream().map(Logged::event),
                        Received.only(GameReminder.class, batch).stream()
                                .filter(reminder -> reminder.awaited().contains(LobbyEvent.TableStarted.TYPE))
                                .map(reminder -> reminder.events().get(0)))
                .toList();
        Set<UUID> begun = gamesWith(GameCreated.class, events);
        Set<UUID> ended = gamesWith(GameEnded.class, events);
        begun.forEach(game -> transaction.publish(new LobbyEvent.TableStarted(game)));
        // A settlement shows both, should the log's own word have been discarded.
        Received.only(LedgerEvent.Settled.class, batch).forEach(settled -> {
            begun.add(settled.game());
            ended.add(settled.game());
        });
        players.hear(Received.only(LedgerEvent.Excluded.class, batch));
        LedgerNews news = newsIn(batch);
        tables.hear(news, begun, ended, transaction);
        tickets.hear(news, begun, transaction);
        tournaments.hear(Received.only(LedgerEvent.class, batch), events, transaction);
        ratings.hear(events);
        owners.answer(Received.only(LedgerQuery.HoldQueried.class, batch), transaction);
    }

    private static LedgerNews newsIn(List<Received> batch) {
        Map<UUID, UUID> released = new HashMap<>();
        Received.only(LedgerEvent.HoldReleased.class, batch)
                .forEach(release -> released.put(
                        release.hold(), requireNonNull(release.transfer().subject())));
        return new LedgerNews(
                Stream.concat(
                                Received.only(LedgerEvent.HoldPlaced.class, batch).stream()
                                        .map(placed -> HoldAnswer.placed(placed.subject(), placed.hold())),
                                Received.only(LedgerEvent.HoldRefused.class, batch).stream()
                                        .map(HoldAnswer::refused))
                        .toList(),
                released,
                Received.only(LedgerEvent.TableUnfunded.class, batch).stream()
                        .map(LedgerEvent.TableUnfunded::table)
                        .collect(Collectors.toSet()));
    }

    private static Set<UUID> gamesWith(Class<? extends EventData> type, List<Event> events) {
        return events.stream()
                .filter(event -> type.isInstance(event.data()))
                .map(Event::game)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
