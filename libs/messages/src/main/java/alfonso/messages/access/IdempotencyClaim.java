package alfonso.messages.access;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What makes a call safe to repeat. {@code id} stands for a caller's idempotency key, and {@code request} for that key
 * together with what was asked, so two claims with one id and different requests are a reused key.
 *
 * @param alias the same call with its key spelled the other way, with quotes or without. A call is stored as it was
 *     sent, and is found under either
 */
public record IdempotencyClaim(
        UUID id, UUID request, @Nullable IdempotencyClaim alias) {

    public IdempotencyClaim(UUID id, UUID request) {
        this(id, request, null);
    }

    /** For a call with no key, which nothing can repeat. */
    public static IdempotencyClaim unique() {
        UUID id = UUID.randomUUID();
        return new IdempotencyClaim(id, id);
    }

    public IdempotencyClaim withoutAlias() {
        return new IdempotencyClaim(id, request);
    }

    /** The claims under which the call may have been stored, in the order in which to look. */
    public List<IdempotencyClaim> spellings() {
        return alias == null ? List.of(this) : List.of(withoutAlias(), alias);
    }

    /** The same for both spellings, and so fit to lock on. */
    public UUID sharedId() {
        return alias == null || id.compareTo(alias.id) < 0 ? id : alias.id;
    }
}
