package alfonso.rules.register;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.register.NoteSignature;
import alfonso.gamelog.register.NoteText;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.register.WitnessRequest;
import alfonso.platform.config.HttpUrls;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.BoundedHttp;
import alfonso.platform.web.Outage;
import alfonso.rules.settings.RulesSettings;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Gets each new checkpoint cosigned. Every witness has a thread of its own and no transaction waits for it, so it delays nothing. */
@Startup(0)
@Singleton
final class Witnesses {
    private static final Logger LOG = Logger.getLogger(Witnesses.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LOOK_EVERY = Duration.ofSeconds(2);
    private static final int MOST = 15;

    private static final String SAVE = """
            insert into register_cosignatures values (?, ?, ?, ?)
            on conflict (witness) do update set (checkpoint, size, line) = (excluded.checkpoint, excluded.size, excluded.line)""";

    private record Witness(VerifierKey key, URI url, Semaphore wakeUps) {}

    private final Database database;
    private final Sql sql;
    private final RegisterStore store;
    private final CheckpointSigner checkpoints;
    private final List<Witness> witnesses;

    Witnesses(Database database, Sql sql, RegisterStore store, CheckpointSigner checkpoints, RulesSettings settings) {
        this.database = database;
        this.sql = sql;
        this.store = store;
        this.checkpoints = checkpoints;
        witnesses = settings.registerWitnesses().orElse(List.of()).stream()
                .map(Witnesses::witnessOf)
                .toList();
        if (witnesses.size() > MOST) {
            throw new IllegalArgumentException("ALFONSO_REGISTER_WITNESSES may list " + MOST + " at most");
        }
    }

    /** With the cosignatures that it has so far. */
    SignedCheckpoint cosigned(SignedCheckpoint signed) {
        return signed.with(sql
                .values(
                        "select line from register_cosignatures where checkpoint = ? order by witness",
                        String.class,
                        signed.text())
                .stream()
                .flatMap(line -> NoteSignature.parseAll(line).stream())
                .toList());
    }

    void wake() {
        witnesses.forEach(witness -> witness.wakeUps().release());
    }

    void start(@Observes StartupEvent start) {
        for (Witness witness : witnesses) {
            var thread = new Thread(() -> keepUpToDate(witness), "witness");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void keepUpToDate(Witness witness) {
        var http = new BoundedHttp(NoteText.MAX_BYTES);
        String lastFailure = "";
        try {
            while (true) {
                if (witness.wakeUps().tryAcquire(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS)) {
                    witness.wakeUps().drainPermits();
                }
                try {
                    submit(witness, http);
                    lastFailure = "";
                } catch (IOException | IllegalArgumentException failure) {
                    if (!lastFailure.equals(failure.getMessage())) {
                        LOG.warnf(
                                "The witness %s does not cosign: %s",
                                witness.key().name(), failure.getMessage());
                    }
                    lastFailure = String.valueOf(failure.getMessage());
                } catch (RuntimeException failure) {
                    Outage.passOver(failure, LOG);
                }
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void submit(Witness witness, BoundedHttp http) throws IOException {
        SignedCheckpoint signed = database.read(() -> Optional.of(checkpoints.current())
                        .filter(current -> !cosigned(current).isSignedBy(witness.key())))
                .orElse(null);
        if (signed == null) {
            return;
        }
        long size = signed.checkpoint().size();
        long known = database
                .read(() -> sql.values(
                        "select size from register_cosignatures where witness = ? and size <= ?",
                        Long.class,
                        witness.key().toString(),
                        size))
                .stream()
                .findFirst()
                .orElse(0L);
        BoundedHttp.Response response = send(witness, signed, known, http);
        if (response.status() == 409) {
            long its = NoteText.number("its size", response.body().strip());
            if (its > database.read(store::head).size()) {
                throw new IOException("it has seen " + its + " entries, which is more than the register has");
            }
            if (its > size) {
                // Another replica has sent a newer one.
                return;
            }
            response = send(witness, signed, its, http);
        }
        NoteSignature cosignature = NoteSignature.parseAll(response.ofSuccess()).stream()
                .filter(signature -> witness.key().verifies(signature, signed.text()))
                .findFirst()
                .orElseThrow(() ->
                        new IOException("its answer has no good signature by the key in ALFONSO_REGISTER_WITNESSES"));
        database.run(
                transaction -> sql.execute(SAVE, witness.key().toString(), signed.text(), size, cosignature.line()));
    }

    private BoundedHttp.Response send(Witness witness, SignedCheckpoint signed, long oldSize, BoundedHttp http)
            throws IOException {
        List<Hash> proof =
                database.read(() -> store.tree(signed.checkpoint().size()).consistencyProof(oldSize));
        return http.post(
                HttpRequest.newBuilder(witness.url()), new WitnessRequest(oldSize, proof, signed).text(), TIMEOUT);
    }

    private static Witness witnessOf(String setting) {
        String[] parts = setting.strip().split("\\s+", -1);
        try {
            if (parts.length != 2) {
                throw new IllegalArgumentException("each must be a witness's key, a space and its URL");
            }
            return new Witness(
                    VerifierKey.parse(parts[0], VerifierKey.Kind.WITNESS),
                    HttpUrls.below(HttpUrls.ofSetting("the address", parts[1]), WitnessRequest.PATH),
                    new Semaphore(0));
        } catch (IllegalArgumentException malformed) {
            throw new IllegalArgumentException("ALFONSO_REGISTER_WITNESSES: " + malformed.getMessage(), malformed);
        }
    }
}
