package alfonso.chaos.play;

import static java.util.stream.Collectors.toMap;

import alfonso.client.NewTable;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.games.Option;
import alfonso.games.Rules;
import alfonso.messages.money.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/**
 * A short game, drawn at random.
 *
 * @param seeds the seed that each player commits to, if they do
 * @param actions how many are played before a long game is cut short
 */
record GamePlan(
        Map<String, Object> terms,
        List<SimulatedPlayer> players,
        int bots,
        Map<SimulatedPlayer, Seed> seeds,
        int actions) {
    static final String REAL_MONEY = "EUR";

    private static final int MOST_PEOPLE = 3;
    private static final int MOST_ACTIONS = 4;

    static GamePlan draw(Rules rules, long stake, List<SimulatedPlayer> everybody, Random random) {
        int size = Math.max(rules.seats().min(), Math.min(rules.seats().max(), 2 + random.nextInt(2)));
        int people = size <= MOST_PEOPLE || random.nextInt(8) == 0 ? size : 2;
        var players = new ArrayList<>(everybody);
        Collections.shuffle(players, random);
        List<SimulatedPlayer> seated = List.copyOf(players.subList(0, people));

        var options = new TreeMap<String, Object>();
        for (Option option : rules.options()) {
            options.put(
                    option.name(),
                    option instanceof Option.Choice choice
                            ? choice.values().get(random.nextInt(choice.values().size()))
                            : ((Option.Range) option).min());
        }
        // Bots play only for play money.
        String currency = people == size && random.nextBoolean() ? REAL_MONEY : Money.PLAY_CURRENCY;
        Map<SimulatedPlayer, Seed> seeds = random.nextInt(3) == 0
                ? seated.stream().collect(toMap(player -> player, player -> Seed.random()))
                : Map.of();
        return new GamePlan(
                Map.of("rules", rules.id(), "currency", currency, "stake", stake, "size", size, "options", options),
                seated,
                size - people,
                seeds,
                1 + random.nextInt(MOST_ACTIONS));
    }

    /** Chess can be resigned. */
    boolean isChess() {
        return terms.containsValue("welschschach") || terms.containsValue("grant-acedrex");
    }

    /** Ludus takes hundreds of throws and cannot be resigned, so only the operator can cut it short. */
    boolean isLudus() {
        return terms.containsValue("ludus-regularis");
    }

    /** What a player sends along with a seat or a ticket. */
    Map<String, Object> commitmentOf(SimulatedPlayer player) {
        Seed seed = seeds.get(player);
        return seed == null ? Map.of() : Map.of("commitment", seed.commitment());
    }

    /** The body of a ticket, and the start of a table's. */
    NewTable offerBy(SimulatedPlayer player) {
        var members = new HashMap<>(terms);
        members.putAll(commitmentOf(player));
        return new NewTable(members);
    }

    /** Empty for a bot's seat. */
    Optional<SimulatedPlayer> at(GameDocument game, int seat) {
        String id = game.seats().get(seat).player();
        return players.stream().filter(player -> player.id().equals(id)).findFirst();
    }
}
