package alfonso.browser.substitutes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For one thread. Jackson keeps its buffers in one. */
public final class AtomicReferenceArray<E> {

    private final List<@Nullable E> items;

    public AtomicReferenceArray(int length) {
        items = new ArrayList<>(Collections.nCopies(length, null));
    }

    public @Nullable E get(int index) {
        return items.get(index);
    }

    public void set(int index, @Nullable E item) {
        items.set(index, item);
    }

    public @Nullable E getAndSet(int index, @Nullable E item) {
        return items.set(index, item);
    }
}
