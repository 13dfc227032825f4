package alfonso.gamelog.audit;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.fixtures.Forgery;
import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.io.LogSource;
import alfonso.games.Option;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random games, and random harm to their logs. The seed of a failing try replays it. */
class TamperingTest {

    private static final Audit AUDIT = new Audit(ScriptedGame.KEYS);

    /** Any game of the catalogue, played at random for a while and then closed. */
    static ScriptedGame anyGame(Random random, int actions) {
        Rules rules = Catalogue.all().get(random.nextInt(Catalogue.all().size()));
        Map<String, Object> options = new HashMap<>();
        for (Option option : rules.options()) {
            options.put(
                    option.name(),
                    option instanceof Option.Choice choice
                            ? choice.values().get(random.nextInt(choice.values().size()))
                            : 1 + random.nextInt(3));
        }
        String seats = random.ints(rules.seats().usual(), 0, 3)
                .mapToObj(kind -> "spb".substring(kind, kind + 1))
                .collect(Collectors.joining());
        ScriptedGame table =
                new ScriptedGame(rules.id(), options, seats, false).begin().play(random, random.nextInt(actions));
        return table.referee().turn().isPresent() && random.nextBoolean() ? table.timeOut() : table;
    }

    @Property(tries = 100, seed = "1283")
    void whatTheRefereeWritesIsValidAndAnyPrefixIsUnfinished(@ForAll long seed) {
        Random random = new Random(seed);
        List<ObjectNode> events = new Forgery(anyGame(random, 80).close()).sealed();

        assertThat(verdict(events).describe()).isEqualTo("valid");
        assertThat(verdict(events.subList(0, 1 + random.nextInt(events.size() - 1)))
                        .kind())
                .isEqualTo(Verdict.Kind.UNFINISHED);
    }

    @Property(tries = 400, seed = "1283")
    void aTamperedLogIsNeverValid(@ForAll long seed) {
        Random random = new Random(seed);
        List<ObjectNode> events = new Forgery(anyGame(random, 12).close()).sealed();

        tamper(events, random);

        assertThat(verdict(events).valid()).isFalse();
    }

    /** Nothing signs what follows {@code game.ended} but its own data, so the order and times there are open to change. */
    @Property(tries = 400, seed = "1616")
    void withoutTheKeysMendingTheChainHidesOnlyTheOrderAndTimesOfTheClosingEvents(@ForAll long seed) {
        Random random = new Random(seed);
        Forgery honest = new Forgery(anyGame(random, 12).close());
        List<ObjectNode> events = honest.sealed();
        int ending = honest.first(GameEnded.TYPE);

        tamper(events, random);
        String prev = Hash.ZERO.hex();
        for (int at = 0; at < events.size(); at++) {
            prev = Forgery.rehash(events.get(at).put("seq", at + 1).put("prev", prev));
        }

        if (verdict(events).valid()) {
            List<ObjectNode> original = honest.sealed();
            assertThat(events).hasSameSizeAs(original);
            assertThat(events.subList(0, ending)).isEqualTo(original.subList(0, ending));
            assertThat(closers(events, ending)).isEqualTo(closers(original, ending));
        }
    }

    @Property(tries = 300, seed = "965")
    void evenWithTheKeysNoRollPaymentOrSettlementCanBeChanged(@ForAll long seed) {
        Random random = new Random(seed);
        ScriptedGame table = anyGame(random, 25).close();
        List<Event> derived = table.log().stream()
                .filter(event -> event.seq() > 2 && !(event.data() instanceof PlayerActed))
                .toList();
        int position = (int) derived.get(random.nextInt(derived.size())).seq();

        Forgery forged = new Forgery(table).edit(position, event -> changeOneValue(event.get("data"), random));

        assertThat(verdict(forged.sealed()).seq()).isEqualTo(position);
    }

    private static void tamper(List<ObjectNode> events, Random random) {
        int at = random.nextInt(events.size());
        int other = (at + 1 + random.nextInt(events.size() - 1)) % events.size();
        switch (random.nextInt(5)) {
            case 0 -> events.remove(at);
            case 1 -> events.add(other, events.get(at).deepCopy());
            case 2 -> Collections.swap(events, at, other);
            default -> changeOneValue(events.get(at), random);
        }
    }

    private static void changeOneValue(JsonNode container, Random random) {
        int at = random.nextInt(container.size());
        String name = container.isObject()
                ? List.copyOf(container.properties()).get(at).getKey()
                : "";
        JsonNode value = container.isObject() ? container.get(name) : container.get(at);
        if (!value.isEmpty()) {
            changeOneValue(value, random);
        } else if (container instanceof ObjectNode object) {
            object.set(name, another(value, random));
        } else {
            ((ArrayNode) container).set(at, another(value, random));
        }
    }

    /** A value of the same shape, so that more than its type must give it away. */
    private static JsonNode another(JsonNode value, Random random) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value.isTextual()) {
            char[] text = value.asText().toCharArray();
            int at = random.nextInt(text.length);
            text[at] = text[at] == '1' ? '2' : '1';
            return nodes.textNode(new String(text));
        }
        if (value.isNumber()) {
            return nodes.numberNode(value.asInt() + (random.nextBoolean() ? 1 : -1));
        }
        return value.isBoolean()
                ? nodes.booleanNode(!value.asBoolean())
                : nodes.arrayNode().add(0);
    }

    private static Set<JsonNode> closers(List<ObjectNode> events, int ending) {
        return events.stream()
                .skip(ending)
                .map(event -> event.deepCopy().retain("game", "type", "data"))
                .collect(Collectors.toSet());
    }

    private static Verdict verdict(List<ObjectNode> events) {
        return AUDIT.check(LogSource.of(Forgery.text(events)));
    }
}
