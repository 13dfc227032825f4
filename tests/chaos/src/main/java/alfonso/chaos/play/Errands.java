package alfonso.chaos.play;

import static java.util.Objects.requireNonNull;

import alfonso.client.Bodies;
import alfonso.client.Call;
import alfonso.client.NewTable;
import alfonso.local.process.Waiting;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** What players do in the lobby. Each errand tells which game came of it, if one did. */
record Errands(Line line, Executor threads) {
    private static final Duration LOOK_EVERY = Duration.ofSeconds(1);
    private static final int RACE_MILLIS = 600;

    record Ticket(UUID id, String status, @Nullable UUID game) {}

    Optional<UUID> fillTable(Plan plan, boolean autoRoll) {
        Player host = plan.players().get(0);
        UUID table = open(host, plan.offerBy(host).bots(plan.bots()).with("autoRoll", autoRoll));
        plan.players().stream()
                .skip(1)
                .forEach(guest -> line.send(guest.token(), seatAt(table, plan.commitmentOf(guest))));
        return Optional.of(table);
    }

    /** A pauper is turned away, a guest leaves again, and the host gives the table up. */
    Optional<UUID> abandonTable(Plan plan, Player pauper) {
        Player host = plan.players().get(0);
        Player guest = plan.players().get(1);
        UUID table =
                open(host, NewTable.of("ludus-regularis", Plan.REAL_MONEY, 5).size(4));
        if (line.send(pauper.token(), seatAt(table, Map.of()), "insufficient-funds")
                .succeeded()) {
            throw new IllegalStateException("a player with no money was seated at table " + table);
        }
        line.send(guest.token(), seatAt(table, Map.of()));
        // A DELETE has no key, so a repeat is told that there is nothing left to do.
        line.send(guest.token(), Call.delete("/v1/tables/" + table + "/seats/" + guest.id()), "not-found");
        line.send(host.token(), Call.delete("/v1/tables/" + table), "table-not-open");
        return Optional.empty();
    }

    /** The stake must be one that no other party plays for, so that these players are matched with each other. */
    Optional<UUID> queue(Plan plan) {
        List<Ticket> tickets =
                plan.players().stream().map(player -> takeTicket(plan, player)).toList();
        Instant deadline = Instant.now().plus(line.patience());
        Ticket ticket = tickets.get(0);
        while (ticket.game() == null && Instant.now().isBefore(deadline)) {
            Waiting.pause(LOOK_EVERY);
            ticket = line.send(plan.players().get(0).token(), Call.get("/v1/tickets/" + ticket.id()))
                    .as(Ticket.class);
        }
        return Optional.of(requireNonNull(ticket.game(), "ticket " + ticket.id() + " was never matched"));
    }

    /** The first player cancels just as the last one queues. Either may win. */
    Optional<UUID> queueAndCancel(Plan plan) {
        List<Player> players = plan.players();
        var tickets = new ArrayList<Ticket>();
        players.subList(0, players.size() - 1).forEach(player -> tickets.add(takeTicket(plan, player)));
        var last = CompletableFuture.supplyAsync(() -> takeTicket(plan, players.get(players.size() - 1)), threads);
        Waiting.pause(Duration.ofMillis(ThreadLocalRandom.current().nextInt(RACE_MILLIS)));
        Optional<UUID> game = cancel(players.get(0), tickets.get(0));
        tickets.add(last.join());
        for (int other = 1; other < players.size(); other++) {
            if (!cancel(players.get(other), tickets.get(other)).equals(game)) {
                throw new IllegalStateException("these tickets did not end alike: " + tickets);
            }
        }
        return game;
    }

    private UUID open(Player host, NewTable table) {
        return line.send(host.token(), Call.post("/v1/tables", table.turnSeconds((int) Crowd.TURN.toSeconds())))
                .as(Bodies.Table.class)
                .id();
    }

    private static Call seatAt(UUID table, Map<String, Object> body) {
        return Call.post("/v1/tables/" + table + "/seats", body);
    }

    private Ticket takeTicket(Plan plan, Player player) {
        return line.send(player.token(), Call.post("/v1/tickets", plan.offerBy(player)))
                .as(Ticket.class);
    }

    private Optional<UUID> cancel(Player player, Ticket ticket) {
        return Optional.ofNullable(line.send(player.token(), Call.delete("/v1/tickets/" + ticket.id()))
                .as(Ticket.class)
                .game());
    }
}
