package alfonso.lobby.terms.domain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members of a currency's terms that staff have set. */
public record TermsChange(
        @Nullable List<String> rules,
        @Nullable Long minStake,
        @Nullable Long maxStake,
        @Nullable Integer minTurnSeconds,
        @Nullable Integer maxTurnSeconds,
        @Nullable List<String> botRules,
        @Nullable Boolean paused) {

    public static final TermsChange NONE = new TermsChange(null, null, null, null, null, null, null);

    public TermsChange followedBy(TermsChange later) {
        return new TermsChange(
                latest(rules, later.rules),
                latest(minStake, later.minStake),
                latest(maxStake, later.maxStake),
                latest(minTurnSeconds, later.minTurnSeconds),
                latest(maxTurnSeconds, later.maxTurnSeconds),
                latest(botRules, later.botRules),
                latest(paused, later.paused));
    }

    private static <T> @Nullable T latest(@Nullable T earlier, @Nullable T later) {
        return later == null ? earlier : later;
    }
}
