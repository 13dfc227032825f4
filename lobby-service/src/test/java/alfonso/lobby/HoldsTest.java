package alfonso.lobby;

import static alfonso.lobby.fixtures.Examples.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.lobby.fixtures.Examples;
import alfonso.lobby.fixtures.LobbyModel;
import alfonso.lobby.matchmaking.domain.Ticket;
import alfonso.lobby.matchmaking.domain.TicketPool;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.tables.domain.Table;
import alfonso.lobby.tables.domain.TableDecider;
import alfonso.lobby.tables.domain.TablePlan;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Whatever happens and in whatever order, no hold is left behind or spent twice, and every call gets one answer. */
@StatisticsReport(onFailureOnly = true)
class HoldsTest {

    private static final int STEPS = 80;
    private static final Instant LONG_AFTER = NOON.plus(Duration.ofDays(1));

    @Property(tries = 1000, seed = "1")
    void atATable(@ForAll Random random) {
        Examples examples = new Examples();
        LobbyModel lobby = new LobbyModel(random);
        int size = 2 + random.nextInt(3);
        TablePlan plan = examples.plan(size, random.nextInt(size), random.nextBoolean() ? "p0" : null, null);
        UUID call = examples.newId();
        lobby.expectAnswerTo(call);
        TableDecider decider = TableDecider.found(plan, call, null, NOON, examples::newId);
        Instant now = NOON;
        for (int step = 0; step < STEPS; step++) {
            lobby.take(decider.effects());
            decider = new TableDecider(decider.table());
            now = now.plusSeconds(random.nextInt(40) == 0 ? 200 : 1);
            Reservation visitor = examples.reservation("p" + random.nextInt(6), now);
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> {
                    if (decider.sit(visitor).isEmpty()) {
                        lobby.expectAnswerTo(visitor.call());
                    }
                }
                case 3 -> decider.leave(visitor.player());
                case 4 -> decider.evict(visitor.player(), Examples.SUSPENDED);
                case 5 -> decider.passTime(now);
                case 6 -> {
                    if (random.nextInt(10) == 0) {
                        decider.cancel();
                    }
                }
                default -> lobby.someAnswer().ifPresent(decider::hear);
            }
        }
        decider.gameCreated();
        decider.passTime(LONG_AFTER);
        lobby.take(decider.effects());

        lobby.assertNothingIsLeft();
        assertThat(decider.table().dueAt()).isEmpty();
        Statistics.collect(decider.table().phase());
        Statistics.coverage(ends -> Stream.of(Table.Phase.STARTED, Table.Phase.CANCELLED, Table.Phase.DROPPED)
                .forEach(end -> ends.check(end).percentage(share -> share > 10)));
    }

    @Property(tries = 500, seed = "1")
    void inAPool(@ForAll Random random) {
        Examples examples = new Examples();
        LobbyModel lobby = new LobbyModel(random);
        int size = 2 + random.nextInt(3);
        List<Ticket> tickets = new ArrayList<>();
        Instant now = NOON;
        for (int step = 0; step < STEPS; step++) {
            now = now.plusSeconds(random.nextInt(40) == 0 ? 300 : 1);
            String player = "p" + random.nextInt(6);
            if (random.nextInt(4) == 0) {
                Ticket ticket = examples.ticket(
                        size, player, 1500 + random.nextInt(400), now, random.nextBoolean() ? null : random.nextInt(5));
                tickets.add(ticket);
                Effects asking = new Effects();
                asking.publish(ticket.holdWanted());
                lobby.expectAnswerTo(ticket.reservation().call());
                lobby.take(asking);
            }
            TicketPool pool = new TicketPool(tickets);
            switch (random.nextInt(12)) {
                case 0 ->
                    tickets.stream()
                            .filter(ticket -> ticket.player().equals(player))
                            .forEach(ticket -> pool.cancel(ticket.id()));
                case 1 -> pool.evict(player, Examples.SUSPENDED);
                case 2, 3, 4 -> pool.match(Examples.USUAL_TERMS, now, examples::newId);
                default -> lobby.someAnswer().ifPresent(pool::hear);
            }
            lobby.take(pool.effects());
            tickets = new ArrayList<>(pool.tickets());
        }
        TicketPool pool = new TicketPool(tickets);
        pool.match(Examples.USUAL_TERMS, LONG_AFTER, examples::newId);
        lobby.take(pool.effects());

        lobby.assertNothingIsLeft();
        assertThat(pool.tickets()).noneMatch(ticket -> ticket.phase().isLive());
        Statistics.collect(lobby.sawAGame());
        Statistics.coverage(games -> games.check(true).percentage(share -> share > 50));
    }
}
