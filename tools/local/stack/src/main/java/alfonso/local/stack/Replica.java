package alfonso.local.stack;

import alfonso.local.process.Ports;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/** One process of a service, numbered from 1. Its addresses outlast its restarts. */
public record Replica(Service service, int number, URI url, URI managementUrl) {
    private static final int TIMEOUT_MILLIS = 5_000;

    static Replica on(Service service, int number, int port) {
        return new Replica(service, number, urlOf(port), urlOf(Ports.free()));
    }

    /** Such as {@code lobby-2}. */
    public String name() {
        return service.id() + "-" + number;
    }

    public boolean answersReady() {
        try {
            var probe = (HttpURLConnection)
                    managementUrl.resolve("/q/health/ready").toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(TIMEOUT_MILLIS);
            probe.setReadTimeout(TIMEOUT_MILLIS);
            try {
                return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                probe.disconnect();
            }
        } catch (IOException notYet) {
            return false;
        }
    }

    private static URI urlOf(int port) {
        return URI.create("http://" + Ports.LOOPBACK + ":" + port);
    }
}
