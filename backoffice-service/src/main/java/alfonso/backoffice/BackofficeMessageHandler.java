package alfonso.backoffice;

import alfonso.backoffice.activity.ActivityLine;
import alfonso.backoffice.events.domain.FeedEvents;
import alfonso.backoffice.feeds.Feeds;
import alfonso.backoffice.games.GameFactsStore;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.PlayerActed;
import alfonso.messages.FeedEntry;
import alfonso.messages.FeedEvent;
import alfonso.messages.LedgerEvent;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.messages.Notice;
import alfonso.messages.Topic;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.outbox.BatchPacing;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The back office follows the logs, the books and the other services' notices, and answers none of them. */
@Singleton
final class BackofficeMessageHandler implements MessageHandler {
    private static final Set<String> LOGGED =
            Set.of(GameCreated.TYPE, PlayerActed.TYPE, GameEnded.TYPE, GameSettled.TYPE);

    private final GameFactsStore games;
    private final Feeds feeds;

    BackofficeMessageHandler(GameFactsStore games, Feeds feeds) {
        this.games = games;
        this.feeds = feeds;
    }

    @Override
    public boolean wants(MessageType type) {
        return type.topic().carriesNotices()
                || type.topic() == Topic.LEDGER_EVENTS
                || (type.topic() == Topic.GAME_EVENTS && LOGGED.contains(type.name()));
    }

    /** It hears of every move and nobody waits for it, so it keeps its commits few. */
    @Override
    public Duration leastGathering() {
        return Duration.ofMillis(400);
    }

    @Override
    public Duration restAfterUnwanted() {
        return BatchPacing.UNHURRIED;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        // The feeds' lock comes first, so that two replicas cannot wait for each other's games.
        feeds.lock();
        List<FeedEvent> events = new ArrayList<>();
        games.follow(
                Received.only(Logged.class, batch).stream().map(Logged::event).toList(),
                (event, facts) -> FeedEvents.of(event, facts).ifPresent(events::add));
        List<LedgerEvent> booked = Received.only(LedgerEvent.class, batch);
        Received.only(LedgerEvent.TournamentFunded.class, batch).forEach(games::notePool);
        games.noteSettlements(
                booked.stream().flatMap(event -> event.movement().stream()).toList());
        booked.forEach(event -> FeedEvents.of(event).ifPresent(events::add));
        Received.only(Notice.EventReported.class, batch).forEach(notice -> events.add(notice.event()));
        feeds.append(
                Stream.concat(
                                events.stream()
                                        .map(event -> new Feeds.Draft(
                                                event.id(),
                                                FeedEntry.Feed.EVENTS,
                                                event.timestamp(),
                                                event.type().toString(),
                                                event)),
                                Received.only(Notice.StaffActed.class, batch).stream()
                                        .map(ActivityLine::draftOf))
                        .sorted(Comparator.comparing(Feeds.Draft::at))
                        .toList(),
                transaction);
    }
}
