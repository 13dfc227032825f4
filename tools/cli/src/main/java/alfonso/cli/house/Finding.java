package alfonso.cli.house;

import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.audit.Verdict;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Something that an audit of the whole house holds against it. */
record Finding(Kind kind, @Nullable UUID game, String problem) {
    enum Kind {
        /** The register breaks its own rules. */
        REGISTER,
        REWRITTEN,
        SPLIT_VIEW,
        LEFT_OUT,
        MISSING,
        ALTERED,
        INVALID,
        /** The notary gave out more than the log accounts for. */
        SHARES,
        UNREADABLE,
        OPEN_TOO_LONG,
        /** Some logs were not shown to this key, which is none of the staff's. */
        HIDDEN,
        UNWITNESSED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        Verdict.Kind verdict() {
            return switch (this) {
                case UNREADABLE -> Verdict.Kind.UNREADABLE;
                case OPEN_TOO_LONG, HIDDEN, UNWITNESSED -> Verdict.Kind.UNFINISHED;
                default -> Verdict.Kind.INVALID;
            };
        }
    }

    /** One after which nothing that the register says can be relied on. */
    static final class Fatal extends Exception {
        private static final long serialVersionUID = 1;

        private final Kind kind;

        Fatal(Kind kind, String problem) {
            super(problem);
            this.kind = kind;
        }

        Finding finding() {
            return new Finding(kind, null, String.valueOf(getMessage()));
        }
    }

    String describe() {
        return Terminal.text(kind + ": " + (game == null ? "" : "game " + game + ": ") + problem);
    }
}
