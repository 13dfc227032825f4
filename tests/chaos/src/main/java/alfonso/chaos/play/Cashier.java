package alfonso.chaos.play;

import alfonso.chaos.history.History;
import alfonso.client.Answer;
import alfonso.client.Bodies;
import alfonso.client.Call;
import alfonso.local.process.Waiting;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;

/** The operator's deposits and withdrawals. */
final class Cashier {
    private static final long FORTUNE = 1_000_000_000;
    private static final Duration PAUSE = Duration.ofMillis(700);

    private final String operatorKey;
    private final Crowd crowd;
    private final AtomicLong amounts = new AtomicLong(1_000);
    private final List<Order> earlier = new CopyOnWriteArrayList<>();

    private record Order(Transfer.Kind kind, Player player, long amount, Call call) {}

    Cashier(String operatorKey, Crowd crowd) {
        this.operatorKey = operatorKey;
        this.crowd = crowd;
    }

    void enrich(Player player) {
        for (String currency : List.of(Money.PLAY_CURRENCY, Plan.REAL_MONEY)) {
            carryOut(order(Transfer.Kind.DEPOSIT, player, currency, FORTUNE + amounts.incrementAndGet()));
        }
    }

    /** The pauper's play money stays near 0, so that a withdrawal which is refused now could be paid later. */
    void serveOnce(Random random) {
        Waiting.pause(PAUSE);
        if (random.nextInt(5) == 0 && !earlier.isEmpty()) {
            carryOut(earlier.get(random.nextInt(earlier.size())));
            return;
        }
        Player player = random.nextBoolean()
                ? crowd.pauper()
                : crowd.players().get(random.nextInt(crowd.players().size()));
        Transfer.Kind kind = random.nextInt(5) < 2 ? Transfer.Kind.DEPOSIT : Transfer.Kind.WITHDRAWAL;
        Order order = order(kind, player, Money.PLAY_CURRENCY, amounts.incrementAndGet());
        carryOut(order);
        earlier.add(order);
    }

    private static Order order(Transfer.Kind kind, Player player, String currency, long amount) {
        String path = "/v1/players/" + player.id() + (kind == Transfer.Kind.DEPOSIT ? "/deposits" : "/withdrawals");
        return new Order(kind, player, amount, Call.post(path, new Money(currency, amount)));
    }

    private void carryOut(Order order) {
        Answer answer = crowd.newLine().send(operatorKey, order.call(), "insufficient-funds");
        UUID transfer = answer.succeeded() ? answer.as(Bodies.Transfer.class).id() : null;
        crowd.recorder().add(new History.Payment(order.kind(), order.player().id(), order.amount(), transfer));
    }
}
