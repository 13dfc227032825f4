package alfonso.gamelog.json;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.games.Options;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One value in a JSON tree, which is read as no other type, and names its place if it is wrong. All that an audit reads
 * goes through this and not through reflection, so that the same code runs in a browser.
 */
public final class Member {

    private static final int BRIEF_CHARS = 80;

    private final @Nullable Member parent;
    private final Object step;
    private final JsonNode json;

    private Member(@Nullable Member parent, Object step, JsonNode json) {
        this.parent = parent;
        this.step = step;
        this.json = json;
    }

    public static Member named(String name, JsonNode json) {
        return new Member(null, name, json);
    }

    public static String brief(JsonNode json) {
        String text = Canonical.text(json);
        return text.length() <= BRIEF_CHARS ? text : text.substring(0, BRIEF_CHARS) + "...";
    }

    public Member get(String name) {
        return new Member(this, name, json.path(name));
    }

    public <T> @Nullable T optional(String name, Function<Member, T> reading) {
        return json.has(name) ? reading.apply(get(name)) : null;
    }

    public String text() {
        return require(json.isTextual()).textValue();
    }

    public <T> T text(Function<String, T> parsing) {
        return obeying(() -> parsing.apply(text()));
    }

    public Hash hash() {
        return text(Hash::new);
    }

    public Seed seed() {
        return text(Seed::new);
    }

    public int integer() {
        return require(json.isIntegralNumber() && json.canConvertToInt()).intValue();
    }

    public long number() {
        return require(json.isIntegralNumber() && json.canConvertToLong()).longValue();
    }

    public boolean flag() {
        return require(json.isBoolean()).booleanValue();
    }

    public <T> List<T> list(Function<Member, T> reading) {
        List<T> items = new ArrayList<>();
        for (JsonNode item : require(json.isArray())) {
            items.add(reading.apply(new Member(this, items.size(), item)));
        }
        return items;
    }

    public <T> T object(Function<Member, T> reading) {
        require(json.isObject());
        return obeying(() -> reading.apply(this));
    }

    public Options options() {
        return object(options -> optionsIn(json));
    }

    /** Refuses any member but these. */
    public Member only(String... names) {
        json.fieldNames().forEachRemaining(name -> {
            if (!List.of(names).contains(name)) {
                throw new BadEventException(get(name).path() + " is not allowed");
            }
        });
        return this;
    }

    static Options optionsIn(JsonNode object) {
        Map<String, Object> values = new HashMap<>();
        for (Map.Entry<String, JsonNode> option : object.properties()) {
            JsonNode value = option.getValue();
            if (value.isIntegralNumber() && value.canConvertToInt()) {
                values.put(option.getKey(), value.intValue());
            } else if (value.isTextual() || value.isBoolean()) {
                values.put(option.getKey(), value.isTextual() ? value.textValue() : (Object) value.booleanValue());
            } else {
                throw new IllegalArgumentException(option.getKey() + " cannot be " + brief(value));
            }
        }
        return new Options(values);
    }

    /** A value's own constructor states its rules. */
    private <T> T obeying(Supplier<T> making) {
        try {
            return making.get();
        } catch (IllegalArgumentException rule) {
            throw new BadEventException(path() + ": " + rule.getMessage(), rule);
        }
    }

    private JsonNode require(boolean fits) {
        if (!fits) {
            throw new BadEventException(path() + (json.isMissingNode() ? " is missing" : " cannot be " + brief(json)));
        }
        return json;
    }

    private String path() {
        if (parent == null) {
            return step.toString();
        }
        return parent.path() + (step instanceof Integer ? "[" + step + "]" : "." + step);
    }
}
