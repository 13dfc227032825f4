package alfonso.gateway.updates;

import alfonso.gateway.calls.Subscribers;
import alfonso.messages.GameUpdate;
import alfonso.messages.Message;
import alfonso.platform.kafka.Records;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.UUID;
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

    public Runnable watchGame(UUID game, Consumer<GameUpdate> listener) {
        return games.join(game.toString(), listener);
    }

    public Runnable watchPlayer(String player, Consumer<RefreshHint> listener) {
        return players.join(player, listener);
    }

    @Incoming("updates")
    @NonBlocking
    void consume(ConsumerRecords<String, String> records) {
        for (ConsumerRecord<String, String> record : records) {
            if (record.key() != null && (games.caresAbout(record.key()) || !players.isEmpty())) {
                pass(record);
            }
        }
    }

    private void pass(ConsumerRecord<String, String> record) {
        try {
            Message message = Records.envelope(record).open();
            if (message instanceof GameUpdate update) {
                games.tell(record.key(), update);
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
