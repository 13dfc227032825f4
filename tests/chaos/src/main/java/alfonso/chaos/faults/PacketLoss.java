package alfonso.chaos.faults;

import alfonso.local.process.CannotStart;
import alfonso.local.process.CommandLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes packets vanish, so that the services meet real retransmissions and timeouts. It routes them into a link that leads
 * nowhere, and does so only in the network namespace that the launcher has made for this run.
 */
final class PacketLoss {
    private static final String PREPARE = """
            ip link add void type veth peer name nowhere && ip link set void arp off up && ip link set nowhere up &&
            echo 1 >/proc/sys/net/ipv4/conf/void/route_localnet && ip route add default dev void src 127.0.0.1 table 100 &&
            ip rule add pref 1000 table local && ip rule del pref 0""";

    /** Each kind of rule has a priority of its own, by which it is taken out again. */
    private static final int CUT = 10;

    private static final int DROPPED = 20;

    private PacketLoss() {}

    /** Empty where the run has no namespace of its own, or the kernel cannot route by port. */
    static Optional<PacketLoss> ifPossible() {
        try {
            String outer = System.getProperty("alfonso.outerNetwork");
            if (outer == null
                    || Files.readSymbolicLink(Path.of("/proc/self/ns/net"))
                            .toString()
                            .equals(outer)) {
                return Optional.empty();
            }
            run(PREPARE + " && " + rule(CUT, "dport 1") + " && ip rule flush pref " + CUT);
            return Optional.of(new PacketLoss());
        } catch (IOException | CannotStart unable) {
            return Optional.empty();
        }
    }

    /** Nothing reaches or leaves these ports until {@link #mend}. */
    void cut(Collection<Integer> ports) {
        run(ports.stream()
                .flatMap(port -> Stream.of(rule(CUT, "dport " + port), rule(CUT, "sport " + port)))
                .collect(Collectors.joining(" && ")));
    }

    void mend() {
        run("ip rule flush pref " + CUT);
    }

    /** The connection between two ports carries nothing ever again. */
    void drop(int one, int other) {
        run(rule(DROPPED, "sport %d dport %d".formatted(one, other)) + " && "
                + rule(DROPPED, "sport %d dport %d".formatted(other, one)));
    }

    private static String rule(int priority, String match) {
        return "ip rule add pref %d ipproto tcp %s table 100".formatted(priority, match);
    }

    private static void run(String commands) {
        CommandLines.run("Rerouting packets", List.of("sh", "-c", commands));
    }
}
