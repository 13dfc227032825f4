package alfonso.lobby.seats;

import alfonso.lobby.seats.domain.Effects;
import alfonso.platform.store.idempotency.PendingAnswers;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** Carries out the effects of decisions, in the transaction that stores them. */
@Singleton
public final class EffectDispatcher {

    private final PendingAnswers pending;

    EffectDispatcher(PendingAnswers pending) {
        this.pending = pending;
    }

    /** {@code show} gives the answer's form of a call's table or ticket. */
    public void dispatch(List<Effects> decisions, Function<Effects.Grant, Object> show, Transaction transaction) {
        Map<UUID, Answer> answers = new HashMap<>();
        for (Effects effects : decisions) {
            effects.events().forEach(transaction::publish);
            for (Effects.Grant grant : effects.grants()) {
                Object body = show.apply(grant);
                answers.putIfAbsent(grant.call(), grant.created() ? Answer.created(body) : Answer.ok(body));
            }
            effects.refusals().forEach((call, problem) -> answers.putIfAbsent(call, Answer.of(problem)));
        }
        pending.give(answers, transaction);
        decisions.forEach(effects -> effects.abandoned().forEach(call -> pending.abandon(call, transaction)));
    }
}
