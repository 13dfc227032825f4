package alfonso.gateway.limits;

import alfonso.gateway.settings.ProxySettings;
import io.netty.util.NetUtil;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/**
 * The address by which an anonymous caller is counted. Each proxy appends its own caller to X-Forwarded-For, so only
 * as many entries from the right as there are proxies can be believed. Quarkus would take the leftmost, which the
 * caller writes.
 */
@Startup(0)
@Singleton
public final class ClientAddress {

    public static final String HEADER = "X-Forwarded-For";

    private static final Logger LOG = Logger.getLogger(ClientAddress.class);
    private static final Duration BETWEEN_WARNINGS = Duration.ofMinutes(10);

    /** Some proxies add the caller's port, which changes with each connection. */
    private static final Pattern WITH_PORT = Pattern.compile("\\[([^]]*)](?::\\d+)?|([^:]*):\\d+");

    /** Whoever has one IPv6 address has all that share these first bytes. */
    private static final int NETWORK_BYTES = 8;

    private final int proxies;
    private volatile Instant lastWarning = Instant.EPOCH;

    ClientAddress(ProxySettings settings) {
        this.proxies = settings.proxies();
    }

    /** A call with too few entries did not come through the proxies, and is counted by its own {@code peer}. */
    public String of(String peer, List<String> forwardedFor) {
        List<String> hops = forwardedFor.stream()
                .flatMap(header -> Arrays.stream(header.split(",", -1)))
                .toList();
        if (hops.size() < proxies || (proxies == 0 && !hops.isEmpty())) {
            warn(peer, hops.size());
        }
        return network(
                proxies == 0 || hops.size() < proxies
                        ? peer
                        : hops.get(hops.size() - proxies).strip());
    }

    private static String network(String entry) {
        Matcher withPort = WITH_PORT.matcher(entry);
        String host = withPort.matches() ? Objects.requireNonNullElse(withPort.group(1), withPort.group(2)) : entry;
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(host);
        if (address instanceof Inet6Address) {
            return HexFormat.of().formatHex(address.getAddress(), 0, NETWORK_BYTES);
        }
        return address == null ? host : address.getHostAddress();
    }

    private void warn(String peer, int entries) {
        Instant now = Instant.now();
        if (lastWarning.plus(BETWEEN_WARNINGS).isBefore(now)) {
            lastWarning = now;
            LOG.warnf(
                    "ALFONSO_PROXIES is %d, but a call from %s has %d entries in %s. If that is a proxy, all its anonymous callers share one limit",
                    proxies, peer, entries, HEADER);
        }
    }
}
