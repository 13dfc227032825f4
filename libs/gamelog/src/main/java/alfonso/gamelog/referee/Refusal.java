package alfonso.gamelog.referee;

import alfonso.games.Result;

/** Why the referee did not take an input. */
public record Refusal(Code code, String detail) {

    public enum Code {
        GAME_NOT_RUNNING,
        NOT_YOUR_TURN,
        SEED_NOT_AWAITED,
        SEED_MISMATCH,
        ILLEGAL_ACTION,
        /** A signed input that is not the one awaited, or a clock whose time is not up. */
        NOT_DUE;

        <T> Result<T, Refusal> because(String detail) {
            return Result.refused(new Refusal(this, detail));
        }
    }
}
