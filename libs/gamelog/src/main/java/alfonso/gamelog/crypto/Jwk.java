package alfonso.gamelog.crypto;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.Base64;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;

/** A public Ed25519 key (RFC 8037), with the one service that may sign with it. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Jwk(String kty, String crv, String x, String kid, Signatory service) {

    public static final String KEY_TYPE = "OKP";
    public static final String CURVE = "Ed25519";

    public Jwk {
        decode(x);
    }

    /** The key whose 32 bytes are {@code x} in base64url. */
    public static Jwk of(Signatory service, String x) {
        byte[] key = decode(x).getEncoded();
        String kid = service + "-" + Hash.of(key).hex().substring(0, 8);
        return new Jwk(KEY_TYPE, CURVE, encode(key), kid, service);
    }

    public static String encode(byte[] key) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(key);
    }

    public static Ed25519PublicKeyParameters decode(String x) {
        try {
            return new Ed25519PublicKeyParameters(Base64.getUrlDecoder().decode(x));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("x must be an Ed25519 public key: 32 bytes in base64url", e);
        }
    }
}
