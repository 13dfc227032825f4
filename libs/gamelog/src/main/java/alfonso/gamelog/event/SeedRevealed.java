package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Seed;

/** A player shows the seed behind their commitment. */
public record SeedRevealed(int seat, Seed seed) implements EventData {

    public static final String TYPE = "seed.revealed";

    @Override
    public String type() {
        return TYPE;
    }
}
