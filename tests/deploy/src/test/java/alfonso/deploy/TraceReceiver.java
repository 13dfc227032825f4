package alfonso.deploy;

import alfonso.local.process.Ports;
import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpServer;
import io.opentelemetry.proto.trace.v1.ResourceSpans;
import io.opentelemetry.proto.trace.v1.Span;
import io.opentelemetry.proto.trace.v1.TracesData;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Takes spans over OTLP on loopback. */
final class TraceReceiver implements AutoCloseable {

    private record Received(String service, Span span) {

        @Override
        public String toString() {
            return service + ": " + span.getName();
        }
    }

    private final Map<ByteString, Received> byId = new ConcurrentHashMap<>();
    private final HttpServer server;

    TraceReceiver() throws IOException {
        server = HttpServer.create(new InetSocketAddress(Ports.LOOPBACK, 0), 0);
        server.createContext("/v1/traces", exchange -> {
            TracesData.parseFrom(exchange.getRequestBody())
                    .getResourceSpansList()
                    .forEach(this::take);
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
    }

    String url() {
        return "http://" + Ports.LOOPBACK + ":" + server.getAddress().getPort();
    }

    /** For each span, those of its trace that led to it, and then itself. */
    List<List<String>> chains() {
        return byId.values().stream().map(this::chainTo).toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private List<String> chainTo(Received last) {
        Deque<String> chain = new ArrayDeque<>();
        for (Received link = last;
                link != null && link.span().getTraceId().equals(last.span().getTraceId());
                link = byId.get(link.span().getParentSpanId())) {
            chain.addFirst(link.toString());
        }
        return List.copyOf(chain);
    }

    private void take(ResourceSpans batch) {
        String service = batch.getResource().getAttributesList().stream()
                .filter(attribute -> attribute.getKey().equals("service.name"))
                .map(attribute -> attribute.getValue().getStringValue())
                .findFirst()
                .orElseThrow();
        batch.getScopeSpansList().stream()
                .flatMap(scope -> scope.getSpansList().stream())
                .forEach(span -> byId.put(span.getSpanId(), new Received(service, span)));
    }
}
