package alfonso.local.stack;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.register.NoteSigner;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.Signer;
import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.CommandLines;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import alfonso.local.process.Program;
import alfonso.local.process.SecretFile;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A notary beside a stack, with a folder of its own. It shows how one works: whoever runs the stack can read its seeds. */
public final class LocalNotary {
    static final String NAME = "notary";

    private final DataFolder home;
    private final URI url = URI.create("http://" + Ports.LOOPBACK + ":" + Ports.free());

    public LocalNotary(DataFolder home) {
        this.home = home;
    }

    /** That of the notary which has run in that folder, if one has. Its games' logs need it for good. */
    static Optional<Seed> keyIn(DataFolder home) {
        return Optional.of(home.path().resolve(NAME).resolve("signing-key"))
                .filter(Files::exists)
                .map(file -> new Seed(SecretFile.readOrCreate(file)));
    }

    static void publish(Seed key, StackSettings settings) {
        String others = settings.environmentOf(Service.DICE).getOrDefault("ALFONSO_NOTARY_KEYS", "");
        settings.set(
                Service.DICE,
                "ALFONSO_NOTARY_KEYS",
                new Signer(Signatory.NOTARY, key).publicKey().x() + "," + others);
    }

    public URI url() {
        return url;
    }

    public ChildProcess process(VerifierKey register) {
        Path built = Project.root().resolve("notary/target");
        if (!Files.isRegularFile(built.resolve("notary.jar"))) {
            throw new CannotStart(built.resolve("notary.jar") + " is not built. Run ./mvnw package -DskipTests");
        }
        List<String> arguments = List.of(
                "-cp",
                built.resolve("notary.jar") + File.pathSeparator + built.resolve("lib/*"),
                "alfonso.notary.Main",
                "--data=" + home.path().resolve(NAME),
                "--port=" + url.getPort(),
                "--register-key=" + register);
        return new ChildProcess(
                home,
                new Program(NAME, CommandLines.java(128, arguments), Map.of(), () -> Ports.answers(url.getPort())));
    }

    /** The notary makes it at its first start, like its key. */
    public String token() {
        return SecretFile.readOrCreate(home.path().resolve(NAME).resolve("token"));
    }

    void nameIn(StackSettings settings) {
        var signer = new NoteSigner(keyIn(home).orElseThrow());
        String others = settings.environmentOf(Service.RULES).get("ALFONSO_REGISTER_WITNESSES");
        settings.set(Service.DICE, "ALFONSO_NOTARY_URL", url.toString())
                .set(Service.DICE, "ALFONSO_NOTARY_TOKEN", token())
                .set(
                        Service.RULES,
                        "ALFONSO_REGISTER_WITNESSES",
                        signer.keyNamed(signer.defaultName(NAME), VerifierKey.Kind.WITNESS) + " " + url
                                + (others == null ? "" : "," + others));
    }
}
