package alfonso.lobby.locks;

import alfonso.platform.store.sql.Locks;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/**
 * What keeps replicas apart. A transaction takes each kind at most once and in the order of these methods, so none
 * waits for another in a circle.
 */
@Singleton
public final class LobbyLocks {

    private static final String ALL_RATINGS = "all ratings";

    private final Locks locks;

    LobbyLocks(Locks locks) {
        this.locks = locks;
    }

    public void rematch(UUID game) {
        locks.take("rematch", List.of(game.toString()));
    }

    public void player(String id) {
        locks.take("player", List.of(id));
    }

    public void tables(Collection<UUID> ids) {
        locks.take("table", ids.stream().map(UUID::toString).toList());
    }

    public void pools(Collection<UUID> ids) {
        locks.take("pool", ids.stream().map(UUID::toString).toList());
    }

    public void tournaments(Collection<UUID> ids) {
        locks.take("tournament", ids.stream().map(UUID::toString).toList());
    }

    public void allRatings() {
        locks.take(ALL_RATINGS);
    }

    public void ratings(Collection<String> players) {
        locks.share(ALL_RATINGS);
        locks.take("rating", players);
    }
}
