package alfonso.rules.register;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.NoteSigner;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import alfonso.platform.store.recovery.CachesStale;
import alfonso.rules.settings.RulesSettings;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Signs the register as it stands. The same tree always gets the same signature, so no checkpoint is stored. */
@Startup(0)
@Singleton
final class CheckpointSigner {
    private static final DateTimeFormatter RESTORED = DateTimeFormatter.ofPattern(
                    "'/restored-'uuuuMMdd'T'HHmmss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private final RegisterStore store;
    private final NoteSigner signer;
    private final String origin;
    private volatile @Nullable SignedCheckpoint latest;

    CheckpointSigner(RegisterStore store, RulesSettings settings) {
        this.store = store;
        signer = new NoteSigner(Seed.ofSetting("ALFONSO_REGISTER_KEY", settings.registerKey()));
        origin = settings.registerOrigin().map(String::strip).orElseGet(() -> signer.defaultName("alfonso"));
        if (!origin.matches("[!-~&&[^+]]{1,200}") || origin.contains("://")) {
            throw new IllegalArgumentException(
                    "ALFONSO_REGISTER_ORIGIN must be a name such as casino.example/register: "
                            + "up to 200 ASCII characters, with no scheme, space or plus sign");
        }
    }

    SignedCheckpoint current() {
        RegisterHead head = store.head();
        String name = originAt(head);
        SignedCheckpoint known = latest;
        if (known == null
                || known.checkpoint().size() != head.size()
                || !known.checkpoint().origin().equals(name)) {
            known = signer.sign(
                    new Checkpoint(name, head.size(), store.tree(head.size()).root()));
            latest = known;
        }
        return known;
    }

    VerifierKey keyOf(SignedCheckpoint signed) {
        return signer.keyNamed(signed.checkpoint().origin(), VerifierKey.Kind.REGISTER);
    }

    void forget(@Observes CachesStale stale) {
        latest = null;
    }

    /** A register that has lost entries will put others in their places, which it must not sign under the old name. */
    private String originAt(RegisterHead head) {
        return head.restoredAt() == null ? origin : origin + RESTORED.format(head.restoredAt());
    }
}
