package alfonso.gateway.auth;

import alfonso.gateway.calls.Access;
import alfonso.messages.problems.ProblemException;
import io.vertx.core.MultiMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A parameter that is passed over gives an answer to another question than the one that was asked. */
final class QueryCheck {

    /** Libraries add it to get past caches. */
    private static final String CACHE_BUSTER = "_";

    private QueryCheck() {}

    static List<String> takenBy(Access route) {
        List<String> names = new ArrayList<>(List.of(route.query()));
        if (route.paged()) {
            names.addAll(List.of("cursor", "limit"));
        }
        if (route.stream()) {
            names.add("token");
        }
        return names;
    }

    static void require(Access route, MultiMap query) {
        if (query.isEmpty()) {
            return;
        }
        List<String> taken = takenBy(route);
        Set<String> seen = new HashSet<>();
        for (Map.Entry<String, String> parameter : query) {
            String name = parameter.getKey();
            if (name.equals(CACHE_BUSTER)) {
                continue;
            }
            if (!taken.contains(name)) {
                throw ProblemException.invalid("\"%s\" is no query parameter of this call; it has %s"
                        .formatted(name, taken.isEmpty() ? "none" : String.join(", ", taken)));
            }
            if (!seen.add(name)) {
                throw ProblemException.invalid("the query parameter " + name + " is given more than once");
            }
        }
    }
}
