package alfonso.gamelog.dice;

import alfonso.gamelog.crypto.Hash;

/** The shares that a notary has given in one game: how many, and a hash of the requests that they answered. */
public record ShareTrail(long rolls, Hash hash) {
    public static final ShareTrail NONE = new ShareTrail(0, Hash.ZERO);

    public ShareTrail after(Hash request) {
        return new ShareTrail(rolls + 1, Hash.of(hash + ":" + request));
    }
}
