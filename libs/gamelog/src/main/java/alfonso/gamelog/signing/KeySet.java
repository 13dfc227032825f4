package alfonso.gamelog.signing;

import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.Member;
import alfonso.gamelog.json.StrictTree;
import alfonso.gamelog.json.UnreadableException;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The published keys, as a JWK set. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record KeySet(List<Jwk> keys) {

    private static final int MAX_BYTES = 1 << 20;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    public KeySet {
        keys = List.copyOf(keys);
    }

    /** Reads a JWK set. Keys of other kinds or for other services are passed over, as RFC 7517 asks. */
    public static KeySet read(InputStream in) throws IOException {
        JsonNode entries = readJson(in).path("keys");
        if (!entries.isArray()) {
            throw new UnreadableException("not a JWK set: it has no list named \"keys\"");
        }
        List<Jwk> keys = new ArrayList<>();
        for (int at = 0; at < entries.size(); at++) {
            if (isOurKind(entries.get(at))) {
                keys.add(key("keys[" + at + "]", entries.get(at)));
            }
        }
        if (keys.isEmpty()) {
            throw new UnreadableException("the set holds no Ed25519 key whose service is dice, ledger or notary");
        }
        return new KeySet(keys);
    }

    private static JsonNode readJson(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new UnreadableException("larger than 1 MiB, the limit for a key set");
        }
        try (JsonParser parser = JSON.createParser(bytes)) {
            try {
                JsonNode json = parser.nextToken() == null ? null : new StrictTree(parser).read();
                if (json == null || parser.nextToken() != null) {
                    throw new UnreadableException("not a JWK set: it must be one JSON object");
                }
                return json;
            } catch (JsonProcessingException e) {
                throw UnreadableException.of(e, parser.currentLocation());
            }
        }
    }

    private static boolean isOurKind(JsonNode entry) {
        return entry.path("kty").asText().equals(Jwk.KEY_TYPE)
                && entry.path("crv").asText().equals(Jwk.CURVE)
                && Arrays.stream(Signatory.values())
                        .anyMatch(service ->
                                service.toString().equals(entry.path("service").asText()));
    }

    private static Jwk key(String name, JsonNode entry) throws UnreadableException {
        try {
            return Member.named(name, entry)
                    .object(key -> new Jwk(
                            Jwk.KEY_TYPE,
                            Jwk.CURVE,
                            key.get("x").text(),
                            key.get("kid").text(),
                            key.get("service").text(service -> Signatory.valueOf(service.toUpperCase(Locale.ROOT)))));
        } catch (BadEventException e) {
            throw new UnreadableException(String.valueOf(e.getMessage()), e);
        }
    }
}
