package alfonso.cli.keygen;

import alfonso.cli.terminal.ExitCodes;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.signing.Signer;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "keygen",
        description = {
            "Make a signing key for the dice service or the ledger, and print its public half.",
            "FILE holds the value for ALFONSO_SIGNING_KEY. What is printed goes into ALFONSO_PUBLISHED_KEYS."
        })
public final class KeygenCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A new file for the private key, which only its owner can read.")
    Path file;

    @Option(names = "--public", description = "Make nothing, and print the public half of the key that FILE holds.")
    boolean existing;

    @Override
    public Integer call() throws IOException {
        Seed key;
        try {
            key = existing ? read() : create();
        } catch (FileAlreadyExistsException e) {
            throw new IOException(file + " exists, and a key is never overwritten. --public prints its public half", e);
        } catch (IOException e) {
            throw new IOException(file + ": " + UnreadableException.describe(e), e);
        }
        // The service goes only into a key's id, which is not printed.
        spec.commandLine()
                .getOut()
                .println(new Signer(Signatory.DICE, key).publicKey().x());
        return ExitCodes.VALID;
    }

    private Seed read() throws IOException {
        return Seed.parse(Files.readString(file).strip())
                .orElseThrow(() -> new IOException("it must hold 64 lowercase hex characters and nothing else"));
    }

    private Seed create() throws IOException {
        Seed key = Seed.random();
        Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.writeString(file, key.hex(), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        return key;
    }
}
