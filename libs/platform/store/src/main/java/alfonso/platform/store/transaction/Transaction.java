package alfonso.platform.store.transaction;

import alfonso.messages.Message;
import alfonso.platform.store.sql.Write;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a piece of work does besides changing rows. None of it happens unless the rows commit. */
public final class Transaction {

    private final List<Message> messages = new ArrayList<>();
    private final List<Runnable> finalSteps = new ArrayList<>();
    private final List<Write> lastWrites = new ArrayList<>();
    private final List<Runnable> followUps = new ArrayList<>();
    private final Map<String, String> traceparents = new HashMap<>();

    /** The time as logs and answers show it. Read it after taking locks, so that it follows their order. */
    public Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS);
    }

    /** For changes of which the later must have the later time, whatever the replicas' clocks say. */
    public Instant nowAfter(Instant last) {
        Instant now = now();
        return now.isAfter(last) ? now : last.plusMillis(1);
    }

    /** Messages of one key leave in the order of their commits, provided that their writers lock that key's row. */
    public void publish(Message message) {
        messages.add(message);
    }

    /** For what must wait until the rest of the work is done. */
    public void beforeCommit(Runnable step) {
        finalSteps.add(step);
    }

    /** For what the work will not read again. All such writes and the messages take one round trip together. */
    public void writeLast(Write write) {
        lastWrites.add(write);
    }

    /** For what a crash may lose: caches and wake-ups. */
    public void afterCommit(Runnable followUp) {
        followUps.add(followUp);
    }

    /** Each message that this transaction publishes joins the trace of its key. */
    public void continueTraces(Map<String, String> traceparentsByKey) {
        traceparents.putAll(traceparentsByKey);
    }

    Map<String, String> traceparents() {
        return traceparents;
    }

    List<Message> messages() {
        return messages;
    }

    List<Runnable> finalSteps() {
        return finalSteps;
    }

    List<Write> lastWrites() {
        return lastWrites;
    }

    List<Runnable> followUps() {
        return followUps;
    }
}
