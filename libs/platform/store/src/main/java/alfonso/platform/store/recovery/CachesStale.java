package alfonso.platform.store.recovery;

/** Tells a replica's observers to forget what they remember of the database. */
public record CachesStale() {}
