package alfonso.gateway.calls;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Those who listen for news of some subjects. */
public final class Subscribers<N> {

    private final Map<String, List<Consumer<N>>> listeners = new ConcurrentHashMap<>();

    /** Returns what stops the listening. */
    public Runnable join(String subject, Consumer<N> listener) {
        listeners.merge(
                subject,
                List.of(listener),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        return () -> listeners.computeIfPresent(subject, (key, old) -> {
            List<Consumer<N>> rest =
                    old.stream().filter(other -> !other.equals(listener)).toList();
            return rest.isEmpty() ? null : rest;
        });
    }

    public List<String> subjects() {
        return List.copyOf(listeners.keySet());
    }

    public boolean isEmpty() {
        return listeners.isEmpty();
    }

    public int count(String subject) {
        return listeners.getOrDefault(subject, List.of()).size();
    }

    public boolean caresAbout(String subject) {
        return listeners.containsKey(subject);
    }

    public void tell(String subject, N news) {
        listeners.getOrDefault(subject, List.of()).forEach(listener -> listener.accept(news));
    }
}
