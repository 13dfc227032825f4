package alfonso.gateway.limits;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.AdmittedCall;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.settings.LimitSettings;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** Bounds what the gateway has under way. Under overload it sheds reads and new work first, and moves last. */
@Singleton
public final class LoadShedder {

    public static final Problem FULL = ProblemCode.UNAVAILABLE.because("the gateway has too many calls under way");

    private static final int CALLERS_TO_FILL = 32;

    /** One in this many streams is kept for those who are signed in. */
    private static final int STREAMS_KEPT = 5;

    /** A caller's moves are counted apart, so that its own reads cannot crowd them out. */
    private record Tally(String caller, boolean moving) {}

    private final LimitSettings limits;
    private final Map<String, Integer> streamsByCaller = new HashMap<>();
    private final Map<Tally, Integer> callsByCaller = new HashMap<>();
    private int streams;
    private int calls;
    private int staffCalls;

    LoadShedder(LimitSettings limits) {
        this.limits = limits;
    }

    /** Whether any call but a stream or one by staff would be refused now. */
    public synchronized boolean isFull() {
        return calls >= limits.callsInFlight();
    }

    /** Takes a place or refuses, and returns what gives the place back, however often it is run. */
    public Runnable enter(Access route, AdmittedCall call) {
        Runnable leave;
        if (route.stream()) {
            leave = openStream(call);
        } else {
            leave = call.priority() == Priority.STAFF ? beginStaffCall(route) : beginCall(call);
        }
        AtomicBoolean left = new AtomicBoolean();
        return () -> {
            if (left.compareAndSet(false, true)) {
                synchronized (this) {
                    leave.run();
                }
            }
        };
    }

    private synchronized Runnable beginCall(AdmittedCall call) {
        Tally tally = new Tally(RateLimits.tally(call.caller(), call.address()), call.priority() == Priority.MOVING);
        int eachCaller = Math.max(2, limits.callsInFlight() / CALLERS_TO_FILL);
        if (callsByCaller.getOrDefault(tally, 0) >= eachCaller) {
            throw new ProblemException(
                    ProblemCode.RATE_LIMITED.because("the limit is " + eachCaller + " calls under way at once"));
        }
        if (calls >= roomFor(call.priority())) {
            throw new ProblemException(FULL);
        }
        calls++;
        callsByCaller.merge(tally, 1, Integer::sum);
        return () -> {
            calls--;
            countDown(callsByCaller, tally);
        };
    }

    /** Their own reads must not crowd out a void either. */
    private synchronized Runnable beginStaffCall(Access route) {
        if (staffCalls >= roomFor(route.priority() == Priority.MOVING ? Priority.MOVING : Priority.WATCHING)) {
            throw new ProblemException(FULL);
        }
        staffCalls++;
        return () -> staffCalls--;
    }

    private int roomFor(Priority priority) {
        int share = switch (priority) {
            case BROWSING -> 8;
            case ORDINARY -> 4;
            case WATCHING -> 2;
            case MOVING, STAFF -> 1;
        };
        return Math.max(1, limits.callsInFlight() / share);
    }

    private synchronized Runnable openStream(AdmittedCall call) {
        String tally = RateLimits.tally(call.caller(), call.address());
        if (!call.caller().isStaff() && streamsByCaller.getOrDefault(tally, 0) >= limits.streams()) {
            throw new ProblemException(
                    ProblemCode.LIMIT_REACHED.because("the limit is " + limits.streams() + " open streams"));
        }
        int kept = call.priority() == Priority.BROWSING ? limits.streamsInAll() / STREAMS_KEPT : 0;
        if (streams >= limits.streamsInAll() - kept) {
            throw new ProblemException(ProblemCode.UNAVAILABLE.because("the gateway has too many streams open"));
        }
        streams++;
        streamsByCaller.merge(tally, 1, Integer::sum);
        return () -> {
            streams--;
            countDown(streamsByCaller, tally);
        };
    }

    private static <K> void countDown(Map<K, Integer> counts, K key) {
        counts.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
    }
}
