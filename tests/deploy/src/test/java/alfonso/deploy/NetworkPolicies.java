package alfonso.deploy;

import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The policies that select one service's pods. It reads only what ours use: exact labels, and ports by number. */
record NetworkPolicies(List<JsonNode> specs) {

    /** The other end of a connection: a pod in this namespace, or anything in another. */
    record Peer(String selector, Map<String, String> labels) {

        static Peer beside(Map<String, String> podLabels) {
            return new Peer("podSelector", podLabels);
        }

        static Peer inNamespace(Map<String, String> namespaceLabels) {
            return new Peer("namespaceSelector", namespaceLabels);
        }
    }

    static NetworkPolicies of(Manifests manifests, Service service) {
        Map<String, String> labels =
                Manifests.texts(manifests.get("Deployment", service.id()).at("/spec/template/metadata/labels"));
        return new NetworkPolicies(manifests.all("NetworkPolicy").stream()
                .map(policy -> policy.path("spec"))
                .filter(spec -> selects(spec.path("podSelector"), labels))
                .toList());
    }

    boolean letIn(Peer peer, int port) {
        return allow("ingress", "from", peer, port);
    }

    boolean letOut(Peer peer, int port) {
        return allow("egress", "to", peer, port);
    }

    private boolean allow(String rules, String peers, Peer peer, int port) {
        return specs.stream()
                .flatMap(spec -> spec.path(rules).valueStream())
                .filter(rule -> isEmptyOrHas(
                        rule.path("ports"), entry -> entry.path("port").asInt() == port))
                .anyMatch(rule ->
                        isEmptyOrHas(rule.path(peers), entry -> selects(entry.path(peer.selector()), peer.labels())));
    }

    private static boolean isEmptyOrHas(JsonNode list, Predicate<JsonNode> match) {
        return list.isEmpty() || list.valueStream().anyMatch(match);
    }

    private static boolean selects(JsonNode selector, Map<String, String> labels) {
        return selector.isObject()
                && labels.entrySet()
                        .containsAll(
                                Manifests.texts(selector.path("matchLabels")).entrySet());
    }
}
