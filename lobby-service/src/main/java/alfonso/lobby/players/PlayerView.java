package alfonso.lobby.players;

/** A player, as the API shows one. */
public record PlayerView(String id, String name, boolean suspended) {}
