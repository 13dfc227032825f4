package alfonso.lobby.matchmaking.domain;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Who plays whom, among the people who wait in one pool. */
final class Matchmaker {

    private static final double FIRST_GAP = 100;
    private static final double WIDENING_PER_SECOND = 50;

    private static final Comparator<Ticket> LONGEST_WAITER_FIRST =
            Comparator.comparing((Ticket ticket) -> ticket.reservation().at()).thenComparing(Ticket::id);

    private Matchmaker() {}

    /** The parties that can play now, each led by its ticket that chose the others. A short one needs bots. */
    static List<List<Ticket>> parties(List<Ticket> waiting, Instant now) {
        List<Ticket> free = new ArrayList<>(waiting);
        free.sort(LONGEST_WAITER_FIRST);
        List<List<Ticket>> parties = new ArrayList<>();
        // Full tables come first, so that nobody is given bots who could have had people.
        for (Ticket leader : List.copyOf(free)) {
            List<Ticket> party = free.contains(leader) ? gather(leader, free.stream(), now) : List.of();
            if (party.size() == leader.terms().size()) {
                parties.add(party);
                free.removeAll(party);
            }
        }
        for (Ticket leader : List.copyOf(free)) {
            if (leader.wantsBots(now) && free.contains(leader)) {
                List<Ticket> party = gather(leader, free.stream().filter(Ticket::acceptsBots), now);
                parties.add(party);
                free.removeAll(party);
            }
        }
        return parties;
    }

    /** How far from this ticket's rating it will look. There is no ceiling, so any two meet in the end. */
    static double allowedGap(Ticket ticket, Instant now) {
        return FIRST_GAP + WIDENING_PER_SECOND * ticket.waited(now).toMillis() / 1000;
    }

    /** The leader and its closest candidates, one ticket a player. The sort is stable: ties go to the longer wait. */
    private static List<Ticket> gather(Ticket leader, Stream<Ticket> candidates, Instant now) {
        double allowed = allowedGap(leader, now);
        Map<String, Ticket> party = new LinkedHashMap<>(Map.of(leader.player(), leader));
        candidates
                .filter(other -> gap(leader, other) <= allowed)
                .sorted(Comparator.comparingDouble(other -> gap(leader, other)))
                .forEachOrdered(other -> party.putIfAbsent(other.player(), other));
        return party.values().stream().limit(leader.terms().size()).toList();
    }

    private static double gap(Ticket one, Ticket other) {
        return Math.abs(one.rating() - other.rating());
    }
}
