package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A seat as the game begins.
 *
 * @param commitment the hash of the seed that the player will add to the dice
 * @param hold the ledger's hold on the buy-in; no part of the format, so an audit ignores it
 */
@JsonIgnoreProperties(ignoreUnknown = true)
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonAutoDetect(isGetterVisibility = JsonAutoDetect.Visibility.NONE)
public record SeatEntry(
        String player,
        @Nullable Hash commitment,
        @Nullable Boolean bot,
        @Nullable UUID hold) {

    public boolean isBot() {
        return Boolean.TRUE.equals(bot);
    }
}
