package alfonso.bench.parts;

import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.signing.KeySet;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** The least that any audit must do. Keys, messages and signatures are decoded beforehand, so only Ed25519 is left. */
final class BareSignatures {

    private final Map<String, Ed25519PublicKeyParameters> keysById;
    private final List<Callable<Boolean>> logs = new ArrayList<>();
    private int count;

    BareSignatures(KeySet keys) {
        keysById = keys.keys().stream()
                .collect(Collectors.toMap(
                        Jwk::kid,
                        jwk -> new Ed25519PublicKeyParameters(
                                Base64.getUrlDecoder().decode(jwk.x()))));
    }

    void add(List<Event> log) {
        List<BooleanSupplier> checks = new ArrayList<>();
        for (Event event : log) {
            if (event.data() instanceof Signed signed) {
                checks.add(check(event.game(), signed));
            }
        }
        count += checks.size();
        logs.add(() -> checks.stream().allMatch(BooleanSupplier::getAsBoolean));
    }

    int count() {
        return count;
    }

    /** Shares out the work as the audit does: a log at a time, on a thread for each core. */
    void verify() throws InterruptedException {
        ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            for (Future<Boolean> verified : cores.invokeAll(logs)) {
                if (!verified.get()) {
                    throw new IllegalStateException("a signature does not verify");
                }
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("a signature could not be checked", e);
        } finally {
            cores.shutdownNow();
        }
    }

    private BooleanSupplier check(UUID game, Signed signed) {
        Ed25519PublicKeyParameters key = Objects.requireNonNull(keysById.get(signed.key()));
        byte[] message = signed.signedBytes(game);
        byte[] signature = HexFormat.of().parseHex(signed.sig());
        return () -> key.verify(Ed25519.Algorithm.Ed25519, null, message, 0, message.length, signature, 0);
    }
}
