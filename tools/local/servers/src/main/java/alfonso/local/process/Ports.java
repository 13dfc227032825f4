package alfonso.local.process;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Ports on loopback. */
public final class Ports {
    public static final String LOOPBACK = "127.0.0.1";

    private static final Set<Integer> HANDED_OUT = ConcurrentHashMap.newKeySet();

    private Ports() {}

    /**
     * A free port, from below the range that the system gives to outgoing connections: one of those could take the
     * port while its server is starting or restarting.
     */
    public static int free() {
        return ThreadLocalRandom.current()
                .ints(1_000, 20_000, 32_000)
                .filter(port -> isFree(port) && HANDED_OUT.add(port))
                .findFirst()
                .orElseThrow(() -> new CannotStart("Found no free port on " + LOOPBACK));
    }

    /** Keeps a port of the user's choice from being handed out, and fails if nothing could listen on it. */
    public static int claim(int port) {
        HANDED_OUT.add(port);
        try {
            bind(port);
            return port;
        } catch (IOException e) {
            throw new CannotStart("Port " + port + " is busy or not allowed (" + e.getMessage() + ")", e);
        }
    }

    public static boolean answers(int port) {
        try (var socket = new Socket()) {
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 1_000);
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private static boolean isFree(int port) {
        try {
            bind(port);
            return true;
        } catch (IOException taken) {
            return false;
        }
    }

    private static void bind(int port) throws IOException {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        }
    }
}
