package alfonso.lobby.ratings;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game between people, and its result once it has one. Ratings follow from these rows alone. */
@Entity
@Table(name = "rated_games")
public class RatedGameRow extends PanacheEntityBase {

    /** The order in which results count. Text sorts ids as PostgreSQL does; {@link UUID#compareTo} does not. */
    public static final Comparator<RatedGameRow> BY_END = Comparator.comparing(
                    (RatedGameRow game) -> Objects.requireNonNull(game.endedAt))
            .thenComparing(game -> game.id.toString());

    @Id
    UUID id;

    String rules;
    String[] players;
    Integer @Nullable [] places;

    @Nullable
    Instant endedAt;

    protected RatedGameRow() {}

    public RatedGameRow(UUID id, GameCreated terms) {
        this.id = id;
        this.rules = terms.rules();
        this.players = terms.seats().stream().map(SeatEntry::player).toArray(String[]::new);
    }

    public boolean hasEnded() {
        return endedAt != null;
    }

    public void end(List<Integer> finish, Instant at) {
        places = finish.toArray(Integer[]::new);
        endedAt = at;
    }

    public String rules() {
        return rules;
    }

    public List<String> players() {
        return List.of(players);
    }

    public List<Integer> places() {
        return List.of(Objects.requireNonNull(places, "the game has not ended"));
    }
}
