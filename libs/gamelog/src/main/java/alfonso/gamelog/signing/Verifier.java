package alfonso.gamelog.signing;

import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.event.Statement;
import alfonso.gamelog.json.Canonical;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.json.Member;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** Checks signatures against a key set, from any thread. Each method says what is wrong, if anything is. */
public final class Verifier {

    private record Key(Jwk jwk, Ed25519PublicKeyParameters point) {}

    private final Map<String, List<Key>> byId;

    public Verifier(KeySet keys) {
        byId = keys.keys().stream()
                .map(jwk -> new Key(jwk, Jwk.decode(jwk.x())))
                .collect(Collectors.groupingBy(key -> key.jwk().kid()));
    }

    public Optional<String> problemWith(UUID game, Statement signed) {
        return problemWith(game, signed, LogJson.MAPPER.valueToTree(signed));
    }

    /** {@code written} is the data as the log has it: the signature also covers members that the record lacks. */
    public Optional<String> problemWith(UUID game, Statement signed, JsonNode written) {
        List<Key> named = byId.getOrDefault(signed.key(), List.of());
        if (named.isEmpty()) {
            return Optional.of("key " + Member.brief(written.path("key"))
                    + " is not in the key set as an Ed25519 key whose service is " + signed.signatory());
        }
        List<Key> entitled = named.stream()
                .filter(key -> key.jwk().service() == signed.signatory())
                .toList();
        if (entitled.isEmpty()) {
            return Optional.of("key %s is not a %s key".formatted(signed.key(), signed.signatory()));
        }
        if (!Hex.hasLength(signed.sig(), 2 * Ed25519.SIGNATURE_SIZE)) {
            return Optional.of("sig must be 128 lowercase hex characters");
        }
        byte[] message = Canonical.signedBytes(game, signed.type(), written);
        byte[] sig = Hex.bytes(signed.sig());
        return entitled.stream()
                        .anyMatch(key ->
                                key.point().verify(Ed25519.Algorithm.Ed25519, null, message, 0, message.length, sig, 0))
                ? Optional.empty()
                : Optional.of("the signature does not verify under key " + signed.key());
    }
}
