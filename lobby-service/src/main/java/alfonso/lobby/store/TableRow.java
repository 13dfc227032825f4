package alfonso.lobby.store;

import alfonso.lobby.domain.Table;
import alfonso.lobby.domain.TablePlan;
import alfonso.platform.web.Caller;
import alfonso.platform.web.Paging;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderColumn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.BatchSize;
import org.jspecify.annotations.Nullable;

/** A table with its seats. Whoever changes one holds the lock on its id, and took it before loading the row. */
@Entity
@jakarta.persistence.Table(name = "tables")
public class TableRow extends PanacheEntityBase {

    @Id
    UUID id;

    @Column(insertable = false, updatable = false)
    long position;

    @Enumerated(EnumType.STRING)
    Table.Phase phase;

    @Embedded
    TermsColumns terms;

    int bots;
    int turnSeconds;
    boolean autoRoll;

    @Nullable
    String creator;

    String @Nullable [] invite;

    @Nullable
    UUID foundingCall;

    Instant expiresAt;

    @Nullable
    Instant dueAt;

    @ElementCollection(fetch = FetchType.EAGER)
    @CollectionTable(name = "seats", joinColumns = @JoinColumn(name = "table_id"))
    @OrderColumn(name = "place")
    @BatchSize(size = 256)
    List<SeatColumns> seats = new ArrayList<>();

    protected TableRow() {}

    private TableRow(TablePlan plan, Table.Phase phase) {
        this.id = plan.id();
        this.phase = phase;
        this.terms = TermsColumns.of(plan.terms());
        this.bots = plan.bots();
        this.turnSeconds = plan.turnSeconds();
        this.autoRoll = plan.autoRoll();
        this.creator = plan.creator();
        this.invite = plan.invite() == null ? null : plan.invite().toArray(String[]::new);
        this.expiresAt = plan.expiresAt();
    }

    public static void insert(Table table) {
        TableRow row = new TableRow(table.plan(), table.phase());
        row.become(table);
        row.persist();
    }

    public static Optional<TableRow> withId(UUID id) {
        return findByIdOptional(id);
    }

    public static List<TableRow> withIds(Collection<UUID> ids) {
        return getSession().findMultiple(TableRow.class, List.copyOf(ids)).stream()
                .filter(Objects::nonNull)
                .toList();
    }

    public static List<UUID> due(Instant now) {
        return getSession()
                .createSelectionQuery("select id from TableRow where dueAt <= :now order by dueAt", UUID.class)
                .setParameter("now", now)
                .getResultList();
    }

    /** The newest of those that the caller may see. */
    public static List<TableRow> listed(
            List<Table.Phase> phases, @Nullable String rules, @Nullable String currency, Caller caller, Paging paging) {
        Conditions conditions = new Conditions()
                .and("phase in :phases", "phases", phases)
                .and("terms.rules = :rules", "rules", rules)
                .and("terms.currency = :currency", "currency", currency);
        if (caller.player() != null) {
            conditions.and(
                    "(invite is null or creator = :player or array_contains(invite, :player))",
                    "player",
                    caller.player());
        } else if (!caller.seesEverything()) {
            conditions.and("invite is null");
        }
        return conditions.newest(getSession(), TableRow.class, paging);
    }

    public long position() {
        return position;
    }

    public Table toTable() {
        TablePlan plan = new TablePlan(
                id,
                terms.toTerms(),
                bots,
                turnSeconds,
                autoRoll,
                creator,
                invite == null ? null : List.of(invite),
                expiresAt);
        return new Table(plan, phase, seats.stream().map(SeatColumns::toSeat).toList(), foundingCall);
    }

    public void become(Table table) {
        if (table.phase() == Table.Phase.DROPPED) {
            delete();
            return;
        }
        phase = table.phase();
        foundingCall = table.foundingCall();
        dueAt = table.dueAt().orElse(null);
        seats.clear();
        table.seats().forEach(seat -> seats.add(SeatColumns.of(seat)));
    }
}
