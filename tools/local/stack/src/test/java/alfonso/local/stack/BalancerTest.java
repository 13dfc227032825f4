package alfonso.local.stack;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.Transport;
import alfonso.local.process.Ports;
import alfonso.local.process.Waiting;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BalancerTest {
    private final Balancer balancer = new Balancer();
    private final List<HttpServer> servers = new ArrayList<>();

    @AfterEach
    void stop() {
        balancer.close();
        servers.forEach(server -> server.stop(0));
    }

    @Test
    void spreadsConnectionsOverTheReplicasThatAreReady() throws IOException {
        URI url = balancer.inFrontOf(List.of(replica(1, 200), replica(2, 503), replica(3, 200)));

        assertThat(Waiting.until(Duration.ofSeconds(30), () -> answersOf(url).equals(Set.of("1", "3"))))
                .isTrue();
    }

    @Test
    void goesOnToTheNextReplicaIfOneRefusesTheConnection() throws IOException {
        Replica sound = replica(1, 200);
        URI nobody = URI.create("http://" + Ports.LOOPBACK + ":" + Ports.free());
        URI url = balancer.inFrontOf(List.of(sound, new Replica(Service.LOBBY, 2, nobody, sound.managementUrl())));

        assertThat(answersOf(url)).containsExactly("1");
    }

    /** Each call has a client, and so a connection, of its own. */
    private static Set<String> answersOf(URI url) {
        return Stream.generate(() -> new Transport(List.of(url))
                        .sendOnce(ApiRequest.get("/"))
                        .body())
                .limit(4)
                .collect(toSet());
    }

    private Replica replica(int number, int readiness) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(Ports.LOOPBACK, 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(exchange.getRequestURI().getPath().equals("/") ? 200 : readiness, 1);
            exchange.getResponseBody().write('0' + number);
            exchange.close();
        });
        server.start();
        servers.add(server);
        URI url = URI.create(
                "http://" + Ports.LOOPBACK + ":" + server.getAddress().getPort());
        return new Replica(Service.LOBBY, number, url, url);
    }
}
