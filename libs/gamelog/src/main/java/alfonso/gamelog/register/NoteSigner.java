package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.crypto.Seed;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** Signs checkpoints with one private key, as a register or as a witness. */
public final class NoteSigner {
    private final Ed25519PrivateKeyParameters privateKey;
    private final String publicKey;

    public NoteSigner(Seed privateKey) {
        this.privateKey = new Ed25519PrivateKeyParameters(Hex.bytes(privateKey.hex()));
        publicKey = Hex.of(this.privateKey.generatePublicKey().getEncoded());
    }

    public VerifierKey keyNamed(String name, VerifierKey.Kind kind) {
        return new VerifierKey(name, kind, publicKey);
    }

    /** A name that no other key has, for an owner who has chosen none. */
    public String defaultName(String stem) {
        return stem + "/" + Hash.of(publicKey).hex().substring(0, 16);
    }

    public SignedCheckpoint sign(Checkpoint checkpoint) {
        VerifierKey key = keyNamed(checkpoint.origin(), VerifierKey.Kind.REGISTER);
        String text = checkpoint.text();
        return new SignedCheckpoint(
                checkpoint, text, List.of(new NoteSignature(key.name(), key.id(), signature(key.message(text, 0)))));
    }

    public NoteSignature cosign(String name, SignedCheckpoint seen, Instant now) {
        VerifierKey key = keyNamed(name, VerifierKey.Kind.WITNESS);
        long seconds = now.getEpochSecond();
        return new NoteSignature(
                name, key.id(), HexFormat.of().toHexDigits(seconds) + signature(key.message(seen.text(), seconds)));
    }

    private String signature(byte[] message) {
        byte[] signature = new byte[Ed25519.SIGNATURE_SIZE];
        privateKey.sign(Ed25519.Algorithm.Ed25519, null, message, 0, message.length, signature, 0);
        return Hex.of(signature);
    }
}
