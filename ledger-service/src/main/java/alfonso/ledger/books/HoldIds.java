package alfonso.ledger.books;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.UUID;

/** Arrays of unequal lengths do not nest, so in a batch each row's holds travel as text, and are cast to uuid[]. */
public final class HoldIds {

    private HoldIds() {}

    public static String literal(List<UUID> holds) {
        return holds.stream().map(UUID::toString).collect(joining(",", "{", "}"));
    }
}
