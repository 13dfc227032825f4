package alfonso.messages.access;

import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one place that decides who sees what. The lobby and the rules service hand out no table, game, log, name or
 * rating without a viewer. A list's query only narrows the search: each of its rows is put to the viewer too.
 *
 * @param player a guest has one too
 */
public record Viewer(Kind kind, @Nullable String player, Set<String> publicCurrencies) {

    public enum Kind {
        /** Has no token, a guest's, or one for an id that the operator has not registered. */
        STRANGER,
        REGISTERED,
        STAFF
    }

    public boolean sees(VisibilityFacts subject) {
        return seesEverything()
                || (player != null && subject.parties().contains(player))
                || (!subject.byInvitation()
                        && (publicCurrencies.contains(subject.currency()) || (subject.open() && seesOpenTables())));
    }

    /**
     * Whether it sees a player's name, rating and rank, and that the id exists.
     *
     * @param satIn the currencies in which that player has sat at a table with no {@code invite}
     */
    public boolean seesPlayer(String id, Collection<String> satIn) {
        return seesEveryPlayer() || id.equals(player) || satIn.stream().anyMatch(publicCurrencies::contains);
    }

    public boolean seesEverything() {
        return kind == Kind.STAFF;
    }

    /** In any currency, but for those with {@code invite}. */
    public boolean seesOpenTables() {
        return kind != Kind.STRANGER;
    }

    public boolean seesEveryPlayer() {
        return kind != Kind.STRANGER;
    }
}
