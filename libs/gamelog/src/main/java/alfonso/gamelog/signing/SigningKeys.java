package alfonso.gamelog.signing;

import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The key that a service signs with, and all that it publishes: that one, and those coming or retired. */
public record SigningKeys(Signer signer, KeySet published) {

    public static SigningKeys of(Signatory service, String privateKey, Optional<String> published) {
        Signer signer = new Signer(service, Seed.ofSetting("ALFONSO_SIGNING_KEY", privateKey));
        Stream<Jwk> others =
                published.stream().flatMap(list -> publicKeys("ALFONSO_PUBLISHED_KEYS", service, list).stream());
        return new SigningKeys(
                signer,
                new KeySet(Stream.concat(Stream.of(signer.publicKey()), others)
                        .distinct()
                        .toList()));
    }

    /** The keys in a setting, which has commas between them or, in a file, line breaks. */
    public static List<Jwk> publicKeys(String variable, Signatory service, String list) {
        List<String> keys = Pattern.compile("[^\\s,]+")
                .matcher(list)
                .results()
                .map(MatchResult::group)
                .toList();
        // No value is shown, since the likely mistake is a private key in this setting.
        if (!keys.stream().allMatch(x -> x.matches("[A-Za-z0-9_-]{43}"))) {
            throw new IllegalArgumentException(
                    variable + " must list public keys, each the 43 characters of a key's \"x\"");
        }
        return keys.stream().map(x -> Jwk.of(service, x)).toList();
    }
}
