package alfonso.platform.store.recovery;

import alfonso.messages.Envelope;
import alfonso.messages.Topic;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Transaction;
import java.util.List;
import java.util.function.Consumer;

/** Rebuilds a service's database from its permanent topic, and that topic from the database. */
public interface Restorer {

    Topic topic();

    /** Stores the messages that are missing, and tells how many were. They are in order within a key only. */
    int restore(List<Received> batch, Transaction transaction);

    /** Called once, after the last batch, if any message was missing. */
    default void finish() {}

    /** Hands over messages from which all of the database can be restored, a page at a time and each key's in order. */
    void republish(Consumer<List<Envelope>> topic);

    /** Topics that the service reads whose backlog must not be acted on a second time. */
    default List<Topic> spentInputs() {
        return List.of();
    }
}
