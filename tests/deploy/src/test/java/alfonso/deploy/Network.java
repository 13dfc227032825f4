package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Stands in for the names of a cluster. Each container gets a loopback address of its own, and so keeps its ports. */
final class Network {

    private static final Pattern ADDRESS = Pattern.compile("[a-z][a-z0-9.-]*:\\d+");
    private static final AtomicInteger MADE = new AtomicInteger();

    private final String subnet =
            "127.%d.%d.".formatted(ThreadLocalRandom.current().nextInt(1, 255), MADE.getAndIncrement());
    private final Map<String, String> hosts = new HashMap<>();
    private final Map<String, String> routes = new HashMap<>();

    String hostOf(String container) {
        return hosts.computeIfAbsent(container, name -> subnet + (hosts.size() + 1));
    }

    void route(String address, String local) {
        routes.put(address, local);
    }

    /** Fails on an address that nothing in the deployment answers to. */
    String localise(String setting) {
        return ADDRESS.matcher(setting).replaceAll(address -> {
            assertThat(routes).containsKey(address.group());
            return routes.get(address.group());
        });
    }
}
