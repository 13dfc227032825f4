package alfonso.lobby.matchmaking;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.lobby.terms.RequestedTerms;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/tickets}. */
public record TicketRequest(
        String rules,
        String currency,
        @Min(1) @Max(GameCreated.MAX_STAKE) long stake,
        @Nullable Map<String, Object> options,
        @Nullable Integer size,
        @Min(1) @Max(GameCreated.MAX_TURN_SECONDS) @Nullable Integer turnSeconds,
        @Nullable Hash commitment,
        @Min(0) @Max(604_800) @Nullable Integer botsAfterSeconds)
        implements RequestedTerms {}
