package alfonso.local.stack;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.register.NoteSigner;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.Signer;
import alfonso.local.process.CannotStart;
import alfonso.local.process.DataFolder;
import alfonso.local.process.SecretFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stack's secrets. They are made on its first start, and each service is given only those that it needs. */
public final class Secrets {
    private static final String REGISTER_KEY = "register-key";

    private final DataFolder home;

    public Secrets(DataFolder home) {
        this.home = home;
    }

    public String operatorKey() {
        return SecretFile.readOrCreate(home.path().resolve("operator.key"));
    }

    public String auditorKey() {
        return SecretFile.readOrCreate(home.path().resolve("auditor.key"));
    }

    /** What the gateway shows to the inner services. */
    public String serviceToken() {
        return SecretFile.readOrCreate(file("service-token"));
    }

    /** As the rules service will serve it, given its setting for the origin. */
    VerifierKey registerKey(@Nullable String origin) {
        try {
            var signer = new NoteSigner(
                    Seed.ofSetting(file(REGISTER_KEY).toString(), SecretFile.readOrCreate(file(REGISTER_KEY))));
            return signer.keyNamed(
                    origin == null || origin.isBlank() ? signer.defaultName("alfonso") : origin.strip(),
                    VerifierKey.Kind.REGISTER);
        } catch (IllegalArgumentException malformed) {
            throw new CannotStart("The register's key or origin: " + malformed.getMessage(), malformed);
        }
    }

    /** Empty if the folder lacks a secret that its games depend on. Reading them makes none. */
    public Set<String> publicKeys() {
        return Stream.of("dice-signing-key", "ledger-signing-key", "dice-master-secrets")
                        .allMatch(name ->
                                Files.exists(home.path().resolve("secrets").resolve(name)))
                ? new TreeSet<>(List.of((publicKeys(Signatory.DICE) + "," + publicKeys(Signatory.LEDGER)).split(",")))
                : Set.of();
    }

    Map<String, String> environmentOf(Service service) {
        var environment = new HashMap<>(
                switch (service) {
                    case GATEWAY ->
                        Map.of(
                                "ALFONSO_OPERATOR_KEY", operatorKey(),
                                "ALFONSO_AUDITOR_KEY", auditorKey(),
                                "ALFONSO_TOKEN_SECRET", SecretFile.readOrCreate(file("token-secret")));
                    case DICE ->
                        Map.of(
                                "ALFONSO_SIGNING_KEY", irreplaceable("dice-signing-key"),
                                "ALFONSO_MASTER_SECRETS", asList(irreplaceable("dice-master-secrets")));
                    case LEDGER -> Map.of("ALFONSO_SIGNING_KEY", irreplaceable("ledger-signing-key"));
                    case RULES ->
                        Map.of(
                                "ALFONSO_DICE_KEYS",
                                publicKeys(Signatory.DICE),
                                "ALFONSO_LEDGER_KEYS",
                                publicKeys(Signatory.LEDGER),
                                "ALFONSO_REGISTER_KEY",
                                SecretFile.readOrCreate(file(REGISTER_KEY)));
                    case BACKOFFICE ->
                        Map.of("ALFONSO_WEBHOOK_SECRET", SecretFile.readOrCreate(file("webhook-secret")));
                    case LOBBY -> Map.<String, String>of();
                });
        environment.put("ALFONSO_SERVICE_TOKEN", serviceToken());
        published(service.id()).ifPresent(keys -> environment.put("ALFONSO_PUBLISHED_KEYS", keys));
        return environment;
    }

    /** Public keys that are coming or retired. Only an operator who rotates a key makes this file. */
    private Optional<String> published(String service) {
        return Optional.of(file(service + "-published-keys"))
                .filter(Files::exists)
                .map(SecretFile::readOrCreate)
                .map(Secrets::asList);
    }

    private String publicKeys(Signatory service) {
        String name = service + "-signing-key";
        Seed privateKey = Seed.parse(irreplaceable(name))
                .orElseThrow(() -> new CannotStart(file(name) + " must hold 64 lowercase hex characters"));
        return new Signer(service, privateKey).publicKey().x()
                + published(service.toString()).map(keys -> "," + keys).orElse("");
    }

    /** A new one would quietly fail the audit of every game so far, so only a new stack gets one. */
    private String irreplaceable(String name) {
        Path file = file(name);
        if (Files.notExists(file) && Files.exists(StackAddresses.fileIn(home))) {
            throw new CannotStart(
                    file + " is missing, and this folder's games depend on it. Put it back, or use a new folder");
        }
        return SecretFile.readOrCreate(file);
    }

    /** A file may list its values one a line. */
    private static String asList(String values) {
        return values.replaceAll("[\\s,]+", ",");
    }

    private Path file(String name) {
        return home.folder("secrets").resolve(name);
    }
}
