package alfonso.backoffice.webhooks;

import io.netty.util.NetUtil;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hc.client5.http.DnsResolver;

/**
 * Keeps webhooks out of the operator's own network. The HTTP client dials only the addresses that this returns, so a name
 * cannot pass the check with one address and then be dialled at another.
 */
final class AddressGuard implements DnsResolver {
    /** What IANA's registries of special addresses do not call globally reachable, multicast, and the ways to write IPv4 in IPv6. */
    private static final List<Range> NOT_PUBLIC = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "224.0.0.0/3",
                    "::/8",
                    "100::/64",
                    "2001::/23",
                    "2002::/16",
                    "fc00::/7",
                    "fe80::/9",
                    "ff00::/8")
            .map(Range::parse)
            .toList();

    /** The name has an address that may not be dialled. */
    static final class Refused extends UnknownHostException {
        private static final long serialVersionUID = 1L;

        Refused(String host) {
            super(
                    host
                            + " has a private, loopback or link-local address, which ALFONSO_WEBHOOK_ALLOWED_RANGES does not allow");
        }
    }

    private final DnsResolver resolver;
    private final List<Range> allowed;

    AddressGuard(DnsResolver resolver, List<String> allowedRanges) {
        this.resolver = resolver;
        this.allowed = allowedRanges.stream().map(Range::parse).toList();
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = resolver.resolve(host);
        for (InetAddress address : addresses) {
            // From bytes, an IPv4 address that is mapped into IPv6 becomes itself.
            InetAddress plain = InetAddress.getByAddress(address.getAddress());
            if (isIn(NOT_PUBLIC, plain) && !isIn(allowed, plain)) {
                throw new Refused(host);
            }
        }
        return addresses;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }

    private static boolean isIn(List<Range> ranges, InetAddress address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    private record Range(InetAddress start, int prefix) {
        static Range parse(String text) {
            String[] parts = text.strip().split("/", 2);
            InetAddress start = NetUtil.createInetAddressFromIpAddressString(parts[0]);
            int bits = start == null ? 0 : start.getAddress().length * Byte.SIZE;
            String prefix = parts.length == 2 ? parts[1] : String.valueOf(bits);
            if (start == null || !prefix.matches("\\d{1,3}") || Integer.parseInt(prefix) > bits) {
                throw new IllegalArgumentException(
                        "ALFONSO_WEBHOOK_ALLOWED_RANGES: \"%s\" is not a range such as 10.2.0.0/16".formatted(text));
            }
            return new Range(start, Integer.parseInt(prefix));
        }

        boolean contains(InetAddress address) {
            byte[] own = start.getAddress();
            byte[] other = address.getAddress();
            return own.length == other.length
                    && new BigInteger(1, own).xor(new BigInteger(1, other)).bitLength()
                            <= own.length * Byte.SIZE - prefix;
        }
    }
}
