package alfonso.chaos.history;

import alfonso.local.stack.Service;
import alfonso.messages.money.Transfer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that a run's clients did and were told, and what they found afterwards. The checks read nothing else.
 *
 * @param names by player, the last name that the lobby acknowledged
 * @param streamed the lines that each game's stream delivered, over all its connections
 * @param mishaps what no sound system does to a good client: an answer that the API has no place for, or none at all
 */
public record RunHistory(
        List<InjectedFault> strikes,
        List<Wait> waits,
        List<Input> inputs,
        List<Payment> payments,
        Map<String, String> names,
        Map<UUID, List<String>> streamed,
        List<Junk> junk,
        List<Mishap> mishaps,
        FinalState finalState) {

    /**
     * A fault.
     *
     * @param at its first signal
     * @param felt a little after its last, when every game and call that it holds up has run into it
     */
    public record InjectedFault(Fault fault, String target, Instant at, Instant felt) {

        public boolean overlaps(Instant from, Instant to) {
            return !to.isBefore(at) && !from.isAfter(felt);
        }
    }

    /**
     * A call from its first try to its final answer, or a game from one move to the next.
     *
     * @param tries how often the call was sent; 0 for a game
     */
    public record Wait(String what, Instant from, Instant to, int tries) {}

    /**
     * An action, or the revealing of a seed, with its final answer.
     *
     * @param event the line with which it was acknowledged; absent if it was refused
     */
    public record Input(
            UUID game,
            String player,
            String action,
            @Nullable String event) {

        /** Stands in the place of an action. */
        public static final String SEED = "(seed)";
    }

    /**
     * A deposit or a withdrawal, with its final answer. No two have the same amount, so the journal shows which is which.
     *
     * @param transfer the id with which it was acknowledged; absent if it was refused
     */
    public record Payment(
            Transfer.Kind kind,
            String player,
            long amount,
            @Nullable UUID transfer) {}

    public record Place(String topic, int partition, long offset) {}

    /** An unreadable message, the services that had to park it, and those that did. */
    public record Junk(Place place, Set<Service> readers, Set<Service> parkedBy) {}

    public record Mishap(Instant at, String what) {}
}
