package alfonso.lobby.players;

import org.jspecify.annotations.Nullable;

/** A player, as the API shows one. */
public record PlayerView(
        String id,
        String name,
        boolean suspended,
        @Nullable Boolean excluded,
        @Nullable Boolean erased) {}
