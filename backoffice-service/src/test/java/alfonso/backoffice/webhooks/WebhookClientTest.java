package alfonso.backoffice.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Names are resolved by the test, and nothing is dialled but its own server. */
class WebhookClientTest {
    private final Map<String, List<String>> names = new HashMap<>();
    private final List<String> requested = new CopyOnWriteArrayList<>();
    private HttpServer server;

    private final DnsResolver resolver = new InMemoryDnsResolver() {
        @Override
        public InetAddress[] resolve(String host) throws UnknownHostException {
            if (!names.containsKey(host)) {
                throw new UnknownHostException(host);
            }
            return names.get(host).stream()
                    .map(NetUtil::createInetAddressFromIpAddressString)
                    .toArray(InetAddress[]::new);
        }
    };

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", call -> {
            String path = call.getRequestURI().getPath();
            requested.add(path);
            call.getResponseHeaders().add("Location", "/elsewhere");
            call.sendResponseHeaders(path.equals("/moved") ? 307 : 200, 0);
            // Until the client hangs up.
            while (path.equals("/endless")) {
                call.getResponseBody().write(new byte[1024]);
            }
            call.close();
        });
        server.start();
        names.put("receiver.test", List.of("127.0.0.1"));
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "127.9.9.9",
                "169.254.7.7",
                "172.31.255.255",
                "192.168.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::ffff:10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::",
                "fd12::1",
                "fe80::1",
                "fec0::1",
                "ff02::1"
            })
    void aNameWithAnyAddressThatIsNotPublicIsRefused(String address) {
        names.put("mixed.test", List.of("203.0.113.5", address));

        assertThatThrownBy(() -> new AddressGuard(resolver, List.of()).resolve("mixed.test"))
                .isInstanceOf(AddressGuard.Refused.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"203.0.113.5", "172.32.0.1", "100.128.0.1", "2001:db8::1", "10.2.255.255", "fd00::7"})
    void oneThatIsPublicOrAllowedIsNot(String address) throws UnknownHostException {
        names.put("good.test", List.of(address));

        assertThat(new AddressGuard(resolver, List.of(" 10.2.0.0/16", "fd00::7")).resolve("good.test"))
                .hasSize(1);
    }

    @Test
    void aNameThatTurnsPrivateAfterItWasAddedIsNotDialled() {
        try (var client = client()) {
            names.put("receiver.test", List.of("203.0.113.5"));
            assertThat(client.objectionTo(url("receiver.test", "/"))).isEmpty();

            names.put("receiver.test", List.of("127.0.0.1"));
            names.put("127.0.0.1", List.of("127.0.0.1"));

            for (String host : List.of("receiver.test", "127.0.0.1")) {
                assertThat(client.post(url(host, "/"), Map.of(), "{}").error())
                        .contains("ALFONSO_WEBHOOK_ALLOWED_RANGES");
                assertThat(client.objectionTo(url(host, "/")).orElseThrow()).startsWith("url is not allowed");
            }
            assertThat(requested).isEmpty();
        }
    }

    @Test
    void anAllowedRangeIsDialledAndARedirectIsNotFollowed() {
        try (var client = client("127.0.0.0/8")) {
            assertThat(client.post(url("receiver.test", "/"), Map.of(), "{}").succeeded())
                    .isTrue();
            assertThat(client.post(url("receiver.test", "/moved"), Map.of(), "{}"))
                    .isEqualTo(new WebhookClient.Outcome(307, null))
                    .matches(outcome -> !outcome.succeeded());
            assertThat(requested).containsExactly("/", "/moved");
        }
    }

    @Test
    void anAnswerWithoutEndIsCutOff() {
        try (var client = client("127.0.0.0/8")) {
            assertThat(client.post(url("receiver.test", "/endless"), Map.of(), "{}")
                            .error())
                    .isEqualTo("no whole answer within 2 s");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"intranet", "10.0.0.0/33", "10.0.0.0/", "10.0.0/8"})
    void aBadRangeNamesItsSetting(String range) {
        assertThatThrownBy(() -> client(range)).hasMessageStartingWith("ALFONSO_WEBHOOK_ALLOWED_RANGES: \"" + range);
    }

    private WebhookClient client(String... allowed) {
        return new WebhookClient(new AddressGuard(resolver, List.of(allowed)), Duration.ofSeconds(2));
    }

    private String url(String host, String path) {
        return "http://%s:%d%s".formatted(host, server.getAddress().getPort(), path);
    }
}
