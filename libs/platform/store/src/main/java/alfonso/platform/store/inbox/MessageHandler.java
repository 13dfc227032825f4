package alfonso.platform.store.inbox;

import alfonso.messages.MessageType;
import alfonso.platform.store.transaction.Transaction;
import java.time.Duration;
import java.util.List;

/** What a service does with the messages that reach it. Each service has one. */
public interface MessageHandler {

    /** Messages of other types are passed over unread. */
    boolean wants(MessageType type);

    /** For how long a batch may gather while the service is busy. */
    default Duration gathering() {
        return Duration.ZERO;
    }

    /** For how long one gathers even while it is not. */
    default Duration leastGathering() {
        return Duration.ZERO;
    }

    /** For how long reading rests after messages that were not wanted, so that a stream of them costs few fetches. */
    default Duration restAfterUnwanted() {
        return Duration.ZERO;
    }

    /**
     * Acts on a batch, which is never empty. Each offset commits once, but its writer may have sent a message twice, so
     * a repeat must change nothing. An exception parks the message that causes it.
     */
    void receive(List<Received> batch, Transaction transaction);
}
