package alfonso.gateway.calls;

import alfonso.messages.access.Caller;
import alfonso.messages.access.Caller.Role;
import org.jspecify.annotations.Nullable;

/** Who may use a route. All staff may read, and a change takes the role that its route names. */
public enum Permission {
    ANYONE,
    /** Any key or token. */
    KNOWN,
    PLAYER,
    /** Which table or ticket is whose is for the lobby to say. */
    PLAYER_OR_STAFF,
    /** The player that the path names, or staff. */
    SELF,
    STAFF,
    /** The operator's own key, and no role. */
    OPERATOR;

    /** {@code entitled} is whether the caller is staff who may read, or who has the role for this change. */
    public boolean admits(Caller caller, boolean entitled, @Nullable String pathPlayer) {
        return switch (this) {
            case ANYONE -> true;
            case KNOWN -> caller.role() != Role.ANONYMOUS;
            case PLAYER -> caller.role() == Role.PLAYER;
            case PLAYER_OR_STAFF -> entitled || caller.role() == Role.PLAYER;
            case SELF -> entitled || (pathPlayer != null && pathPlayer.equals(caller.player()));
            case STAFF -> entitled;
            case OPERATOR -> caller.role() == Role.OPERATOR;
        };
    }

    public String describe(String staff) {
        return switch (this) {
            case ANYONE, KNOWN -> "those who are signed in";
            case PLAYER -> "players";
            case PLAYER_OR_STAFF -> "players, and " + staff;
            case SELF -> "that player, and " + staff;
            case STAFF -> staff;
            case OPERATOR -> "the operator's own key";
        };
    }
}
