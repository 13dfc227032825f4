package alfonso.lobby.players;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import org.hibernate.annotations.Formula;
import org.jspecify.annotations.Nullable;

/** A player that the operator has registered, or a guest. */
@Entity
@Table(name = "players")
public class PlayerRow extends PanacheEntityBase {

    @Id
    String id;

    String name;
    boolean suspended;

    @Nullable
    Instant tokensEndedAt;

    @Nullable
    Boolean erased;

    @Nullable
    Instant erasedAt;

    @Formula("(select excluded.excluded_until from exclusions excluded where excluded.player = id)")
    @Nullable
    Instant excludedUntil;

    protected PlayerRow() {}

    public PlayerRow(String id, String name) {
        this.id = id;
        this.name = name;
    }

    public static Optional<PlayerRow> withId(String id) {
        return findByIdOptional(id);
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public boolean suspended() {
        return suspended;
    }

    /** A name also registers an erased id again. */
    public void rename(String newName) {
        name = newName;
        erased = erased == null ? null : Boolean.FALSE;
    }

    /** The id stands in for the name. */
    void erase(Instant now) {
        name = id;
        erased = true;
        erasedAt = now;
    }

    boolean erased() {
        return Boolean.TRUE.equals(erased);
    }

    PlayerView view() {
        boolean excluded = excludedUntil != null && excludedUntil.isAfter(Instant.now());
        return new PlayerView(id, name, suspended, excluded ? Boolean.TRUE : null, erased);
    }

    public void suspend(boolean suspension) {
        suspended = suspension;
    }

    public @Nullable Instant tokensEndedAt() {
        return tokensEndedAt;
    }

    /** The time always rises, whatever the replicas' clocks say, so each ending ends the tokens that followed the last. */
    public void endTokens(Instant now) {
        tokensEndedAt = tokensEndedAt == null || now.isAfter(tokensEndedAt) ? now : tokensEndedAt.plusMillis(1);
    }
}
