package alfonso.deploy;

import alfonso.local.process.ChildProcess;
import alfonso.local.process.CommandLines;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Program;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** A packaged service as a process, with the environment and the files that its container would have. */
final class Container {

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private static final int PUBLIC_PORT = 8080;
    private static final int MANAGEMENT_PORT = 9000;

    private final String host;
    private final ChildProcess process;

    /** @param mounts for each folder in the container, the one on this machine that stands for it */
    Container(
            DataFolder home,
            Network network,
            String name,
            List<String> command,
            Map<String, String> environment,
            Map<String, Path> mounts) {
        host = network.hostOf(name);
        Map<String, String> local = new HashMap<>(environment);
        local.replaceAll((variable, value) -> network.localise(value));
        mounts.forEach((inside, here) -> local.replaceAll((variable, value) -> value.replace(inside, here.toString())));
        local.put("QUARKUS_HTTP_HOST", host);
        local.put("QUARKUS_MANAGEMENT_HOST", host);
        process = new ChildProcess(home, new Program(name, command, local, this::isReady));
    }

    /** With a small heap and only the quick compiler, which halves the work of a start. */
    static List<String> quickly(Service service) {
        return CommandLines.java(256, List.of("-jar", jarOf(service)));
    }

    static ConditionFactory await() {
        return Awaitility.await()
                .atMost(Duration.ofSeconds(90))
                .pollInterval(Duration.ofMillis(200))
                .pollInSameThread();
    }

    static void startTogether(Collection<Container> containers) {
        List<ChildProcess> processes =
                containers.stream().map(Container::process).toList();
        processes.forEach(ChildProcess::launch);
        ChildProcess.awaitReady(processes);
    }

    String host() {
        return host;
    }

    ChildProcess process() {
        return process;
    }

    URI url() {
        return URI.create("http://" + host + ":" + PUBLIC_PORT);
    }

    HttpResponse<String> get(int port, String path) {
        return send(
                HttpRequest.newBuilder(URI.create("http://" + host + ":" + port + path)),
                HttpResponse.BodyHandlers.ofString());
    }

    /** Returns once the head has come. The call is as the ingress would pass it on. */
    HttpResponse<InputStream> stream(String path, String forwardedFor) {
        return send(
                HttpRequest.newBuilder(url().resolve(path)).header("X-Forwarded-For", forwardedFor),
                HttpResponse.BodyHandlers.ofInputStream());
    }

    List<String> scrape() {
        return get(MANAGEMENT_PORT, "/q/metrics").body().lines().toList();
    }

    /** Not a number if there is no such series. */
    double metric(String name, String... labels) {
        return scrape().stream()
                .filter(new Monitoring.Selector(name, List.of(labels))::matches)
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .findFirst()
                .orElse(Double.NaN);
    }

    private static String jarOf(Service service) {
        return Project.root()
                .resolve(service.module() + "/target/quarkus-app/quarkus-run.jar")
                .toString();
    }

    private boolean isReady() {
        try {
            return get(MANAGEMENT_PORT, "/q/health/ready").statusCode() == 200;
        } catch (UncheckedIOException notYet) {
            return false;
        }
    }

    private static <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
        try {
            return HTTP.send(request.timeout(Duration.ofSeconds(30)).build(), body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
