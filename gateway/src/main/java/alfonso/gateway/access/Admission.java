package alfonso.gateway.access;

import alfonso.gateway.Limits;
import alfonso.gateway.access.Access.Traffic;
import alfonso.messages.Problem;
import alfonso.messages.ProblemCode;
import alfonso.platform.web.Caller;
import alfonso.platform.web.ProblemException;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** Bounds what the gateway has under way. Under overload it sheds new work first, and running games last. */
@Singleton
public final class Admission {

    public static final Problem FULL = ProblemCode.UNAVAILABLE.because("the gateway has too many calls under way");

    private static final int ORDINARY_SHARE = 4;

    private final Limits limits;
    private final Map<String, Integer> streamsByCaller = new HashMap<>();
    private int streams;
    private int calls;

    Admission(Limits limits) {
        this.limits = limits;
    }

    /** Whether any call but a stream would be refused now, whoever makes it. */
    public synchronized boolean isFull() {
        return calls >= limits.callsInFlight();
    }

    /** Takes a place or refuses, and returns what gives the place back, however often it is run. */
    Runnable enter(Traffic traffic, Caller caller, String address) {
        Runnable leave = traffic == Traffic.STREAM ? openStream(caller, address) : beginCall(traffic);
        AtomicBoolean left = new AtomicBoolean();
        return () -> {
            if (left.compareAndSet(false, true)) {
                leave.run();
            }
        };
    }

    private synchronized Runnable beginCall(Traffic traffic) {
        int room =
                traffic == Traffic.PLAY ? limits.callsInFlight() : Math.max(1, limits.callsInFlight() / ORDINARY_SHARE);
        if (calls >= room) {
            throw new ProblemException(FULL);
        }
        calls++;
        return this::endCall;
    }

    private synchronized void endCall() {
        calls--;
    }

    private synchronized Runnable openStream(Caller caller, String address) {
        String tally = RateLimits.tally(caller, address);
        if (!caller.seesEverything() && streamsByCaller.getOrDefault(tally, 0) >= limits.streams()) {
            throw new ProblemException(
                    ProblemCode.LIMIT_REACHED.because("the limit is " + limits.streams() + " open streams"));
        }
        if (streams >= limits.streamsInAll()) {
            throw new ProblemException(ProblemCode.UNAVAILABLE.because("the gateway has too many streams open"));
        }
        streams++;
        streamsByCaller.merge(tally, 1, Integer::sum);
        return () -> closeStream(tally);
    }

    private synchronized void closeStream(String tally) {
        streams--;
        streamsByCaller.computeIfPresent(tally, (name, open) -> open == 1 ? null : open - 1);
    }
}
