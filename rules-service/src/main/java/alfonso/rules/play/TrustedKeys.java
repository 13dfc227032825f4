package alfonso.rules.play;

import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.SigningKeys;
import alfonso.gamelog.signing.Verifier;
import alfonso.rules.settings.RulesSettings;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The keys with which the dice service and the ledger may sign. They are settings, and are not learnt from Kafka, where
 * whoever could forge a roll could announce a key too.
 */
@Startup(0)
@Singleton
public final class TrustedKeys {

    private final Verifier verifier;

    TrustedKeys(RulesSettings settings) {
        verifier = new Verifier(new KeySet(Stream.concat(
                        listed("ALFONSO_DICE_KEYS", Signatory.DICE, settings.diceKeys()),
                        listed("ALFONSO_LEDGER_KEYS", Signatory.LEDGER, settings.ledgerKeys()))
                .toList()));
    }

    /** @throws IllegalArgumentException if an audit would refuse the signature, which parks the message */
    public Signed verified(UUID game, Signed data) {
        verifier.problemWith(game, data).ifPresent(problem -> {
            throw new IllegalArgumentException(data.type() + ": " + problem);
        });
        return data;
    }

    private static Stream<Jwk> listed(String variable, Signatory service, Optional<String> setting) {
        String keys = setting.orElseThrow(() -> new IllegalArgumentException(
                "%s is required: the \"x\" of each %s key, as \"alfonso keygen --public\" prints it"
                        .formatted(variable, service)));
        return SigningKeys.publicKeys(variable, service, keys).stream();
    }
}
