package alfonso.system.upgrade;

import static java.util.Objects.requireNonNull;

import alfonso.client.Api;
import alfonso.client.ApiResponse;
import alfonso.client.PlayerSession;
import alfonso.local.stack.Secrets;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** The API of one stack, as each of a fixture's callers sees it. */
record Callers(Api anyone, Secrets secrets, Map<String, String> tokens) {
    static final String OPERATOR = "operator";
    static final String AUDITOR = "auditor";

    Api as(String caller) {
        return anyone.as(
                switch (caller) {
                    case OPERATOR -> secrets.operatorKey();
                    case AUDITOR -> secrets.auditorKey();
                    default -> requireNonNull(tokens.get(caller), () -> caller + " has no token");
                });
    }

    List<PlayerSession> contestants(List<String> players) {
        return players.stream().map(id -> new PlayerSession(id, as(id))).toList();
    }

    ApiResponse send(Request request) {
        return as(request.caller()).send(request.call());
    }

    List<JsonNode> journal() {
        return as(AUDITOR).list("/v1/ledger/journal", JsonNode.class);
    }

    List<JsonNode> ratingsOf(String player) {
        return as(AUDITOR).list("/v1/players/" + player + "/ratings", JsonNode.class);
    }
}
