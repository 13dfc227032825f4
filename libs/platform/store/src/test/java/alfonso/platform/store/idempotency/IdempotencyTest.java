package alfonso.platform.store.idempotency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.store.fixtures.Effects;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IdempotencyTest {

    private static final Answer LATER = Answer.created("later");

    private final IdempotencyClaim claim = new IdempotencyClaim(UUID.randomUUID(), UUID.randomUUID());

    @Inject
    Idempotency idempotency;

    @Inject
    PendingAnswers pending;

    @Inject
    Database database;

    @Inject
    Sql sql;

    @Inject
    Effects effects;

    @Test
    void aRepeatGetsTheFirstAnswerAndHasNoEffect() {
        Answer first = idempotency.once(claim, this::effect);

        assertThat(idempotency.once(claim, this::effect)).isEqualTo(first);
        assertThat(effects.of(claim.id())).hasSize(1);
    }

    @Test
    void aRefusalIsRepeatedThoughTheCallWouldNowSucceed() {
        Answer refusal =
                idempotency.once(claim, transaction -> Answer.of(ProblemCode.LIMIT_REACHED.because("not now")));

        assertThat(idempotency.once(claim, this::effect)).isEqualTo(refusal);
        assertThat(effects.of(claim.id())).isEmpty();
    }

    @Test
    void aKeyIsRefusedForAnotherRequest() {
        idempotency.once(claim, this::effect);

        assertThat(idempotency.once(new IdempotencyClaim(claim.id(), UUID.randomUUID()), this::effect))
                .isEqualTo(Answer.of(Problem.keyReused()));
        assertThat(effects.of(claim.id())).hasSize(1);
    }

    @Test
    void aKeyIsFoundUnderItsOtherSpelling() {
        Answer first = idempotency.once(claim, this::effect);

        assertThat(idempotency.once(new IdempotencyClaim(UUID.randomUUID(), UUID.randomUUID(), claim), this::effect))
                .isEqualTo(first);
    }

    @Test
    void anEffectThatThrowsLeavesItsKeyFree() {
        assertThatThrownBy(() -> idempotency.once(claim, transaction -> {
                    effect(transaction);
                    throw new IllegalStateException("the effect failed");
                }))
                .hasMessage("the effect failed");

        assertThat(idempotency.once(claim, this::effect).status()).isEqualTo(201);
        assertThat(effects.of(claim.id())).hasSize(1);
    }

    @Test
    void aRepeatDuringTheFirstTransactionIsToldThatItIsInFlight() {
        List<Answer> repeats = new ArrayList<>();

        idempotency.once(claim, transaction -> {
            repeats.add(elsewhere(() -> idempotency.once(claim, this::effect)).join());
            return effect(transaction);
        });

        assertThat(repeats.get(0).body()).contains("request-in-flight");
        assertThat(effects.of(claim.id())).hasSize(1);
    }

    @Test
    void aWaitingCallGetsTheFirstAnswerThatIsGivenAndSoDoesItsRepeat() {
        CompletableFuture<Answer> call = waitingCall();
        assertThat(idempotency.once(claim, this::effect).body()).contains("request-in-flight");

        database.run(transaction -> pending.give(Map.of(claim.id(), LATER), transaction));
        database.run(transaction -> pending.give(Map.of(claim.id(), Answer.ok("too late")), transaction));

        assertThat(call.join()).isEqualTo(LATER);
        assertThat(idempotency.once(claim, this::effect)).isEqualTo(LATER);
    }

    @Test
    void aWaitingCallFindsTheAnswerThatAnotherReplicaStored() {
        CompletableFuture<Answer> call = waitingCall();

        database.run(transaction -> sql.execute(
                "update idempotency_keys set status = ?, body = ? where id = ?",
                LATER.status(),
                LATER.body(),
                claim.id()));

        assertThat(call.join()).isEqualTo(LATER);
    }

    @Test
    void anAbandonedCallFreesItsKey() {
        CompletableFuture<Answer> call = waitingCall();

        database.run(transaction -> pending.abandon(claim.id(), transaction));

        assertThat(call.join().status()).isEqualTo(503);
        assertThat(idempotency.once(claim, this::effect).status()).isEqualTo(201);
    }

    @Test
    void onlyAKeyThatIsKeptForGoodOutlastsThreeDays() {
        IdempotencyClaim forGood = IdempotencyClaim.unique();
        IdempotencyClaim recent = IdempotencyClaim.unique();
        Answer expiring = idempotency.once(claim, this::effect);
        Answer kept = idempotency.onceForGood(forGood, this::effect);
        database.run(transaction -> sql.execute(
                "update idempotency_keys set expires_at = expires_at - interval '3 days' where id in (?, ?)",
                claim.id(),
                forGood.id()));
        Answer fresh = idempotency.once(recent, this::effect);

        idempotency.forgetExpired();

        assertThat(idempotency.once(claim, this::effect)).isNotEqualTo(expiring);
        assertThat(idempotency.onceForGood(forGood, this::effect)).isEqualTo(kept);
        assertThat(idempotency.once(recent, this::effect)).isEqualTo(fresh);
    }

    @Test
    void aLostKeyIsRestoredOnce() {
        assertThat(restore(LATER)).isTrue();
        assertThat(restore(Answer.ok("another"))).isFalse();

        assertThat(idempotency.onceForGood(claim, this::effect)).isEqualTo(LATER);
    }

    /** Each run has an answer of its own. */
    private Answer effect(Transaction transaction) {
        UUID item = UUID.randomUUID();
        effects.add(claim.id(), item);
        return Answer.created(item);
    }

    private boolean restore(Answer answer) {
        return database.change(transaction -> idempotency
                .restore(List.of(new Idempotency.Answered(claim, answer)))
                .contains(claim.id()));
    }

    private CompletableFuture<Answer> waitingCall() {
        CompletableFuture<Answer> call = elsewhere(() -> idempotency.onceAwaiting(claim, transaction -> {
            effect(transaction);
            return Optional.empty();
        }));
        await().until(() -> !effects.of(claim.id()).isEmpty());
        return call;
    }

    private static CompletableFuture<Answer> elsewhere(Supplier<Answer> call) {
        return CompletableFuture.supplyAsync(call, work -> new Thread(work).start());
    }
}
