package alfonso.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.money.Transfer.Account;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random requests, repeats and strays among them, leave the books where a plain model with no entries ends up. */
class LedgerModelTest {

    private static final List<String> OWNERS = Arrays.asList("ana", "ben", "eva", null);
    private static final long STAKE = 70;

    private static final class Model {
        final Map<String, Long> free = new HashMap<>();
        final Map<UUID, String> openHolds = new HashMap<>();
        final Set<UUID> decided = new HashSet<>();
        long inside;
        long rake;

        long free(String owner) {
            return free.getOrDefault(owner, 0L);
        }

        void add(String owner, long amount) {
            free.put(owner, free(owner) + amount);
        }
    }

    @Property(tries = 200, seed = "1283")
    void theLedgerEqualsAPlainModel(@ForAll long seed) {
        Random random = new Random(seed);
        InMemoryLedger ledger = new InMemoryLedger("EUR");
        Model model = new Model();
        for (int step = 0; step < 200; step++) {
            String owner = OWNERS.get(random.nextInt(OWNERS.size()));
            UUID hold = new UUID(0, random.nextInt(step / 2 + 5));
            switch (random.nextInt(8)) {
                case 0, 1 -> deposit(ledger, model, owner, 1 + random.nextInt(150));
                case 2 -> withdraw(ledger, model, owner, 1 + random.nextInt(200));
                case 3, 4, 5 -> hold(ledger, model, owner, hold);
                case 6 -> release(ledger, model, hold);
                default -> settle(ledger, model, random);
            }
            assertAgree(ledger, model);
        }
    }

    private static void deposit(InMemoryLedger ledger, Model model, String owner, long amount) {
        ledger.deposit(owner, amount);
        model.add(owner, amount);
        model.inside += amount;
    }

    private static void withdraw(InMemoryLedger ledger, Model model, String owner, long amount) {
        ledger.withdraw(owner, amount);
        if (model.free(owner) >= amount) {
            model.add(owner, -amount);
            model.inside -= amount;
        }
    }

    private static void hold(InMemoryLedger ledger, Model model, String owner, UUID hold) {
        ledger.hold(hold, owner, STAKE);
        if (model.decided.add(hold) && model.free(owner) >= STAKE) {
            model.add(owner, -STAKE);
            model.openHolds.put(hold, owner);
        }
    }

    private static void release(InMemoryLedger ledger, Model model, UUID hold) {
        ledger.release(hold);
        model.decided.add(hold);
        if (model.openHolds.containsKey(hold)) {
            model.add(model.openHolds.remove(hold), STAKE);
        }
    }

    private static void settle(InMemoryLedger ledger, Model model, Random random) {
        List<UUID> holds = new ArrayList<>(model.openHolds.keySet());
        if (holds.size() < 2) {
            return;
        }
        UUID first = holds.remove(random.nextInt(holds.size()));
        UUID second = holds.get(random.nextInt(holds.size()));
        String winner = model.openHolds.get(first);
        String loser = model.openHolds.get(second);
        if (winner != null && winner.equals(loser)) {
            return;
        }
        long won = random.nextInt((int) STAKE + 1);
        int rakeBps = random.nextInt(10_001);
        for (int delivery = 0; delivery < 2; delivery++) {
            ledger.settle(
                    List.of(InMemoryLedger.seat(winner, first), InMemoryLedger.seat(loser, second)),
                    STAKE,
                    rakeBps,
                    STAKE + won,
                    STAKE - won);
        }
        long rake = won * rakeBps / 10_000;
        model.add(winner, STAKE + won - rake);
        model.add(loser, STAKE - won);
        model.rake += rake;
        model.openHolds.keySet().removeAll(List.of(first, second));
    }

    private static void assertAgree(InMemoryLedger ledger, Model model) {
        for (String owner : OWNERS) {
            long holds = model.openHolds.values().stream()
                    .filter(holder -> Objects.equals(holder, owner))
                    .count();
            assertThat(ledger.available(owner)).isEqualTo(model.free(owner)).isNotNegative();
            assertThat(ledger.held(owner)).isEqualTo(holds * STAKE);
        }
        assertThat(ledger.balance(Account.RAKE)).isEqualTo(model.rake);
        assertThat(ledger.balance(Account.OUTSIDE)).isEqualTo(-model.inside);
    }
}
