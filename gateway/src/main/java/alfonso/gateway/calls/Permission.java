package alfonso.gateway.calls;

import alfonso.messages.access.Caller;
import alfonso.messages.access.Caller.Role;
import org.jspecify.annotations.Nullable;

/** Who may use a route. The auditor may make every GET that the operator may. */
public enum Permission {
    ANYONE,
    /** Any key or token. */
    KNOWN,
    PLAYER,
    /** Which table or ticket is whose is for the lobby to say. */
    PLAYER_OR_OPERATOR,
    /** The player that the path names, or the operator. */
    SELF,
    OPERATOR;

    public boolean admits(Caller caller, boolean reading, @Nullable String pathPlayer) {
        boolean operator = caller.role() == Role.OPERATOR || (reading && caller.role() == Role.AUDITOR);
        return switch (this) {
            case ANYONE -> true;
            case KNOWN -> caller.role() != Role.ANONYMOUS;
            case PLAYER -> caller.role() == Role.PLAYER;
            case PLAYER_OR_OPERATOR -> operator || caller.role() == Role.PLAYER;
            case SELF -> operator || (pathPlayer != null && pathPlayer.equals(caller.player()));
            case OPERATOR -> operator;
        };
    }

    public String describe() {
        return switch (this) {
            case ANYONE, KNOWN -> "those who are signed in";
            case PLAYER -> "players";
            case PLAYER_OR_OPERATOR -> "players and the operator";
            case SELF -> "that player and the operator";
            case OPERATOR -> "the operator";
        };
    }
}
