package alfonso.gateway.upstream;

import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Priority;
import alfonso.messages.access.Caller;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Only the lobby knows who exists, and money must not be sent to a mistyped id. An id is never deleted. */
@Singleton
public final class KnownPlayers {
    private record Player(@Nullable Boolean erased) {}

    /** Those who were not erased when the lobby was last asked. */
    private final Cache<String, Boolean> active =
            Caffeine.newBuilder().maximumSize(100_000).build();

    private final ServiceClient services;

    KnownPlayers(ServiceClient services) {
        this.services = services;
    }

    /** Fails with {@code not-found} unless the player exists. A player's own token is proof enough. */
    public Uni<Void> require(String player, Caller caller) {
        return player.equals(caller.player())
                ? Uni.createFrom().voidItem()
                : isErased(player).replaceWithVoid();
    }

    /** Also fails for an erased player, in whose account no money may come to lie. */
    public Uni<Void> requireActive(String player) {
        return isErased(player)
                .invoke(erased -> {
                    if (erased) {
                        throw new ProblemException(Problem.erased(player));
                    }
                })
                .replaceWithVoid();
    }

    /** An erasure ends the player's tokens, which is how every gateway hears of it. */
    public void doubt(String player) {
        active.invalidate(player);
    }

    private Uni<Boolean> isErased(String player) {
        if (active.getIfPresent(player) != null) {
            return Uni.createFrom().item(false);
        }
        return services.ask(
                        InnerService.LOBBY,
                        Call.get(Caller.GATEWAY, Priority.STAFF, "/v1/players/" + player),
                        Player.class)
                .map(found -> found.erased() != null)
                .invoke(erased -> {
                    if (!erased) {
                        active.put(player, true);
                    }
                });
    }
}
