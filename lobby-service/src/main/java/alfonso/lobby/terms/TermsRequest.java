package alfonso.lobby.terms;

import alfonso.gamelog.event.GameCreated;
import alfonso.games.catalogue.Catalogue;
import alfonso.lobby.terms.domain.TermsChange;
import alfonso.messages.problems.ProblemException;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code PUT /v1/currencies/{code}/terms}. */
public record TermsRequest(
        @Nullable List<@Nullable String> rules,
        @Min(1) @Max(GameCreated.MAX_STAKE) @Nullable Long minStake,
        @Min(1) @Max(GameCreated.MAX_STAKE) @Nullable Long maxStake,
        @Min(1) @Max(GameCreated.MAX_TURN_SECONDS) @Nullable Integer minTurnSeconds,
        @Min(1) @Max(GameCreated.MAX_TURN_SECONDS) @Nullable Integer maxTurnSeconds,
        @Nullable List<@Nullable String> botRules,
        @Nullable Boolean paused) {

    TermsChange toChange() {
        return new TermsChange(
                games("rules", rules),
                minStake,
                maxStake,
                minTurnSeconds,
                maxTurnSeconds,
                games("botRules", botRules),
                paused);
    }

    private static @Nullable List<String> games(String member, @Nullable List<@Nullable String> ids) {
        return ids == null
                ? null
                : ids.stream()
                        .map(id -> Catalogue.find(String.valueOf(id))
                                .orElseThrow(unknown -> ProblemException.invalid("in " + member + ", " + unknown))
                                .id())
                        .distinct()
                        .toList();
    }
}
