package alfonso.lobby.matchmaking.domain;

import static alfonso.lobby.fixtures.Examples.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.lobby.fixtures.Examples;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class MatchmakerTest {

    private final Examples examples = new Examples();
    private final List<Ticket> waiting = new ArrayList<>();

    @Test
    void theLongestWaiterGoesFirstAndTakesTheClosestRating() {
        waits(2, "late", 1540, 1, null);
        waits(2, "far", 1600, 2, null);
        waits(2, "first", 1500, 3, null);
        waits(2, "twin", 1541, 0, null);

        assertThat(partiesAt(NOON)).containsExactly(List.of("first", "late"), List.of("far", "twin"));
    }

    @Test
    void ofTwoEquallyCloseTheLongerWaiterIsTaken() {
        waits(2, "new", 1500, 0, null);
        waits(2, "first", 1500, 2, null);
        waits(2, "second", 1500, 1, null);

        assertThat(partiesAt(NOON)).containsExactly(List.of("first", "second"));
    }

    @Test
    void theGapWidensByFiftyASecondFromAHundred() {
        waits(2, "weak", 1200, 0, null);
        waits(2, "strong", 1800, 0, null);

        assertThat(partiesAt(NOON.plusMillis(9_999))).isEmpty();
        assertThat(partiesAt(NOON.plusSeconds(10))).containsExactly(List.of("weak", "strong"));
    }

    @Test
    void botsComeWhenTheyAreDueAndOnlyToThoseWhoAskedForThem() {
        waits(4, "eager", 1500, 0, 5);
        waits(4, "purist", 1500, 0, null);
        waits(4, "patient", 1500, 0, 60);

        assertThat(partiesAt(NOON.plusMillis(4_999))).isEmpty();
        assertThat(partiesAt(NOON.plusSeconds(5))).containsExactly(List.of("eager", "patient"));
    }

    @Test
    void peopleArePreferredToBots() {
        waits(2, "eager", 1500, 9, 0);
        waits(2, "purist", 1500, 0, null);

        assertThat(partiesAt(NOON)).containsExactly(List.of("eager", "purist"));
    }

    @Property(tries = 300, seed = "1")
    void everyPartyIsSoundWhateverTheOrderOfTheTickets(@ForAll Random random) {
        List<Ticket> tickets = crowd(random, true);

        List<List<Ticket>> parties = Matchmaker.parties(tickets, NOON);

        assertThat(parties.stream().flatMap(List::stream))
                .doesNotHaveDuplicates()
                .isSubsetOf(tickets);
        for (List<Ticket> party : parties) {
            Ticket leader = party.get(0);
            assertThat(party)
                    .hasSizeLessThanOrEqualTo(leader.terms().size())
                    .extracting(Ticket::player)
                    .doesNotHaveDuplicates();
            assertThat(party)
                    .allMatch(ticket ->
                            Math.abs(ticket.rating() - leader.rating()) <= Matchmaker.allowedGap(leader, NOON));
            if (party.size() < leader.terms().size()) {
                assertThat(party).allMatch(Ticket::acceptsBots).anyMatch(ticket -> ticket.wantsBots(NOON));
            }
        }
        Collections.shuffle(tickets, random);
        assertThat(Matchmaker.parties(tickets, NOON)).isEqualTo(parties);
    }

    @Property(tries = 300, seed = "1")
    void inTheEndTooFewPlayersAreLeftForATable(@ForAll Random random) {
        List<Ticket> tickets = crowd(random, false);
        int size = tickets.get(0).terms().size();

        Matchmaker.parties(tickets, NOON.plusSeconds(60)).forEach(tickets::removeAll);

        assertThat(tickets.stream().map(Ticket::player).distinct()).hasSizeLessThan(size);
    }

    private List<Ticket> crowd(Random random, boolean someWantBots) {
        int size = 2 + random.nextInt(7);
        List<Ticket> tickets = new ArrayList<>();
        for (int left = 1 + random.nextInt(60); left > 0; left--) {
            Integer botsAfter = someWantBots && random.nextBoolean() ? random.nextInt(20) : null;
            tickets.add(examples.ticket(
                    size,
                    "p" + random.nextInt(20),
                    500 + random.nextInt(2000),
                    NOON.minusSeconds(random.nextInt(8)),
                    botsAfter));
        }
        return tickets;
    }

    private void waits(int size, String player, double rating, int secondsSoFar, @Nullable Integer botsAfterSeconds) {
        waiting.add(examples.ticket(size, player, rating, NOON.minusSeconds(secondsSoFar), botsAfterSeconds));
    }

    private List<List<String>> partiesAt(Instant now) {
        return Matchmaker.parties(waiting, now).stream()
                .map(party -> party.stream().map(Ticket::player).toList())
                .toList();
    }
}
