package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.deploy.NetworkPolicies.Peer;
import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How calls reach the gateway, how it reaches an identity provider, and where webhooks may go. */
class TrafficTest {

    private static final Peer OUTSIDE = Peer.inNamespace(Map.of());

    @ParameterizedTest
    @ValueSource(strings = {"production", "existing"})
    void theIngressNamesItsClass(String overlay) {
        assertThat(Manifests.ofOverlay(overlay)
                        .only("Ingress")
                        .at("/spec/ingressClassName")
                        .asText())
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"production", "existing"})
    void theGatewayApiTakesThePlaceOfTheIngressAndCutsNoStream(String overlay) {
        JsonNode ingress = Manifests.ofOverlay(overlay).only("Ingress");
        Manifests manifests = Manifests.ofOverlay(overlay + "+gateway-api");
        JsonNode route = manifests.get("HTTPRoute", "gateway").path("spec");
        String name = route.at("/parentRefs/0/name").asText();
        JsonNode listener = Manifests.named(
                manifests.get("Gateway", name).at("/spec/listeners"),
                route.at("/parentRefs/0/sectionName").asText());
        JsonNode backend = route.at("/rules/0/backendRefs/0");

        assertThat(manifests.all("Ingress")).isEmpty();
        assertThat(listener.at("/tls/certificateRefs/0/name")).isEqualTo(ingress.requiredAt("/spec/tls/0/secretName"));
        assertThat(backend.path("port"))
                .isEqualTo(
                        manifests.get("Service", backend.path("name").asText()).requiredAt("/spec/ports/0/port"));
        assertThat(route.at("/rules/0/timeouts/request").asText()).isEqualTo("0s");
        assertThat(manifests.all("Service")).extracting(Manifests::nameOf).doesNotContain(name);

        var gateway = NetworkPolicies.of(manifests, Service.GATEWAY);
        assertThat(gateway.letIn(Peer.beside(Map.of("gateway.networking.k8s.io/gateway-name", name)), 8080))
                .isTrue();
        assertThat(gateway.letIn(Peer.inNamespace(Map.of("alfonso/ingress", "true")), 8080))
                .isTrue();
        assertThat(gateway.letIn(OUTSIDE, 8080)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"laptop", "production", "existing"})
    void onlyTheGatewayReachesAProviderInTheClusterAndOnAnyPort(String overlay) {
        Manifests manifests = Manifests.ofOverlay(overlay);
        Peer provider = Peer.inNamespace(Map.of("alfonso/identity", "true"));

        assertThat(Service.values())
                .filteredOn(service -> NetworkPolicies.of(manifests, service).letOut(provider, 8443))
                .containsExactly(Service.GATEWAY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"production", "existing"})
    void anOverlaySetsThePortOfAProviderOutside(String overlay) {
        var shipped = NetworkPolicies.of(Manifests.ofOverlay(overlay), Service.GATEWAY);
        var edited = NetworkPolicies.of(
                Manifests.ofEdited(overlay, text -> text.replace("port: 443", "port: 8443")), Service.GATEWAY);

        assertThat(shipped.letOut(OUTSIDE, 443)).isTrue();
        assertThat(shipped.letOut(OUTSIDE, 8443)).isFalse();
        assertThat(edited.letOut(OUTSIDE, 8443)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"laptop", "production", "existing"})
    void webhooksReachPublicAddressesOnTheWebsPortsAndNoPrivateOne(String overlay) {
        Manifests manifests = Manifests.ofOverlay(overlay);
        var backOffice = NetworkPolicies.of(manifests, Service.BACKOFFICE);

        for (int port : List.of(80, 443)) {
            assertThat(List.of("203.0.113.7", "2001:db8::7")).allMatch(address -> backOffice.letOut(address, port));
            assertThat(List.of(
                            "10.96.0.9",
                            "172.31.0.9",
                            "192.168.0.9",
                            "100.64.0.9",
                            "169.254.0.9",
                            "fd00::9",
                            "fe80::9"))
                    .noneMatch(address -> backOffice.letOut(address, port));
            assertThat(Service.inner())
                    .filteredOn(
                            service -> NetworkPolicies.of(manifests, service).letOut("203.0.113.7", port))
                    .containsExactly(Service.BACKOFFICE);
        }
        assertThat(backOffice.letOut("203.0.113.7", 8443)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"laptop", "production", "existing"})
    void onlyTheBackOfficeReachesAReceiverInTheCluster(String overlay) {
        Manifests manifests = Manifests.ofOverlay(overlay);
        Peer receiver = Peer.inNamespace(Map.of("alfonso/webhooks", "true"));

        assertThat(Service.values())
                .filteredOn(service -> NetworkPolicies.of(manifests, service).letOut(receiver, 8080))
                .containsExactly(Service.BACKOFFICE);
    }

    @Test
    void withANotaryTheDiceAndRulesServicesCallOutToo() {
        Manifests manifests = Manifests.ofOverlay("production+with-notary");

        assertThat(Service.inner())
                .filteredOn(service -> NetworkPolicies.of(manifests, service).letOut("203.0.113.7", 443))
                .containsExactly(Service.RULES, Service.DICE, Service.BACKOFFICE);
    }
}
