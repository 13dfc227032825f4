package alfonso.gateway.upstream;

import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Priority;
import alfonso.messages.access.Caller;
import alfonso.messages.json.RawJson;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Only the lobby knows who exists, and money must not be sent to a mistyped id. An id is never deleted. */
@Singleton
public final class KnownPlayers {

    private final ServiceClient services;
    private final Cache<String, Boolean> known =
            Caffeine.newBuilder().maximumSize(100_000).build();

    KnownPlayers(ServiceClient services) {
        this.services = services;
    }

    /** Fails with {@code not-found} unless the player exists. A player's own token is proof enough. */
    public Uni<Void> require(String player, Caller caller) {
        if (player.equals(caller.player()) || known.getIfPresent(player) != null) {
            return Uni.createFrom().voidItem();
        }
        return services.ask(
                        InnerService.LOBBY,
                        Call.get(Caller.GATEWAY, Priority.STAFF, "/v1/players/" + player),
                        RawJson.class)
                .invoke(() -> known.put(player, true))
                .replaceWithVoid();
    }
}
