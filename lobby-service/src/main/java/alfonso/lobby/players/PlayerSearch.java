package alfonso.lobby.players;

import alfonso.messages.access.PlayerIds;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds players by any part of an id or a name, whatever its letter case and accents, in the order of their ids. */
@Singleton
final class PlayerSearch {
    private static final Pattern CURSOR = Pattern.compile(PlayerIds.FORM);

    /** The matches are found first, since walking the ids' index for a rare name would read the table at random. */
    private static final String MATCHING = """
            select id from (select id from players where search_text ~ ? offset 0) found where id > ? order by id limit ?""";

    private final Database database;
    private final Sql sql;

    PlayerSearch(Database database, Sql sql) {
        this.database = database;
        this.sql = sql;
    }

    Page<PlayerView> find(Optional<String> text, Paging paging) {
        String after = paging.cursorOf(CURSOR).map(MatchResult::group).orElse("");
        return database.read(() -> paging.page(
                text.map(part -> sql.entities(PlayerRow.class, MATCHING, patternFor(part), after, paging.probeSize()))
                        .orElseGet(() -> sql.entities(
                                PlayerRow.class,
                                "select id from players where id > ? order by id limit ?",
                                after,
                                paging.probeSize())),
                PlayerRow::id,
                PlayerRow::view));
    }

    /** Every character is written as its number, so none is an operator. A database in the C locale knows the case of ASCII alone. */
    static String patternFor(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("[\\u0300-\\u036f]", "")
                .codePoints()
                .mapToObj(letter -> "[\\U%08x\\U%08x\\U%08x]"
                        .formatted(
                                letter,
                                Character.toLowerCase(Character.toUpperCase(letter)),
                                Character.toUpperCase(letter)))
                .collect(Collectors.joining());
    }
}
