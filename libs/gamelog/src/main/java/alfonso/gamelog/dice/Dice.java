package alfonso.gamelog.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Sha256;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The dice: a function of the seeds, the game and the roll's index, and of nothing else. */
public final class Dice {

    public static final String SCHEME = "hmac-sha256-v1";
    public static final String NOTARY_SCHEME = "hmac-sha256-notary-v1";

    private static final int BYTE_VALUES = 256;

    private Dice() {}

    /** The players' share in the dice. A seat that made no commitment is empty. */
    public static Hash mix(List<Optional<Seed>> seedsBySeat) {
        // Not Collectors.joining, which in a browser drops the commas after empty seats at the start.
        return Hash.of(String.join(
                ",",
                seedsBySeat.stream().map(seed -> seed.map(Seed::hex).orElse("")).toList()));
    }

    public static List<Integer> roll(Seed serverSeed, UUID game, Hash mix, long index, List<Integer> sides) {
        return roll(serverSeed, game, mix, null, index, sides);
    }

    /** {@code share} is the notary's, where the game has one. */
    public static List<Integer> roll(
            Seed serverSeed, UUID game, Hash mix, @Nullable Hash share, long index, List<Integer> sides) {
        if (sides.stream().anyMatch(die -> die < 1 || die > BYTE_VALUES)) {
            throw new IllegalArgumentException("a die has 1 to 256 sides, but these have " + sides);
        }
        List<Integer> values = new ArrayList<>(sides.size());
        for (int block = 0; values.size() < sides.size(); block++) {
            byte[] bytes = block(serverSeed, game, mix, share, index, block);
            for (int at = 0; at < bytes.length && values.size() < sides.size(); at++) {
                int die = sides.get(values.size());
                int drawn = Byte.toUnsignedInt(bytes[at]);
                // The top few bytes would favour the low faces, so they are skipped.
                if (drawn < BYTE_VALUES - BYTE_VALUES % die) {
                    values.add(drawn % die + 1);
                }
            }
        }
        return List.copyOf(values);
    }

    /** 32 of the bytes that a roll reads. */
    public static byte[] block(Seed serverSeed, UUID game, Hash mix, @Nullable Hash share, long index, int block) {
        return hmac(serverSeed, game + ":" + mix + (share == null ? "" : ":" + share) + ":" + index + ":" + block);
    }

    /** The notary's part in one roll. */
    public static Hash share(Seed notarySeed, UUID game, long index) {
        return new Hash(Hex.of(hmac(notarySeed, game + ":" + index)));
    }

    /** Derived rather than drawn, so that no database or backup need hold a seed that is still secret. */
    public static Seed serverSeed(Seed masterSecret, UUID game) {
        return new Seed(Hex.of(hmac(masterSecret, "server-seed:" + game)));
    }

    private static byte[] hmac(Seed key, String message) {
        return Sha256.hmac(key.hex().getBytes(UTF_8), message.getBytes(UTF_8));
    }
}
