package alfonso.cli.games;

import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that name a game and its options. */
public final class GameChoice {

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "RULES",
            completionCandidates = Ids.class,
            description = "The game: ${COMPLETION-CANDIDATES}.")
    String id;

    @CommandLine.Option(
            names = "--option",
            paramLabel = "NAME=VALUE",
            description = "An option of the game. May be repeated.")
    Map<String, String> options = new LinkedHashMap<>();

    static final class Ids implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalogue.all().stream().map(Rules::id).iterator();
        }
    }

    /** The game as chosen, for its usual number of seats unless {@code seats} is given. */
    Setup setup(@Nullable Integer seats) {
        return setup(spec, id, options, seats);
    }

    /** The same, for a command that names the game in a way of its own. */
    public static Setup setup(CommandSpec spec, String id, Map<String, String> options, @Nullable Integer seats) {
        Map<String, Object> typed = new LinkedHashMap<>();
        options.forEach((name, text) -> typed.put(name, asInJson(text)));
        return Catalogue.find(id)
                .then(rules -> Setup.of(rules, seats == null ? rules.seats().usual() : seats, typed))
                .orElseThrow(why -> new ParameterException(spec.commandLine(), why));
    }

    private static Object asInJson(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return text.matches("-?[0-9]{1,9}") ? Integer.valueOf(text) : text;
    }
}
