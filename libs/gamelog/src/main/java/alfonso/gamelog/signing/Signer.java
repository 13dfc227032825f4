package alfonso.gamelog.signing;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.event.Signed;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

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
        return signed(game, sig -> new DiceCommitted(Dice.SCHEME, commitment, after, publicKey.kid(), sig));
    }

    public DiceRolled roll(UUID game, long index, List<Integer> sides, List<Integer> values, Hash after) {
        return signed(game, sig -> new DiceRolled(index, sides, values, after, publicKey.kid(), sig));
    }

    public DiceRevealed reveal(UUID game, Seed serverSeed, Hash after) {
        return signed(game, sig -> new DiceRevealed(serverSeed, after, publicKey.kid(), sig));
    }

    public GameSettled settle(UUID game, Settlement settlement, Hash after) {
        return signed(game, sig -> new GameSettled(settlement.paid(), settlement.rake(), after, publicKey.kid(), sig));
    }

    private <T extends Signed> T signed(UUID game, Function<String, T> withSignature) {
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
