package alfonso.gateway.updates;

import alfonso.gateway.calls.Subscribers;
import alfonso.messages.GameUpdate;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Message;
import alfonso.messages.MessageType;
import alfonso.messages.Topic;
import alfonso.platform.kafka.Records;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;

/** Passes the news from Kafka to this gateway's waiting calls and open streams. */
@ApplicationScoped
public class UpdateDispatcher {

    private static final Logger LOG = Logger.getLogger(UpdateDispatcher.class);

    private final Subscribers<GameUpdate> games = new Subscribers<>();
    private final Subscribers<RefreshHint> players = new Subscribers<>();
    private final Subscribers<LobbyEvent.TournamentChanged> tournaments = new Subscribers<>();
    private final Map<Integer, Long> lastNewsNanos = new ConcurrentHashMap<>();

    /** Whether there has lately been news of a game in that partition. */
    public boolean hasHeardOf(int partition, Duration within) {
        Long heard = lastNewsNanos.get(partition);
        return heard != null && System.nanoTime() - heard < within.toNanos();
    }

    /** Has every stream read its log again, since news of it may have been lost. */
    void refreshStreams() {
        games.subjects().forEach(game -> games.tell(game, new GameUpdate.DeadlineMoved(UUID.fromString(game))));
    }

    public Runnable watchGame(UUID game, Consumer<GameUpdate> listener) {
        return games.join(game.toString(), listener);
    }

    public int watchersOf(UUID game) {
        return games.count(game.toString());
    }

    public Runnable watchPlayer(String player, Consumer<RefreshHint> listener) {
        return players.join(player, listener);
    }

    public Runnable watchTournament(UUID id, Consumer<LobbyEvent.TournamentChanged> listener) {
        return tournaments.join(id.toString(), listener);
    }

    @Incoming("updates")
    @NonBlocking
    void consume(ConsumerRecords<String, String> records) {
        records.partitions().stream()
                .filter(source -> source.topic().equals(Topic.GAME_UPDATES.id()))
                .forEach(source -> lastNewsNanos.put(source.partition(), System.nanoTime()));
        for (ConsumerRecord<String, String> record : records) {
            if (record.key() != null && isWanted(record)) {
                pass(record);
            }
        }
    }

    /** Most news is for nobody here, and is never parsed. */
    private boolean isWanted(ConsumerRecord<String, String> record) {
        return games.caresAbout(record.key())
                || tournaments.caresAbout(record.key())
                || (!players.isEmpty()
                        && MessageType.find(
                                        record.topic(), Records.envelope(record).type())
                                .filter(type -> RefreshHint.mayFollow(type.form()))
                                .isPresent());
    }

    private void pass(ConsumerRecord<String, String> record) {
        try {
            Message message = Records.envelope(record).open();
            if (message instanceof GameUpdate update) {
                games.tell(record.key(), update);
            } else if (message instanceof LobbyEvent.TournamentChanged change) {
                tournaments.tell(record.key(), change);
            }
            RefreshHint.from(message).forEach(hint -> players.tell(hint.player(), hint));
        } catch (RuntimeException unreadable) {
            // Nothing is stored here: a call that misses its answer is retried, and a stream notices the gap.
            LOG.warnf(
                    "Passing over %s-%d, offset %d: %s",
                    record.topic(), record.partition(), record.offset(), unreadable);
        }
    }
}
