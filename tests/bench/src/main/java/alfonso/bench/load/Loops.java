package alfonso.bench.load;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Loops over asynchronous work. */
public final class Loops {
    private Loops() {}

    /** Does jobs 0 to {@code count - 1}, a few at a time. */
    public static Future<Void> repeat(int count, int atOnce, IntFunction<Future<?>> job) {
        var next = new AtomicInteger();
        return Future.all(IntStream.range(0, atOnce)
                        .mapToObj(worker -> whilst(() -> next.get() < count, () -> job.apply(next.getAndIncrement())))
                        .toList())
                .mapEmpty();
    }

    /** Does one step after another. A chain of futures would grow with each step, and this does not. */
    public static Future<Void> whilst(BooleanSupplier condition, Supplier<Future<?>> step) {
        return Future.future(done -> proceed(condition, step, done));
    }

    private static void proceed(BooleanSupplier condition, Supplier<Future<?>> step, Promise<Void> done) {
        if (condition.getAsBoolean()) {
            step.get().onSuccess(result -> proceed(condition, step, done)).onFailure(done::fail);
        } else {
            done.complete();
        }
    }
}
