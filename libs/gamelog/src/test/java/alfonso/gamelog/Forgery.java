package alfonso.gamelog;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A cheat's copy of a {@link Table}'s log. The cheat holds the keys, and after any change mends every {@code seq},
 * link, signature and hash, so that only the change itself is left for an audit to find. Positions count from 1.
 */
public final class Forgery {

    private final List<ObjectNode> events;
    private final Map<Integer, Consumer<ObjectNode>> edits = new HashMap<>();

    public Forgery(Table table) {
        events = new ArrayList<>(table.log().stream()
                .map(event -> (ObjectNode) Vectors.tree(event.toJson()))
                .toList());
    }

    public int length() {
        return events.size();
    }

    /** The position of the first event of a type. */
    public int first(String type) {
        return IntStream.range(0, events.size())
                        .filter(at -> type.equals(events.get(at).get("type").asText()))
                        .findFirst()
                        .orElseThrow()
                + 1;
    }

    /** The edit is made once the event is linked and signed. It is then signed again, unless the edit was to {@code sig}. */
    public Forgery edit(int position, Consumer<ObjectNode> edit) {
        edits.put(position, edit);
        return this;
    }

    public Forgery insert(int position, EventData data) {
        ObjectNode event = events.get(position - 2).deepCopy().put("type", data.type());
        events.add(position - 1, event.set("data", LogJson.MAPPER.valueToTree(data)));
        return this;
    }

    public Forgery drop(int position) {
        events.remove(position - 1);
        return this;
    }

    public Forgery repeat(int position) {
        events.add(position, events.get(position - 1).deepCopy());
        return this;
    }

    public Forgery swapWithNext(int position) {
        Collections.swap(events, position - 1, position);
        return this;
    }

    public List<ObjectNode> sealed() {
        List<ObjectNode> sealed = new ArrayList<>();
        Map<String, String> latest = new HashMap<>();
        String prev = Hash.ZERO.hex();
        for (ObjectNode original : events) {
            ObjectNode event = original.deepCopy().put("seq", sealed.size() + 1).put("prev", prev);
            Consumer<ObjectNode> edit = edits.getOrDefault(sealed.size() + 1, unchanged -> {});
            if (event.get("data").has("sig")) {
                editSigned(event, latest.getOrDefault(answered(event), prev), edit);
            } else {
                edit.accept(event);
            }
            prev = rehash(event);
            latest.put(event.path("type").asText(), prev);
            sealed.add(event);
        }
        return sealed;
    }

    public String text() {
        return text(sealed());
    }

    public static String text(List<ObjectNode> events) {
        return events.stream().map(event -> event + "\n").collect(Collectors.joining());
    }

    /** Gives an event its right hash, which needs no key. */
    public static String rehash(ObjectNode event) {
        return event.put("hash", Canonical.hashOf(event).hex()).get("hash").asText();
    }

    private static void editSigned(ObjectNode event, String after, Consumer<ObjectNode> edit) {
        ObjectNode data = ((ObjectNode) event.get("data")).put("after", after);
        JsonNode honest = sign(event, data);
        edit.accept(event);
        if (honest.equals(data.get("sig"))) {
            sign(event, data);
        }
    }

    private static JsonNode sign(ObjectNode event, ObjectNode data) {
        Signer signer = data.path("key").asText().startsWith("ledger") ? Table.LEDGER : Table.DICE;
        byte[] message = Canonical.signedBytes(Table.GAME, event.path("type").asText(), data);
        return data.put("sig", signer.signature(message)).get("sig");
    }

    private static String answered(ObjectNode event) {
        return switch (event.get("type").asText()) {
            case DiceCommitted.TYPE -> GameCreated.TYPE;
            case DiceRolled.TYPE -> DiceRequested.TYPE;
            default -> GameEnded.TYPE;
        };
    }
}
