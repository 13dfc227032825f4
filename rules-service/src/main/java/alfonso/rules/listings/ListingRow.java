package alfonso.rules.listings;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.referee.Status;
import alfonso.games.Options;
import alfonso.messages.access.Viewer;
import alfonso.messages.access.VisibilityFacts;
import alfonso.messages.json.Json;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game's line in the lists. */
@Entity
@Table(name = "listings")
public class ListingRow extends PanacheEntityBase {

    public record Seat(String player, @Nullable Boolean bot) {}

    public record Summary(
            UUID id,
            String rules,
            Options options,
            String currency,
            long stake,
            Status status,
            List<Seat> seats,
            Instant createdAt,
            @Nullable Instant endedAt,
            @Nullable GameEnded result,
            @Nullable String voidNote,
            @Nullable UUID tournament) {}

    @Id
    UUID game;

    String rules;

    @Enumerated(EnumType.STRING)
    Status status = Status.STARTING;

    String[] players;
    String @Nullable [] viewers;

    @Nullable
    String feeCurrency;

    String terms;

    @Nullable
    String result;

    Instant createdAt;

    @Nullable
    Instant endedAt;

    public @Nullable String voidNote;

    protected ListingRow() {}

    public ListingRow(Event first, GameCreated created) {
        game = first.game();
        rules = created.rules();
        players = created.seats().stream().map(SeatEntry::player).toArray(String[]::new);
        viewers = created.viewers() == null ? null : created.viewers().toArray(String[]::new);
        if (created.tournament() != null) {
            viewers = created.tournament().entrants().toArray(String[]::new);
            feeCurrency = created.tournament().currency();
        }
        terms = Json.write(created);
        createdAt = first.at();
    }

    public void moveTo(Status next, List<Event> events) {
        status = next;
        for (Event event : events) {
            if (event.data() instanceof GameEnded ended) {
                result = Json.write(ended);
                endedAt = event.at();
            }
        }
    }

    Optional<Summary> summaryFor(Viewer viewer) {
        GameCreated created = Json.read(terms, GameCreated.class);
        if (!viewer.sees(VisibilityFacts.of(created))) {
            return Optional.empty();
        }
        return Optional.of(new Summary(
                game,
                rules,
                created.options(),
                created.currency(),
                created.stake(),
                status,
                created.seats().stream()
                        .map(seat -> new Seat(seat.player(), seat.bot()))
                        .toList(),
                createdAt,
                endedAt,
                result == null ? null : Json.read(result, GameEnded.class),
                viewer.seesEverything() ? voidNote : null,
                created.tournament() == null ? null : created.tournament().id()));
    }
}
