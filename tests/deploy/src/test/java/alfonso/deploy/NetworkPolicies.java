package alfonso.deploy;

import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The policies that select one service's pods. It reads only what ours use: exact labels, ranges, and ports by number. */
record NetworkPolicies(List<JsonNode> specs) {

    /** The other end of a connection: a pod in this namespace, or anything in another. */
    record Peer(String selector, Map<String, String> labels) {

        static Peer beside(Map<String, String> podLabels) {
            return new Peer("podSelector", podLabels);
        }

        static Peer inNamespace(Map<String, String> namespaceLabels) {
            return new Peer("namespaceSelector", namespaceLabels);
        }

        boolean isIn(JsonNode entry) {
            return selects(entry.path(selector), labels);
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
        return allow("ingress", "from", peer::isIn, port);
    }

    boolean letOut(Peer peer, int port) {
        return allow("egress", "to", peer::isIn, port);
    }

    /** To an address in figures, which is only compared. */
    boolean letOut(String address, int port) {
        return allow("egress", "to", entry -> entry.has("ipBlock") && isInBlock(address, entry.path("ipBlock")), port);
    }

    private boolean allow(String rules, String peers, Predicate<JsonNode> peer, int port) {
        return specs.stream()
                .flatMap(spec -> spec.path(rules).valueStream())
                .filter(rule -> isEmptyOrHas(
                        rule.path("ports"), entry -> entry.path("port").asInt() == port))
                .anyMatch(rule -> isEmptyOrHas(rule.path(peers), peer));
    }

    private static boolean isInBlock(String address, JsonNode block) {
        return isInRange(address, block.path("cidr").asText())
                && Manifests.words(block.path("except")).stream().noneMatch(range -> isInRange(address, range));
    }

    private static boolean isInRange(String address, String range) {
        String[] parts = range.split("/", 2);
        try {
            byte[] start = InetAddress.getByName(parts[0]).getAddress();
            byte[] other = InetAddress.getByName(address).getAddress();
            int differingBits =
                    new BigInteger(1, start).xor(new BigInteger(1, other)).bitLength();
            return start.length == other.length
                    && differingBits <= start.length * Byte.SIZE - Integer.parseInt(parts[1]);
        } catch (UnknownHostException e) {
            throw new UncheckedIOException(e);
        }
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
