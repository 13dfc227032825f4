package alfonso.cli.audit;

import alfonso.cli.house.RegisterAudits;
import alfonso.cli.input.GameIds;
import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.InputLog;
import alfonso.cli.input.KeySource;
import alfonso.cli.input.LogFiles;
import alfonso.cli.input.LogInput;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "audit",
        description = {
            "Check every hash, signature, roll, action and payout of game logs.",
            "Copies of a game count once, unless one is at fault or they contradict each other."
        },
        customSynopsis = {
            "alfonso audit LOG... --keys FILE [--json]",
            "       alfonso audit --url URL --game ID [--key-file FILE] [--keys FILE]",
            "                     [--json]",
            "       alfonso audit --all --url URL [--key-file FILE] [--notary URL] [OPTIONS]",
            "       alfonso audit --all DIR [OPTIONS]",
            "       alfonso audit --receipt FILE --url URL [--key-file FILE] [OPTIONS]",
            "       alfonso audit --receipt FILE --register-key FILE [LOG --keys FILE]"
        },
        sortOptions = false,
        exitCodeListHeading = "%nExit codes (with several logs, the lowest above 0):%n",
        exitCodeList = {
            "0:valid",
            "1:invalid",
            "2:unreadable, of an unknown format or rules version, or a mistake in the command",
            "3:unfinished, or with --all open for too long"
        })
public final class AuditCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "LOG", description = LogFiles.HELP)
    List<Path> logs = new ArrayList<>();

    @Option(
            names = "--keys",
            paramLabel = "FILE",
            description = "The public keys, as GET /v1/keys gives them, or a folder or archive that holds them.")
    @Nullable
    Path keys;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Fetch the log from this gateway, and the keys too unless --keys pins them.")
    @Nullable
    URI url;

    @Option(names = "--game", paramLabel = "ID", description = "The game to fetch.")
    @Nullable
    String game;

    @Option(
            names = "--key-file",
            paramLabel = "FILE",
            description =
                    "A file with the auditor key or a player's token, for a game that is private or in a real currency.")
    @Nullable
    Path keyFile;

    @Option(
            names = "--json",
            description =
                    "Print a line of JSON for each log: {file, verdict, game, seq?, problem?}. With --all or --receipt, one object.")
    boolean json;

    @Mixin
    RegisterAudits register;

    @Override
    public Integer call() throws IOException {
        if (register.isAskedFor(game != null)) {
            return register.run(new RegisterAudits.Common(logs, keys, url, keyFile, json));
        }
        AuditReport report = url == null && game == null && keyFile == null ? auditFiles() : auditFetched();
        report.print(spec.commandLine().getOut(), err(), json);
        return report.exitCode();
    }

    private AuditReport auditFiles() throws IOException {
        if (logs.isEmpty()) {
            throw misuse("Name a LOG to audit, or give --url and --game");
        }
        if (keys == null) {
            throw misuse("Missing --keys FILE: save the gateway's " + KeySource.PATH + " in a file");
        }
        try (AuditRun run = new AuditRun(new Audit(KeySource.in(keys)), null, err())) {
            LogFiles.read(logs, err(), run::submit);
            return run.finish();
        }
    }

    private AuditReport auditFetched() throws IOException {
        if (url == null || game == null || !logs.isEmpty()) {
            throw misuse("To fetch a log, give both --url and --game, and no LOG");
        }
        GatewayReader gateway = GatewayReader.at(url, keyFile, err());
        UUID id = GameIds.parse(game, spec.commandLine());
        KeySet set = keys == null ? KeySource.servedBy(gateway) : KeySource.in(keys);
        try (AuditRun run = new AuditRun(new Audit(set), id, err())) {
            run.submit(fetch(gateway, "/v1/games/" + id + "/log"));
            return run.finish();
        }
    }

    private InputLog fetch(GatewayReader gateway, String path) {
        String address = gateway.address(path);
        try (InputStream body = gateway.get(path)) {
            return InputLog.whole(address, LogInput.copyOf(body));
        } catch (IOException e) {
            boolean notFound = e instanceof GatewayReader.RefusedException refused && refused.isNotFound();
            return InputLog.unreadable(address, notFound ? new IOException(e.getMessage() + whyHidden(), e) : e);
        }
    }

    /** The gateway answers alike for a game that does not exist and for one that the caller may not see. */
    private String whyHidden() {
        return keyFile == null
                ? " (a game that is private or in a real currency needs --key-file, with the auditor key or a player's token)"
                : " (or the token in " + keyFile + " may not see this game)";
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }

    private ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
