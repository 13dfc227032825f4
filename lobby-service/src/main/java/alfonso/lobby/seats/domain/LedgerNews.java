package alfonso.lobby.seats.domain;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * What a batch of messages says about tables and tickets.
 *
 * @param released by hold, the table or ticket that it was for
 * @param unfunded tables that will get no game
 */
public record LedgerNews(List<HoldAnswer> answers, Map<UUID, UUID> released, Set<UUID> unfunded) {

    /** The tables and tickets that it concerns. */
    public Set<UUID> subjects() {
        Set<UUID> subjects = new HashSet<>(unfunded);
        subjects.addAll(released.values());
        answers.forEach(answer -> subjects.add(answer.subject()));
        return subjects;
    }
}
