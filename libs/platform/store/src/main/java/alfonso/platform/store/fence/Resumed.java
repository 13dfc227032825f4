package alfonso.platform.store.fence;

/** Tells a replica's observers that it serves again, from a database that may have gone back. */
public record Resumed() {}
