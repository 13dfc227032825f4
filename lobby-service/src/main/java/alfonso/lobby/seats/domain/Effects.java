package alfonso.lobby.seats.domain;

import alfonso.messages.LobbyEvent;
import alfonso.messages.problems.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What must commit with a decision: its messages, and the answers to calls that were waiting for it. */
public final class Effects {

    /** A call that is answered with its table or ticket, which it may have {@code created}. Staff have no {@code player}. */
    public record Grant(UUID call, @Nullable String player, UUID subject, boolean created) {}

    private final List<LobbyEvent> events = new ArrayList<>();
    private final List<Grant> grants = new ArrayList<>();
    private final Map<UUID, Problem> refusals = new LinkedHashMap<>();
    private final List<UUID> abandoned = new ArrayList<>();

    public List<LobbyEvent> events() {
        return List.copyOf(events);
    }

    public List<Grant> grants() {
        return List.copyOf(grants);
    }

    /** By call. */
    public Map<UUID, Problem> refusals() {
        return Map.copyOf(refusals);
    }

    /** Calls that came to nothing through no fault of theirs, so that a retry may start afresh. */
    public List<UUID> abandoned() {
        return List.copyOf(abandoned);
    }

    public void publish(LobbyEvent event) {
        events.add(event);
    }

    public void grant(@Nullable UUID call, @Nullable String player, UUID subject, boolean created) {
        if (call != null) {
            grants.add(new Grant(call, player, subject, created));
        }
    }

    public void refuse(@Nullable UUID call, Problem problem) {
        if (call != null) {
            refusals.put(call, problem);
        }
    }

    public void abandon(@Nullable UUID call) {
        if (call != null) {
            abandoned.add(call);
        }
    }
}
