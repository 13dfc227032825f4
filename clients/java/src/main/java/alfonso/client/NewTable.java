package alfonso.client;

import alfonso.gamelog.crypto.Hash;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The body of {@code POST /v1/tables}. What is not set is left to the server's default. */
public record NewTable(@JsonValue Map<String, Object> members) {

    public static NewTable of(String rules, String currency, long stake) {
        return new NewTable(Map.of("rules", rules, "currency", currency, "stake", stake));
    }

    public NewTable options(Map<String, ?> options) {
        return with("options", options);
    }

    public NewTable size(int seats) {
        return with("size", seats);
    }

    public NewTable bots(int seats) {
        return with("bots", seats);
    }

    public NewTable turnSeconds(int seconds) {
        return with("turnSeconds", seconds);
    }

    public NewTable autoRoll() {
        return with("autoRoll", true);
    }

    public NewTable invite(List<String> players) {
        return with("invite", players);
    }

    public NewTable commitment(Hash commitment) {
        return with("commitment", commitment);
    }

    public NewTable with(String member, Object value) {
        var more = new TreeMap<>(members);
        more.put(member, value);
        return new NewTable(more);
    }
}
