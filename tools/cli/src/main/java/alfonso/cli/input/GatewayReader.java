package alfonso.cli.input;

import alfonso.cli.terminal.Words;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.json.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads from a running Alfonso, or from its notary. It follows no redirect, so a token goes only where the user said. */
public final class GatewayReader {

    private static final int TIMEOUT_MILLIS = 30_000;
    private static final int MAX_TRIES = 30;
    private static final long MAX_WAIT_SECONDS = 120;
    private static final int MAX_PROBLEM_BYTES = 4096;
    private static final Pattern BEARER_TOKEN = Pattern.compile("[A-Za-z0-9._~+/=-]+");

    /** An answer other than 200. */
    public static final class RefusedException extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        RefusedException(String party, int status, String detail) {
            super("the " + party + " answered " + status + detail);
            this.status = status;
        }

        public boolean isNotFound() {
            return status == 404;
        }

        /** Whether the thing itself is missing or broken, whoever asks and whenever. */
        public boolean isLasting() {
            return status == 404 || status == 500;
        }
    }

    private final String party;
    private final String base;
    private final @Nullable String token;
    private final PrintWriter notes;
    private final AtomicBoolean hasWaited = new AtomicBoolean();

    private GatewayReader(String party, String base, @Nullable String token, PrintWriter notes) {
        this.party = party;
        this.base = base;
        this.token = token;
        this.notes = notes;
    }

    /** {@code url} may end in a proxy's path prefix, and {@code keyFile} holds a bare bearer token. */
    public static GatewayReader at(URI url, @Nullable Path keyFile, PrintWriter notes) throws IOException {
        String base = baseOf(url, "--url must be the gateway's address, such as http://localhost:8080");
        return new GatewayReader("gateway", base, keyFile == null ? null : token(keyFile), notes);
    }

    public static GatewayReader ofNotary(URI url, PrintWriter notes) throws IOException {
        return new GatewayReader(
                "notary",
                baseOf(url, "--notary must be the notary's address, such as https://notary.example"),
                null,
                notes);
    }

    private static String baseOf(URI url, String otherwise) throws IOException {
        boolean web = "http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme());
        if (!web
                || url.getRawAuthority() == null
                || url.getPort() > 65_535
                || url.getRawQuery() != null
                || url.getRawFragment() != null) {
            throw new IOException(otherwise);
        }
        return url.toString().replaceAll("/+$", "");
    }

    /** Whether it has a key of the staff's, which is owed every log. Its form tells, since the gateway's word is what is audited. */
    public boolean seesEverything() {
        return token != null && token.chars().filter(letter -> letter == '.').count() != 2;
    }

    /** A whole answer of at most that many bytes, as {@code reading} makes it. A failure names the address. */
    public <T> T read(String path, int maxBytes, Function<byte[], T> reading) throws IOException {
        try (InputStream body = get(path)) {
            byte[] bytes = body.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new IOException("it is longer than " + maxBytes + " bytes");
            }
            return reading.apply(bytes);
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("Cannot read " + address(path) + ": " + e.getMessage(), e);
        }
    }

    /** Whether that failure to {@link #read} was a 404. */
    public static boolean isNotFound(IOException failure) {
        return failure.getCause() instanceof RefusedException refused && refused.isNotFound();
    }

    public String address(String path) {
        return base + path;
    }

    /** The body of a 200 answer. A gateway that is busy or restarting is asked again, when it says. */
    public InputStream get(String path) throws IOException {
        long waitedSeconds = 0;
        for (int tried = 1; ; tried++) {
            HttpURLConnection call = send(path);
            int status = call.getResponseCode();
            if (status == HttpURLConnection.HTTP_OK) {
                return call.getInputStream();
            }
            String detail = detail(call);
            if (status != 429 && status != 503 && status != 504) {
                throw new RefusedException(party, status, detail);
            }
            long seconds = retryAfterSeconds(call);
            if (tried == MAX_TRIES || seconds > MAX_WAIT_SECONDS - waitedSeconds) {
                throw new RefusedException(
                        party, status, detail + " (try again in " + Words.count(seconds, "second") + ")");
            }
            if (!hasWaited.getAndSet(true)) {
                notes.println("The " + party + " answered " + status + ": waiting, to ask again");
            }
            sleep(seconds);
            waitedSeconds += seconds;
        }
    }

    /** The header is a number of seconds or a date. */
    private static long retryAfterSeconds(HttpURLConnection call) {
        long untilDate = (call.getHeaderFieldDate("Retry-After", 0) - System.currentTimeMillis()) / 1000 + 1;
        return Math.max(1, call.getHeaderFieldLong("Retry-After", untilDate));
    }

    private static void sleep(long seconds) throws InterruptedIOException {
        try {
            TimeUnit.SECONDS.sleep(seconds);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private HttpURLConnection send(String path) throws IOException {
        HttpURLConnection call =
                (HttpURLConnection) URI.create(address(path)).toURL().openConnection();
        call.setInstanceFollowRedirects(false);
        call.setConnectTimeout(TIMEOUT_MILLIS);
        call.setReadTimeout(TIMEOUT_MILLIS);
        call.setRequestProperty("Accept", "*/*");
        if (token != null) {
            call.setRequestProperty("Authorization", "Bearer " + token);
        }
        try {
            call.getResponseCode();
        } catch (IOException e) {
            throw new IOException("cannot reach the " + party + ": " + UnreadableException.describe(e), e);
        }
        return call;
    }

    private static String detail(HttpURLConnection call) {
        try (InputStream body = call.getErrorStream()) {
            String detail = body == null
                    ? ""
                    : LogJson.MAPPER
                            .readTree(body.readNBytes(MAX_PROBLEM_BYTES))
                            .path("detail")
                            .asText();
            return detail.isEmpty() ? "" : ": " + detail;
        } catch (IOException notAProblemDocument) {
            return "";
        }
    }

    private static String token(Path keyFile) throws IOException {
        String token;
        try {
            token = Files.readString(keyFile).replace("\ufeff", "").strip();
        } catch (IOException e) {
            throw new IOException(keyFile + ": " + UnreadableException.describe(e), e);
        }
        if (!BEARER_TOKEN.matcher(token).matches()) {
            throw new IOException(keyFile + ": it must hold one bearer token and nothing else");
        }
        return token;
    }
}
