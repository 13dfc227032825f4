package alfonso.platform.store.recovery;

import alfonso.messages.Topic;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Transaction;
import java.util.List;

/** Puts back into a service's database what its own topic shows that it once held. */
public interface Restorer {

    Topic topic();

    /** Stores the messages that are missing, and tells how many were. They are in order within a key only. */
    int restore(List<Received> batch, Transaction transaction);

    /** Called once, after the last batch, if any message was missing. */
    default void finish(Transaction transaction) {}

    /** Topics that the service reads whose backlog must not be acted on a second time. */
    default List<Topic> spentInputs() {
        return List.of();
    }
}
