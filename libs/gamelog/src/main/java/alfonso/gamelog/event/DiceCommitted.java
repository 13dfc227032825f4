package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import org.jspecify.annotations.Nullable;

/** The dice service binds itself to a server seed, before any player's seed is known. */
public record DiceCommitted(
        String scheme, Hash commitment, @Nullable NotaryCommitted notary, Hash after, String key, String sig)
        implements Signed {

    public static final String TYPE = "dice.committed";

    @Override
    public String type() {
        return TYPE;
    }
}
