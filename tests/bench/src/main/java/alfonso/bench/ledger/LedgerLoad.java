package alfonso.bench.ledger;

import alfonso.messages.Envelope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Takes a number of tables through the ledger, from an idle ledger to an idle one. A game is created once its holds are
 * placed, and ends once enough others have begun. Each settlement lets a new table open.
 */
final class LedgerLoad {
    /** Tables that are open at once: those that wait for the ledger, and the games in play. */
    private static final int OPEN = 2_000;

    private static final int IN_PLAY = 500;

    /** Sends messages to the ledger, and returns its next events. */
    interface Exchange extends Function<List<ProducerRecord<String, String>>, List<Envelope>> {}

    /** A table's messages are written out beforehand, since this driver shares the machine with the ledger. */
    private static final class Script {
        private final ScriptedTable table;
        private final List<ProducerRecord<String, String>> holds;
        private final ProducerRecord<String, String> created;
        private final ProducerRecord<String, String> ended;
        private int holdsPlaced;

        Script(ScriptedTable table) {
            this.table = table;
            holds = table.holds().stream().map(LedgerTopics::recordOf).toList();
            created = LedgerTopics.recordOf(table.created());
            ended = LedgerTopics.recordOf(table.ended());
        }
    }

    private final Deque<Script> unopened = new ArrayDeque<>();
    private final Deque<Script> inPlay = new ArrayDeque<>();

    /** By the key of the ledger's event that it waits for. */
    private final Map<String, Script> waiting = new HashMap<>();

    private final List<ProducerRecord<String, String>> outgoing = new ArrayList<>();
    private final List<Envelope> settlements = new ArrayList<>();
    private final int size;

    LedgerLoad(List<ScriptedTable> tables) {
        tables.forEach(table -> unopened.add(new Script(table)));
        size = tables.size();
    }

    /** A transfer counts once its event has been read from Kafka. */
    double transfersPerSecond(Exchange ledger) {
        long start = System.nanoTime();
        for (int table = 0; table < OPEN; table++) {
            openNext();
        }
        while (settlements.size() < size) {
            while (inPlay.size() > (unopened.isEmpty() ? 0 : IN_PLAY)) {
                end(inPlay.remove());
            }
            List<Envelope> events = ledger.apply(List.copyOf(outgoing));
            outgoing.clear();
            events.forEach(this::hear);
        }
        return 1e9 * size * ScriptedTable.TRANSFERS / (System.nanoTime() - start);
    }

    List<Envelope> settlements() {
        return settlements;
    }

    private void openNext() {
        Script script = unopened.poll();
        if (script != null) {
            script.table.holds().forEach(wanted -> waiting.put(wanted.hold().toString(), script));
            outgoing.addAll(script.holds);
        }
    }

    private void end(Script script) {
        waiting.put(script.table.id().toString(), script);
        outgoing.add(script.ended);
    }

    private void hear(Envelope event) {
        Script script = waiting.remove(event.key());
        if (script == null) {
            // Delivery is at least once.
            return;
        }
        switch (event.type()) {
            case "hold.placed" -> {
                if (++script.holdsPlaced == script.holds.size()) {
                    outgoing.add(script.created);
                    inPlay.add(script);
                }
            }
            case "game.settled" -> {
                settlements.add(event);
                openNext();
            }
            default -> throw new IllegalStateException("the ledger answered " + event.type() + ": " + event.payload());
        }
    }
}
