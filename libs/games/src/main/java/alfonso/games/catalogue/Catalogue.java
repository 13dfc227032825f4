package alfonso.games.catalogue;

import alfonso.games.Result;
import alfonso.games.Rules;
import alfonso.games.acedrex.GrantAcedrex;
import alfonso.games.azar.Azar;
import alfonso.games.bookofdice.BookOfDice;
import alfonso.games.escaques.Escaques;
import alfonso.games.ludus.LudusRegularis;
import alfonso.games.tables.AstronomicalTables;
import alfonso.games.welschschach.Welschschach;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Every game that Alfonso referees, in every version that a log may name. */
public final class Catalogue {
    /** A game's versions stand together, the oldest first. None is ever taken out. */
    private static final List<Rules> VERSIONS = List.of(
            new Escaques(),
            new AstronomicalTables(),
            new GrantAcedrex(1),
            new GrantAcedrex(2),
            new Azar(),
            new Welschschach(1),
            new Welschschach(2),
            new LudusRegularis(),
            new BookOfDice());

    private static final Map<String, Rules> LATEST = VERSIONS.stream()
            .collect(Collectors.toMap(Rules::id, rules -> rules, (older, newer) -> newer, LinkedHashMap::new));

    private Catalogue() {}

    /** The latest version of each game, which is the one that new tables play. */
    public static List<Rules> all() {
        return List.copyOf(LATEST.values());
    }

    /** The latest version of a game. */
    public static Result<Rules, String> find(String id) {
        Rules rules = LATEST.get(id);
        return rules != null
                ? Result.ok(rules)
                : Result.refused(
                        "rules \"%s\" is unknown; the games are: %s".formatted(id, String.join(", ", LATEST.keySet())));
    }

    public static Result<Rules, String> find(String id, int version) {
        for (Rules rules : VERSIONS) {
            if (rules.version() == version && rules.id().equals(id)) {
                return Result.ok(rules);
            }
        }
        return find(id).then(latest -> Result.refused("%s has no rulesVersion %d".formatted(id, version)));
    }

    public static List<Integer> versionsOf(String id) {
        return VERSIONS.stream()
                .filter(rules -> rules.id().equals(id))
                .map(Rules::version)
                .toList();
    }
}
