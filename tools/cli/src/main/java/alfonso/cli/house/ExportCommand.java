package alfonso.cli.house;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "export",
        description = {
            "Save a house's register, keys and logs in a folder, which \"alfonso audit --all DIR\" audits offline.",
            "Run again, it adds what is new, if the register still begins as it did."
        },
        sortOptions = false)
public final class ExportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder, or an earlier export.")
    Path out;

    @Option(names = "--url", paramLabel = "URL", required = true, description = "The gateway.")
    URI url;

    @Option(
            names = "--key-file",
            paramLabel = "FILE",
            description = "A file with the auditor key. Without one, only public logs are saved.")
    @Nullable
    Path keyFile;

    @Option(
            names = "--notary",
            paramLabel = "URL",
            description = "Also save the notary's keys, list and checkpoint, from the notary.")
    @Nullable
    URI notary;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        var gateway = new RegisterReader(GatewayReader.at(url, keyFile, err));
        GatewayReader fromNotary = notary == null ? null : GatewayReader.ofNotary(notary, err);
        var folder = new HouseFolder(out);

        folder.requireOwnOrEmpty();
        String askedBefore = Files.exists(folder.visitFile()) ? folder.visit().notary() : null;
        if (askedBefore != null && notary == null) {
            throw new IOException("%s has the list of the notary at %s. Give --notary again, so that it stays in step"
                    .formatted(out, askedBefore));
        }
        // Logs name players and amounts.
        Files.createDirectories(
                out, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));

        try {
            new HouseDownload(gateway, fromNotary, folder, err).run();
            var register = new RegisterContents(
                    folder, NoteFiles.checkpoint(folder.checkpoint()).checkpoint(), Set.of());
            new ExportedLogs(folder).save(gateway, register, err);
            spec.commandLine()
                    .getOut()
                    .printf(
                            "%s has the register of %s, and the logs that %s may see%n",
                            out, Words.count(register.games().size(), "game"), keyFile == null ? "anyone" : "this key");
            return ExitCodes.VALID;
        } catch (Finding.Fatal fatal) {
            spec.commandLine().getOut().println(fatal.finding().describe());
            return ExitCodes.INVALID;
        }
    }
}
