package alfonso.gamelog.notary;

import alfonso.gamelog.crypto.Hash;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A line of the notary's list of the games that it has committed to.
 *
 * @param after the hash of the game's first event
 * @param at when the notary committed, by its own clock
 * @param rolls how many shares it has given
 * @param trail of the requests that those answered
 * @param ended the hash for which it revealed its seed, once it has
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record NotarisedGame(
        UUID game,
        Hash after,
        Instant at,
        long rolls,
        Hash trail,
        @Nullable Hash ended) {
    public static final String PATH = "/v1/games";

    /** {@code next} is the cursor of the following page, if there is one. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Page(List<NotarisedGame> items, @Nullable String next) {
        public static final int SIZE = 1000;

        public Page {
            if (items.stream().anyMatch(Objects::isNull)) {
                throw new IllegalArgumentException("items must be objects");
            }
        }
    }
}
