package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import org.jspecify.annotations.Nullable;

/** The dice service shows the server seed, with which anyone can work out every roll again. */
public record DiceRevealed(Seed serverSeed, @Nullable NotaryRevealed notary, Hash after, String key, String sig)
        implements Signed {

    public static final String TYPE = "dice.revealed";

    @Override
    public String type() {
        return TYPE;
    }
}
