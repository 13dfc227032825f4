package alfonso.lobby.ratings;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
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

    public static Map<UUID, RatedGameRow> byId(Collection<UUID> ids) {
        return getSession().findMultiple(RatedGameRow.class, List.copyOf(Set.copyOf(ids))).stream()
                .filter(Objects::nonNull)
                .collect(Collectors.toMap(game -> game.id, game -> game));
    }

    /** The results that follow {@code last}, in the order of {@link #BY_END}. */
    public static List<RatedGameRow> endedAfter(@Nullable RatedGameRow last, int count) {
        return (last == null
                        ? RatedGameRow.<RatedGameRow>find("endedAt is not null order by endedAt, id")
                        : RatedGameRow.<RatedGameRow>find(
                                "endedAt is not null and (endedAt, id) > (?1, ?2) order by endedAt, id",
                                last.endedAt,
                                last.id))
                .page(0, count)
                .list();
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
