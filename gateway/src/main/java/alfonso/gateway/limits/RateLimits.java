package alfonso.gateway.limits;

import alfonso.gateway.settings.LimitSettings;
import alfonso.messages.access.Caller;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import jakarta.inject.Singleton;
import java.time.Duration;

/** A bucket of calls for each player and each anonymous address. The operator and the auditor have no limit. */
@Singleton
public final class RateLimits {

    private final LimitSettings limits;
    private final Cache<String, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterAccess(Duration.ofSeconds(10))
            .executor(Runnable::run)
            .build();

    private final Cache<String, Bucket> guests = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterAccess(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();

    RateLimits(LimitSettings limits) {
        this.limits = limits;
    }

    /** The name under which a caller's calls and streams are counted. */
    static String tally(Caller caller, String address) {
        return caller.equals(Caller.ANONYMOUS) ? "address:" + address : caller.toString();
    }

    public void spend(Caller caller, String address) {
        if (caller.isStaff()) {
            return;
        }
        int perSecond = caller.equals(Caller.ANONYMOUS) ? limits.anonymousCallsPerSecond() : limits.callsPerSecond();
        Bucket bucket = buckets.get(tally(caller, address), name -> bucket(perSecond, Duration.ofSeconds(1)));
        if (!bucket.tryConsume(1)) {
            throw new ProblemException(
                    ProblemCode.RATE_LIMITED.because("the limit is " + perSecond + " calls a second"));
        }
    }

    /** Returns what gives the allowance back, should no guest be made. */
    public Runnable spendGuest(String address) {
        Bucket bucket = guests.get(address, name -> bucket(limits.guestsPerHour(), Duration.ofHours(1)));
        if (!bucket.tryConsume(1)) {
            throw new ProblemException(ProblemCode.LIMIT_REACHED.because(
                    "the limit is " + limits.guestsPerHour() + " new guests an hour from one address"));
        }
        return () -> bucket.addTokens(1);
    }

    private static Bucket bucket(int allowance, Duration period) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(allowance).refillGreedy(allowance, period))
                .build();
    }
}
