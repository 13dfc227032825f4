package alfonso.gamelog.signing;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.NotaryCommitted;
import alfonso.gamelog.event.NotaryRevealed;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.event.Statement;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;
import org.jspecify.annotations.Nullable;

/** Signs events with one private key, from any thread. The same input always gives the same signature. */
public final class Signer {

    private final Ed25519PrivateKeyParameters privateKey;
    private final Jwk publicKey;

    public Signer(Signatory service, Seed privateKey) {
        this.privateKey = new Ed25519PrivateKeyParameters(Hex.bytes(privateKey.hex()));
        this.publicKey =
                Jwk.of(service, Jwk.encode(this.privateKey.generatePublicKey().getEncoded()));
    }

    public Jwk publicKey() {
        return publicKey;
    }

    public DiceCommitted commit(UUID game, Hash commitment, Hash after) {
        return commit(game, commitment, null, after);
    }

    public DiceCommitted commit(UUID game, Hash commitment, @Nullable NotaryCommitted notary, Hash after) {
        String scheme = notary == null ? Dice.SCHEME : Dice.NOTARY_SCHEME;
        return signed(game, sig -> new DiceCommitted(scheme, commitment, notary, after, publicKey.kid(), sig));
    }

    public DiceRolled roll(UUID game, long index, List<Integer> sides, List<Integer> values, Hash after) {
        return roll(game, index, sides, values, null, after);
    }

    public DiceRolled roll(
            UUID game, long index, List<Integer> sides, List<Integer> values, @Nullable Hash share, Hash after) {
        return signed(game, sig -> new DiceRolled(index, sides, values, share, after, publicKey.kid(), sig));
    }

    public DiceRevealed reveal(UUID game, Seed serverSeed, Hash after) {
        return reveal(game, serverSeed, null, after);
    }

    public DiceRevealed reveal(UUID game, Seed serverSeed, @Nullable NotaryRevealed notary, Hash after) {
        return signed(game, sig -> new DiceRevealed(serverSeed, notary, after, publicKey.kid(), sig));
    }

    public NotaryCommitted commitAsNotary(UUID game, Hash commitment, Hash after) {
        return signed(game, sig -> new NotaryCommitted(commitment, after, publicKey.kid(), sig));
    }

    public NotaryRevealed revealAsNotary(UUID game, Seed seed, ShareTrail given, Hash after) {
        return signed(game, sig -> new NotaryRevealed(seed, given.rolls(), given.hash(), after, publicKey.kid(), sig));
    }

    public GameSettled settle(UUID game, Settlement settlement, Hash after) {
        return signed(game, sig -> new GameSettled(settlement.paid(), settlement.rake(), after, publicKey.kid(), sig));
    }

    private <T extends Statement> T signed(UUID game, Function<String, T> withSignature) {
        T unsigned = withSignature.apply("");
        if (unsigned.signatory() != publicKey.service()) {
            throw new IllegalStateException("a %s key cannot sign %s".formatted(publicKey.service(), unsigned.type()));
        }
        return withSignature.apply(signature(unsigned.signedBytes(game)));
    }

    public String signature(byte[] message) {
        byte[] signature = new byte[Ed25519.SIGNATURE_SIZE];
        privateKey.sign(Ed25519.Algorithm.Ed25519, null, message, 0, message.length, signature, 0);
        return Hex.of(signature);
    }
}
