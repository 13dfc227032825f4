package alfonso.gateway.upstream;

import alfonso.gateway.calls.Call;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.util.UUID;

/**
 * An idempotency key commits with its effect, so each service knows only its own. This catches the mistake that they
 * cannot: a recent key of one service, used again on another.
 */
@Singleton
public final class IdempotencyKeyOwners {

    private final Cache<UUID, InnerService> owners =
            Caffeine.newBuilder().maximumSize(50_000).executor(Runnable::run).build();

    public void requireFree(Call call, InnerService service) {
        InnerService owner = call.keyed() ? owners.getIfPresent(call.claim().sharedId()) : null;
        if (owner != null && owner != service) {
            throw new ProblemException(Problem.keyReused());
        }
    }

    public void noteSuccess(Call call, InnerService service) {
        if (call.keyed()) {
            owners.put(call.claim().sharedId(), service);
        }
    }
}
