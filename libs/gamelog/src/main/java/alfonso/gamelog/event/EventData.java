package alfonso.gamelog.event;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;

/** What happened. A reader hashes members that it does not know, and otherwise ignores them. */
@JsonIgnoreProperties(ignoreUnknown = true)
@JsonInclude(JsonInclude.Include.NON_NULL)
public sealed interface EventData
        permits GameCreated, SeedRevealed, PlayerActed, DiceRequested, StakesPaid, GameEnded, Signed {

    String type();
}
