package alfonso.lobby.tables;

import alfonso.lobby.tables.domain.Seat;
import alfonso.lobby.tables.domain.Table;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.lobby.terms.TermsColumns;
import alfonso.messages.access.Viewer;
import alfonso.messages.access.VisibilityFacts;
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
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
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

    String[] declined = {};

    @Nullable
    UUID rematchOf;

    String @Nullable [] reservedFor;

    /** Who has a seat, or had one as the table was cancelled. */
    String[] sitters = {};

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

    TableRow(TablePlan plan, Table.Phase phase) {
        this.id = plan.id();
        this.phase = phase;
        this.terms = TermsColumns.of(plan.terms());
        this.bots = plan.bots();
        this.turnSeconds = plan.turnSeconds();
        this.autoRoll = plan.autoRoll();
        this.creator = plan.creator();
        this.invite = plan.invite() == null ? null : plan.invite().toArray(String[]::new);
        if (plan.rematch() != null) {
            this.rematchOf = plan.rematch().game();
            this.reservedFor = plan.rematch().players().toArray(String[]::new);
        }
        this.expiresAt = plan.expiresAt();
    }

    public static Optional<TableRow> withId(UUID id) {
        return findByIdOptional(id);
    }

    public long position() {
        return position;
    }

    public boolean isSeenBy(Viewer viewer) {
        List<String> parties = Stream.concat(
                        Stream.of(sitters, invite, reservedFor)
                                .filter(Objects::nonNull)
                                .flatMap(Stream::of),
                        Stream.ofNullable(creator))
                .toList();
        boolean open = rematchOf == null && (phase == Table.Phase.OPEN || phase == Table.Phase.FILLED);
        return phase != Table.Phase.FORMING
                && viewer.sees(new VisibilityFacts(terms.currency(), invite != null, open, parties));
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
                rematchOf == null || reservedFor == null
                        ? null
                        : new TablePlan.Rematch(rematchOf, List.of(reservedFor)),
                expiresAt);
        return new Table(
                plan, phase, seats.stream().map(SeatColumns::toSeat).toList(), List.of(declined), foundingCall);
    }

    public void become(Table table) {
        if (table.phase() == Table.Phase.DROPPED) {
            delete();
            return;
        }
        phase = table.phase();
        if (phase != Table.Phase.CANCELLED) {
            sitters = table.seats().stream().map(Seat::player).toArray(String[]::new);
        }
        declined = table.declined().toArray(String[]::new);
        foundingCall = table.foundingCall();
        dueAt = table.dueAt().orElse(null);
        seats.clear();
        table.seats().forEach(seat -> seats.add(SeatColumns.of(seat)));
    }
}
