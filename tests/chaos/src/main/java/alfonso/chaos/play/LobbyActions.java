package alfonso.chaos.play;

import static java.util.Objects.requireNonNull;

import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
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

/** What players do in the lobby. Each action tells which game came of it, if one did. */
record LobbyActions(FailoverClient api, Executor threads) {
    private static final Duration LOOK_EVERY = Duration.ofSeconds(1);
    private static final int RACE_MILLIS = 600;

    record Ticket(UUID id, String status, @Nullable UUID game) {}

    Optional<UUID> fillTable(GamePlan plan, boolean autoRoll) {
        SimulatedPlayer host = plan.players().get(0);
        UUID table = open(host, plan.offerBy(host).bots(plan.bots()).with("autoRoll", autoRoll));
        plan.players().stream()
                .skip(1)
                .forEach(guest -> api.send(guest.token(), seatAt(table, plan.commitmentOf(guest))));
        return Optional.of(table);
    }

    /** A pauper is turned away, a guest leaves again, and the host gives the table up. */
    Optional<UUID> abandonTable(GamePlan plan, SimulatedPlayer pauper) {
        SimulatedPlayer host = plan.players().get(0);
        SimulatedPlayer guest = plan.players().get(1);
        UUID table = open(
                host, NewTable.of("ludus-regularis", GamePlan.REAL_MONEY, 5).size(4));
        if (api.send(pauper.token(), seatAt(table, Map.of()), "insufficient-funds")
                .succeeded()) {
            throw new IllegalStateException("a player with no money was seated at table " + table);
        }
        api.send(guest.token(), seatAt(table, Map.of()));
        // A DELETE has no key, so a repeat is told that there is nothing left to do.
        api.send(guest.token(), ApiRequest.delete("/v1/tables/" + table + "/seats/" + guest.id()), "not-found");
        api.send(host.token(), ApiRequest.delete("/v1/tables/" + table), "table-not-open");
        return Optional.empty();
    }

    /** The stake must be one that no other party plays for, so that these players are matched with each other. */
    Optional<UUID> queue(GamePlan plan) {
        List<Ticket> tickets =
                plan.players().stream().map(player -> takeTicket(plan, player)).toList();
        Instant deadline = Instant.now().plus(api.retryFor());
        Ticket ticket = tickets.get(0);
        while (ticket.game() == null && Instant.now().isBefore(deadline)) {
            Waiting.pause(LOOK_EVERY);
            ticket = api.send(plan.players().get(0).token(), ApiRequest.get("/v1/tickets/" + ticket.id()))
                    .as(Ticket.class);
        }
        return Optional.of(requireNonNull(ticket.game(), "ticket " + ticket.id() + " was never matched"));
    }

    /** The first player cancels just as the last one queues. Either may win. */
    Optional<UUID> queueAndCancel(GamePlan plan) {
        List<SimulatedPlayer> players = plan.players();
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

    private UUID open(SimulatedPlayer host, NewTable table) {
        return api.send(host.token(), ApiRequest.post("/v1/tables", table.turnSeconds((int) Workload.TURN.toSeconds())))
                .as(Bodies.Table.class)
                .id();
    }

    private static ApiRequest seatAt(UUID table, Map<String, Object> body) {
        return ApiRequest.post("/v1/tables/" + table + "/seats", body);
    }

    private Ticket takeTicket(GamePlan plan, SimulatedPlayer player) {
        return api.send(player.token(), ApiRequest.post("/v1/tickets", plan.offerBy(player)))
                .as(Ticket.class);
    }

    private Optional<UUID> cancel(SimulatedPlayer player, Ticket ticket) {
        return Optional.ofNullable(api.send(player.token(), ApiRequest.delete("/v1/tickets/" + ticket.id()))
                .as(Ticket.class)
                .game());
    }
}
