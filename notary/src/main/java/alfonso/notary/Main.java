package alfonso.notary;

import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.register.NoteSigner;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.Signer;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.PemKeyCertOptions;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "alfonso notary",
        description = {
            "Hold half of the dice of somebody else's Alfonso, and witness its register, until SIGINT or SIGTERM.",
            "The first start makes its key and its token, and every start prints what the operator needs."
        },
        sortOptions = false)
public final class Main implements Callable<Integer> {
    private static final int IDLE_SECONDS = 60;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            required = true,
            description = "Where its key, its token and all that it has answered are kept.")
    Path data;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "Where to listen. Default: ${DEFAULT-VALUE}.")
    String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "PORT", description = "Default: ${DEFAULT-VALUE}.")
    int port = 8090;

    @Option(names = "--tls-cert", paramLabel = "FILE", description = "Serve HTTPS with this PEM certificate chain.")
    @Nullable
    Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "The certificate's PEM key.")
    @Nullable
    Path certificateKey;

    @Option(
            names = "--register-key",
            paramLabel = "KEY",
            description = "Witness the register whose /v1/register/key says this. It can be repeated.")
    List<String> registerKeys = new ArrayList<>();

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Its name as a witness, such as lab.example/notary. Default: one made from its key.")
    @Nullable
    String name;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println("alfonso notary: " + describe(failure));
                    return failure instanceof IllegalArgumentException ? 2 : 1;
                })
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        List<VerifierKey> registers =
                registerKeys.stream().map(this::registerKey).toList();
        HttpServerOptions options = serverOptions();
        NotaryFolder folder = NotaryFolder.open(data);
        var notary = new Notary(folder.store(), new Signer(Signatory.NOTARY, folder.key()));
        var cosigner = new NoteSigner(folder.key());
        var witness = new Witness(
                folder.store(), cosigner, Objects.requireNonNullElse(name, cosigner.defaultName("notary")), registers);
        VerifierKey witnessKey = witness.key();

        Vertx vertx = Vertx.vertx(new VertxOptions()
                .setEventLoopPoolSize(1)
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
        int bound;
        try {
            bound = vertx.createHttpServer(options)
                    .requestHandler(new NotaryRoutes(vertx, notary, witness, folder.token()))
                    .listen(port, host)
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join()
                    .actualPort();
        } catch (CompletionException failure) {
            String files = certificate == null
                    ? ""
                    : " with the certificate in %s and the key in %s".formatted(certificate, certificateKey);
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            throw new IOException(
                    "cannot listen on %s:%d%s: %s".formatted(host, port, files, cause.getMessage()), failure);
        }
        spec.commandLine()
                .getOut()
                .printf(
                        "Public key:  %s%nWitness key: %s%nToken:       in %s%nWitnessing:  %s%nThe notary is ready at %s://%s:%d%n",
                        notary.signer().publicKey().x(),
                        witnessKey,
                        data.resolve("token"),
                        registers.isEmpty()
                                ? "nothing, since no --register-key is given"
                                : String.join(
                                        ", ",
                                        registers.stream()
                                                .map(VerifierKey::name)
                                                .toList()),
                        options.isSsl() ? "https" : "http",
                        host,
                        bound)
                .flush();
        // Every answer is on disk before it leaves, so a signal may end it at any moment.
        new CountDownLatch(1).await();
        return 0;
    }

    private VerifierKey registerKey(String text) {
        try {
            return VerifierKey.parse(text, VerifierKey.Kind.REGISTER);
        } catch (IllegalArgumentException malformed) {
            throw new IllegalArgumentException("--register-key: " + malformed.getMessage(), malformed);
        }
    }

    private HttpServerOptions serverOptions() {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("--port must be from 0 to 65535, not " + port);
        }
        // HTTP/2 would let a body come with no length.
        var options = new HttpServerOptions()
                .setIdleTimeout(IDLE_SECONDS)
                .setHttp2ClearTextEnabled(false)
                .setHandle100ContinueAutomatically(true);
        if (certificate == null && certificateKey == null) {
            return options;
        }
        if (certificate == null || certificateKey == null) {
            throw new IllegalArgumentException("--tls-cert and --tls-key go together");
        }
        return options.setSsl(true)
                .setKeyCertOptions(new PemKeyCertOptions()
                        .setCertPath(certificate.toString())
                        .setKeyPath(certificateKey.toString()));
    }

    private static String describe(Exception failure) {
        if (failure instanceof SQLiteException store && store.getResultCode() == SQLiteErrorCode.SQLITE_BUSY) {
            return "another notary is running in that folder";
        }
        return failure instanceof FileSystemException ? failure.toString() : String.valueOf(failure.getMessage());
    }
}
