package alfonso.chaos.play;

import alfonso.chaos.history.RunHistory;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.local.process.Waiting;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;

/** The operator's deposits, withdrawals and registrations. */
final class FundingTraffic {
    private static final long FORTUNE = 1_000_000_000;
    private static final int NEWCOMERS = 200;
    private static final Duration PAUSE = Duration.ofMillis(700);

    private final String operatorKey;
    private final Workload workload;
    private final AtomicLong amounts = new AtomicLong(1_000);
    private final List<Order> earlier = new CopyOnWriteArrayList<>();

    private record Order(Transfer.Kind kind, SimulatedPlayer player, long amount, ApiRequest call) {}

    FundingTraffic(String operatorKey, Workload workload) {
        this.operatorKey = operatorKey;
        this.workload = workload;
    }

    void enrich(SimulatedPlayer player) {
        for (String currency : List.of(Money.PLAY_CURRENCY, GamePlan.REAL_MONEY)) {
            carryOut(order(Transfer.Kind.DEPOSIT, player, currency, FORTUNE + amounts.incrementAndGet()));
        }
    }

    /** The pauper's play money stays near 0, so that a withdrawal which is refused now could be paid later. */
    void serveOnce(String cashier, Random random) {
        Waiting.pause(PAUSE);
        if (random.nextInt(5) == 0 && !earlier.isEmpty()) {
            carryOut(earlier.get(random.nextInt(earlier.size())));
            return;
        }
        if (random.nextInt(5) == 0) {
            name(cashier + "-" + random.nextInt(NEWCOMERS));
            return;
        }
        SimulatedPlayer player = random.nextBoolean()
                ? workload.pauper()
                : workload.players().get(random.nextInt(workload.players().size()));
        Transfer.Kind kind = random.nextInt(5) < 2 ? Transfer.Kind.DEPOSIT : Transfer.Kind.WITHDRAWAL;
        Order order = order(kind, player, Money.PLAY_CURRENCY, amounts.incrementAndGet());
        carryOut(order);
        earlier.add(order);
    }

    /** Each cashier has newcomers of their own, so the last answer is the last change. */
    private void name(String player) {
        String name = "Name " + amounts.incrementAndGet();
        workload.newClient().send(operatorKey, ApiRequest.put("/v1/players/" + player, Map.of("name", name)));
        workload.recorder().named(player, name);
    }

    private static Order order(Transfer.Kind kind, SimulatedPlayer player, String currency, long amount) {
        String path = "/v1/players/" + player.id() + (kind == Transfer.Kind.DEPOSIT ? "/deposits" : "/withdrawals");
        return new Order(kind, player, amount, ApiRequest.post(path, new Money(currency, amount)));
    }

    private void carryOut(Order order) {
        ApiResponse answer = workload.newClient().send(operatorKey, order.call(), "insufficient-funds");
        UUID transfer = answer.succeeded() ? answer.as(Bodies.Transfer.class).id() : null;
        workload.recorder()
                .add(new RunHistory.Payment(order.kind(), order.player().id(), order.amount(), transfer));
    }
}
