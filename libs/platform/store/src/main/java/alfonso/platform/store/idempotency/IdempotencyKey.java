package alfonso.platform.store.idempotency;

import alfonso.messages.access.IdempotencyClaim;
import alfonso.platform.web.Answer;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A call that has been taken on, and its answer once there is one. */
@Entity
@Table(name = "idempotency_keys")
public class IdempotencyKey extends PanacheEntityBase {

    @Id
    UUID id;

    UUID request;

    @Nullable
    Integer status;

    @Nullable
    String body;

    Instant claimedAt;

    @Nullable
    Instant expiresAt;

    protected IdempotencyKey() {}

    IdempotencyKey(IdempotencyClaim claim, Instant claimedAt, @Nullable Instant expiresAt) {
        this.id = claim.id();
        this.request = claim.request();
        this.claimedAt = claimedAt;
        this.expiresAt = expiresAt;
    }

    Optional<Answer> answer() {
        return status == null || body == null ? Optional.empty() : Optional.of(new Answer(status, body));
    }

    void answerWith(Answer answer) {
        status = answer.status();
        body = answer.body();
    }
}
