package alfonso.messages.access;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who makes a call. The gateway establishes it, and names it to the inner services in a header.
 *
 * @param member the id of a member of staff
 */
public record Caller(
        Role role, @Nullable String player, @Nullable UUID member) {
    public static final String HEADER = "Alfonso-Caller";
    public static final Caller ANONYMOUS = new Caller(Role.ANONYMOUS, null, null);
    public static final Caller OPERATOR = new Caller(Role.OPERATOR, null, null);
    public static final Caller AUDITOR = new Caller(Role.AUDITOR, null, null);

    /** The gateway itself. No key or token names it. */
    public static final Caller GATEWAY = new Caller(Role.GATEWAY, null, null);

    private static final String PLAYER_PREFIX = "player:";
    private static final String MEMBER_PREFIX = "staff:";

    public enum Role {
        ANONYMOUS,
        PLAYER,
        STAFF,
        AUDITOR,
        OPERATOR,
        GATEWAY
    }

    public static Caller ofPlayer(String id) {
        return new Caller(Role.PLAYER, id, null);
    }

    public static Caller ofMember(UUID id) {
        return new Caller(Role.STAFF, null, id);
    }

    /** The inverse of {@link #toString}, under the name that JAX-RS looks for. */
    public static Caller fromString(String header) {
        if (header.startsWith(PLAYER_PREFIX)) {
            return ofPlayer(header.substring(PLAYER_PREFIX.length()));
        }
        return header.startsWith(MEMBER_PREFIX)
                ? ofMember(UUID.fromString(header.substring(MEMBER_PREFIX.length())))
                : new Caller(Role.valueOf(header.toUpperCase(Locale.ROOT)), null, null);
    }

    /** For a route that only players reach. */
    public String playerId() {
        return Objects.requireNonNull(player, "the caller is no player");
    }

    /** Whether it sees everything. What it may change is for the gateway to say. */
    public boolean isStaff() {
        return role != Role.ANONYMOUS && role != Role.PLAYER;
    }

    /** What the activity calls it. Empty for a caller whose changes are no part of that. */
    public Optional<String> staffId() {
        return role == Role.OPERATOR
                ? Optional.of(toString())
                : Optional.ofNullable(member).map(UUID::toString);
    }

    @Override
    public String toString() {
        return switch (role) {
            case PLAYER -> PLAYER_PREFIX + player;
            case STAFF -> MEMBER_PREFIX + member;
            default -> role.name().toLowerCase(Locale.ROOT);
        };
    }
}
