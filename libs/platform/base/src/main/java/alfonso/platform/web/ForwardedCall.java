package alfonso.platform.web;

import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.json.Json;
import jakarta.ws.rs.HeaderParam;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the gateway adds to a call that it passes to an inner service. */
public record ForwardedCall(
        @HeaderParam(Caller.HEADER) Caller caller,
        @HeaderParam(CLAIM_HEADER) UUID claimId,
        @HeaderParam(REQUEST_HEADER) UUID request,
        @HeaderParam(ALIAS_HEADER) @Nullable String alias) {

    public static final String CLAIM_HEADER = "Alfonso-Claim";
    public static final String REQUEST_HEADER = "Alfonso-Request";

    /** The claim's alias as JSON, where the call has a key. */
    public static final String ALIAS_HEADER = "Alfonso-Alias";

    public IdempotencyClaim claim() {
        return new IdempotencyClaim(claimId, request, alias == null ? null : Json.read(alias, IdempotencyClaim.class));
    }
}
