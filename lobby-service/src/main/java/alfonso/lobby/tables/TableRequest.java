package alfonso.lobby.tables;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.lobby.terms.RequestedTerms;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.Paging;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/tables}. */
public record TableRequest(
        String rules,
        String currency,
        @Min(1) @Max(GameCreated.MAX_STAKE) long stake,
        @Nullable Map<String, Object> options,
        @Nullable Integer size,
        @Min(0) @Nullable Integer bots,
        @Min(1) @Max(GameCreated.MAX_TURN_SECONDS) @Nullable Integer turnSeconds,
        @Nullable Boolean autoRoll,

        @Size(max = Paging.MAX_SIZE, message = "must name at most {max} players") @Nullable
        List<@Nullable String> invite,

        @Min(1) @Max(604_800) @Nullable Integer expiresInSeconds,
        @Nullable Hash commitment)
        implements RequestedTerms {

    /** For another game like that table's, among these people. */
    static TableRequest repeating(TablePlan played, List<String> people, @Nullable Hash commitment) {
        Terms terms = played.terms();
        return new TableRequest(
                terms.rules(),
                terms.currency(),
                terms.stake(),
                terms.options().values(),
                terms.size(),
                played.bots(),
                played.turnSeconds(),
                played.autoRoll(),
                played.invite() == null ? null : new ArrayList<>(people),
                null,
                commitment);
    }

    public int botSeats() {
        return Objects.requireNonNullElse(bots, 0);
    }

    /** With no {@code creator}, the table is the operator's. An empty {@code invite} is none: generated clients send one. */
    public TablePlan plan(
            UUID id,
            Terms terms,
            int usualTurnSeconds,
            @Nullable String creator,
            TablePlan.@Nullable Rematch rematch,
            Instant expiresAt) {
        if (botSeats() >= terms.size()) {
            throw ProblemException.invalid("bots must be at most %d at a table of %d, to leave a seat for a person"
                    .formatted(terms.size() - 1, terms.size()));
        }
        if (creator == null && commitment != null) {
            throw ProblemException.invalid("commitment is for a player who sits down; the operator takes no seat");
        }
        List<String> invited = invite == null || invite.isEmpty()
                ? null
                : invite.stream()
                        .map(player -> PlayerIds.require("each id in invite", Objects.requireNonNullElse(player, "")))
                        .distinct()
                        .toList();
        return new TablePlan(
                id,
                terms,
                botSeats(),
                Objects.requireNonNullElse(turnSeconds, usualTurnSeconds),
                Boolean.TRUE.equals(autoRoll),
                creator,
                invited,
                rematch,
                expiresAt);
    }
}
