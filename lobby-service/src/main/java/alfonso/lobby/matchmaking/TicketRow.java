package alfonso.lobby.matchmaking;

import alfonso.gamelog.crypto.Hash;
import alfonso.lobby.matchmaking.domain.Ticket;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.terms.TermsColumns;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A ticket. Whoever changes a live one holds the lock on its pool, and took it before loading the row. */
@Entity
@Table(name = "tickets")
public class TicketRow extends PanacheEntityBase {

    @Id
    UUID id;

    @Column(insertable = false, updatable = false)
    long position;

    @Enumerated(EnumType.STRING)
    Ticket.Phase phase;

    boolean live;
    UUID pool;

    @Embedded
    TermsColumns terms;

    int turnSeconds;

    UUID hold;

    String player;

    @Nullable
    String commitment;

    @Nullable
    UUID call;

    Instant reservedAt;
    double rating;

    @Nullable
    Integer botsAfterSeconds;

    Instant expiresAt;

    @Nullable
    UUID game;

    protected TicketRow() {}

    public TicketRow(Ticket ticket) {
        Reservation reservation = ticket.reservation();
        this.id = ticket.id();
        this.phase = ticket.phase();
        this.live = ticket.phase().isLive();
        this.pool = ticket.pool();
        this.turnSeconds = ticket.turnSeconds();
        this.terms = TermsColumns.of(ticket.terms());
        this.hold = reservation.hold();
        this.player = reservation.player();
        this.commitment = reservation.commitment() == null
                ? null
                : reservation.commitment().hex();
        this.call = reservation.call();
        this.reservedAt = reservation.at();
        this.rating = ticket.rating();
        this.botsAfterSeconds = ticket.botsAfterSeconds();
        this.expiresAt = ticket.expiresAt();
    }

    public static Optional<TicketRow> withId(UUID id) {
        return findByIdOptional(id);
    }

    public UUID id() {
        return id;
    }

    public long position() {
        return position;
    }

    public Ticket toTicket() {
        Reservation reservation =
                new Reservation(hold, player, commitment == null ? null : new Hash(commitment), call, reservedAt);
        return new Ticket(
                id, terms.toTerms(), turnSeconds, reservation, rating, botsAfterSeconds, expiresAt, phase, game);
    }

    public void become(Ticket ticket) {
        if (ticket.phase() == Ticket.Phase.DROPPED) {
            delete();
            return;
        }
        phase = ticket.phase();
        live = ticket.phase().isLive();
        game = ticket.game();
    }
}
