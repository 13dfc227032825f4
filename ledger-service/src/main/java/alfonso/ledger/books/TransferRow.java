package alfonso.ledger.books;

import alfonso.messages.money.Transfer;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(name = "transfers")
public class TransferRow extends PanacheEntityBase {

    @Id
    UUID id;

    long position;

    @Enumerated(EnumType.STRING)
    Transfer.Kind kind;

    Instant at;
    String currency;
    long amount;

    @Nullable
    String player;

    @Nullable
    UUID game;

    @Nullable
    UUID subject;

    UUID[] holds;

    protected TransferRow() {}

    Transfer with(List<Transfer.Entry> entries) {
        return new Transfer(id, position, kind, at, currency, amount, player, game, subject, List.of(holds), entries);
    }
}
