package alfonso.ledger.books;

import alfonso.messages.money.Transfer;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@IdClass(EntryRow.Key.class)
@Table(name = "entries")
public class EntryRow extends PanacheEntityBase {

    public record Key(long position, int line) {}

    @Id
    long position;

    @Id
    int line;

    @Enumerated(EnumType.STRING)
    Transfer.Account account;

    @Nullable
    String player;

    long amount;

    protected EntryRow() {}

    Transfer.Entry entry() {
        return new Transfer.Entry(account, player, amount);
    }
}
