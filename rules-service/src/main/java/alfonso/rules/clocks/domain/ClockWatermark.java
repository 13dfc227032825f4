package alfonso.rules.clocks.domain;

import alfonso.messages.Tick;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * How far the clocks of one partition may run, as its ticks show. A prompt tick shows that its gateway, Kafka, this
 * service and its database all work, and that no earlier move is still on its way from that gateway. Clocks run only
 * as far as every gateway has shown that. Time for which one of them has not is given back.
 *
 * @param upTo every deadline up to this may run out
 * @param interrupted whether, since then, some player may have been unable to move
 * @param gateways those that are ticking, by id
 */
public record ClockWatermark(Instant upTo, boolean interrupted, Map<UUID, Report> gateways) {

    /** Four of a gateway's beats. */
    public static final Duration TOLERANCE = Duration.ofSeconds(2);

    /** Given on top of the lost time, for clients to find their way back. */
    public static final Duration RECONNECTING = Duration.ofSeconds(5);

    public static final ClockWatermark NEVER = new ClockWatermark(Instant.EPOCH, false, Map.of());

    private static final UUID UNNAMED = new UUID(0, 0);

    /** A gateway's latest word, and whether moves were getting through it. */
    public record Report(Instant at, boolean playable) {

        /** Never past this service's own time. A tick that came late shows that moves do too. */
        static Report of(Tick tick, Instant now) {
            if (isOld(tick.at(), now)) {
                return new Report(now, false);
            }
            return new Report(tick.at().isAfter(now) ? now : tick.at(), !Boolean.TRUE.equals(tick.refusing()));
        }
    }

    /** {@code lost} is to be given back to every running clock, before any runs out. */
    public record Step(ClockWatermark time, Optional<Duration> lost) {}

    public Step after(List<Tick> ticks, Instant now) {
        Map<UUID, Report> reports = new HashMap<>(gateways);
        boolean troubled = interrupted;
        for (Tick tick : ticks) {
            Report report = Report.of(tick, now);
            reports.put(Objects.requireNonNullElse(tick.gateway(), UNNAMED), report);
            troubled |= !report.playable();
        }
        // A gateway that falls silent may have taken moves with it.
        troubled |= reports.values().removeIf(report -> isOld(report.at(), now));
        Optional<Instant> shown = reports.values().stream().allMatch(Report::playable)
                ? reports.values().stream()
                        .map(Report::at)
                        .min(Comparator.naturalOrder())
                        .filter(upTo::isBefore)
                : Optional.empty();
        if (shown.isEmpty()) {
            return new Step(new ClockWatermark(upTo, troubled, reports), Optional.empty());
        }
        Duration gap = Duration.between(upTo, shown.get());
        return new Step(
                new ClockWatermark(shown.get(), false, reports),
                troubled || gap.compareTo(TOLERANCE) > 0 ? Optional.of(gap) : Optional.empty());
    }

    private static boolean isOld(Instant time, Instant now) {
        return time.plus(TOLERANCE).isBefore(now);
    }
}
