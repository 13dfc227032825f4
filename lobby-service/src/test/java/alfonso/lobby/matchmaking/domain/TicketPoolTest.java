package alfonso.lobby.matchmaking.domain;

import static alfonso.lobby.fixtures.Examples.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.event.SeatEntry;
import alfonso.games.Options;
import alfonso.lobby.fixtures.Examples;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.HoldAnswer;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.LobbyEvent.TableFilled;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TicketPoolTest {

    private final Examples examples = new Examples();
    private List<Ticket> tickets = new ArrayList<>();

    @Test
    void onlyTheSameTermsShareAPool() {
        Terms terms = Examples.termsFor(2);
        Options rapid = new Options(Map.of("draw", "rapid"));

        assertThat(Stream.of(
                                terms,
                                Examples.termsFor(3),
                                new Terms("azar", 1, terms.options(), 2, "MRV", 10, 250),
                                new Terms(terms.rules(), 2, terms.options(), 2, "MRV", 10, 250),
                                new Terms(terms.rules(), 1, rapid, 2, "MRV", 10, 250),
                                new Terms(terms.rules(), 1, terms.options(), 2, "EUR", 10, 250),
                                new Terms(terms.rules(), 1, terms.options(), 2, "MRV", 11, 250),
                                new Terms(terms.rules(), 1, terms.options(), 2, "MRV", 10, 0))
                        .map(other -> other.pool(30)))
                .doesNotHaveDuplicates();
        assertThat(Examples.termsFor(2).pool(30)).isEqualTo(terms.pool(30)).isNotEqualTo(terms.pool(31));
    }

    @Test
    void aTicketWhoseBuyInIsNotHeldIsNotMatched() {
        waits(2, "ana", null);
        tickets.add(examples.ticket(2, "bo", 1500, NOON, null));

        assertThat(matchAt(NOON).events()).isEmpty();
    }

    @Test
    void aSeatedTicketCannotBeCancelled() {
        Ticket ana = waits(2, "ana", null);
        waits(2, "bo", null);
        TableFilled filled = Examples.events(matchAt(NOON), TableFilled.class).get(0);

        assertThat(when(pool -> pool.cancel(ana.id())).events()).isEmpty();
        assertThat(tickets).extracting(Ticket::game).containsExactly(filled.table(), filled.table());
        assertThat(filled.game().turnSeconds()).isEqualTo(30);
    }

    @Test
    void botsSitDownOnceTheHouseHasPaidForThemAll() {
        waits(3, "ana", 0);
        List<HoldWanted> wanted = Examples.events(matchAt(NOON), HoldWanted.class);
        assertThat(wanted).extracting(HoldWanted::player).containsExactly(null, null);

        place(wanted.get(0));
        assertThat(matchAt(NOON).events()).isEmpty();

        place(wanted.get(1));
        assertThat(Examples.events(matchAt(NOON), TableFilled.class)
                        .get(0)
                        .game()
                        .seats())
                .extracting(SeatEntry::player)
                .containsExactly("ana", "house:1", "house:2");
    }

    @Test
    void theHousesHoldIsFreedWhenAPersonComesFirst() {
        waits(2, "ana", 0);
        HoldWanted house = Examples.events(matchAt(NOON), HoldWanted.class).get(0);
        place(house);
        waits(2, "bo", null);

        Effects effects = matchAt(NOON);

        assertThat(Examples.events(effects, TableFilled.class).get(0).game().seats())
                .noneMatch(SeatEntry::isBot);
        assertThat(effects.events()).contains(new HoldUnwanted(house.subject(), house.hold()));
    }

    @Test
    void aHouseThatCannotPayIsAskedAgainAfterThirtySeconds() {
        waits(2, "ana", 0);
        HoldWanted house = Examples.events(matchAt(NOON), HoldWanted.class).get(0);
        when(pool -> pool.hear(Examples.refused(house.subject(), house.hold(), "too little")));

        assertThat(matchAt(NOON.plusSeconds(29)).events()).isEmpty();
        assertThat(matchAt(NOON.plusSeconds(30)).events()).singleElement().isInstanceOf(HoldWanted.class);
        assertThat(tickets.get(0).phase()).isEqualTo(Ticket.Phase.WAITING);
    }

    @Test
    void ticketsWhoseTimeIsUpExpireRatherThanMatch() {
        Ticket ana = waits(2, "ana", null);
        waits(2, "bo", null);

        assertThat(matchAt(ana.expiresAt()).events()).hasSize(2).hasOnlyElementsOfType(HoldUnwanted.class);
        assertThat(tickets).extracting(Ticket::phase).containsOnly(Ticket.Phase.EXPIRED);
    }

    private Ticket waits(int size, String player, @Nullable Integer botsAfterSeconds) {
        Ticket ticket =
                examples.ticket(size, player, 1500, NOON, botsAfterSeconds).in(Ticket.Phase.WAITING);
        tickets.add(ticket);
        return ticket;
    }

    private void place(HoldWanted wanted) {
        when(pool -> pool.hear(HoldAnswer.placed(wanted.subject(), wanted.hold())));
    }

    private Effects matchAt(Instant now) {
        return when(pool -> pool.match(Examples.USUAL_TERMS, now, examples::newId));
    }

    private Effects when(Consumer<TicketPool> decision) {
        TicketPool pool = new TicketPool(tickets);
        decision.accept(pool);
        tickets = new ArrayList<>(pool.tickets());
        return pool.effects();
    }
}
