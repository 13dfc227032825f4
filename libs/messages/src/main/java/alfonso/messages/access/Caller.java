package alfonso.messages.access;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who makes a call. The gateway establishes it, and names it to the inner services in a header. */
public record Caller(Role role, @Nullable String player) {

    public static final String HEADER = "Alfonso-Caller";

    public static final Caller ANONYMOUS = new Caller(Role.ANONYMOUS, null);
    public static final Caller OPERATOR = new Caller(Role.OPERATOR, null);
    public static final Caller AUDITOR = new Caller(Role.AUDITOR, null);

    private static final String PLAYER_PREFIX = "player:";

    public enum Role {
        ANONYMOUS,
        PLAYER,
        AUDITOR,
        OPERATOR
    }

    public static Caller ofPlayer(String id) {
        return new Caller(Role.PLAYER, id);
    }

    /** The inverse of {@link #toString}, under the name that JAX-RS looks for. */
    public static Caller fromString(String header) {
        return header.startsWith(PLAYER_PREFIX)
                ? ofPlayer(header.substring(PLAYER_PREFIX.length()))
                : new Caller(Role.valueOf(header.toUpperCase(Locale.ROOT)), null);
    }

    /** For a route that only players reach. */
    public String playerId() {
        return Objects.requireNonNull(player, "the caller is no player");
    }

    /** The operator or the auditor. */
    @JsonIgnore
    public boolean isStaff() {
        return role == Role.OPERATOR || role == Role.AUDITOR;
    }

    @Override
    public String toString() {
        return role == Role.PLAYER ? PLAYER_PREFIX + player : role.name().toLowerCase(Locale.ROOT);
    }
}
