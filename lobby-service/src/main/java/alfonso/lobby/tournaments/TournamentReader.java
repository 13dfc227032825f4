package alfonso.lobby.tournaments;

import static java.util.Objects.requireNonNullElse;

import alfonso.lobby.players.Profiles;
import alfonso.lobby.players.Viewers;
import alfonso.lobby.tournaments.domain.Tournament;
import alfonso.messages.access.Caller;
import alfonso.messages.access.Viewer;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Shows tournaments to those who may see them. */
@Singleton
public final class TournamentReader {

    private static final String FIND = """
        select id, position from tournaments
        where position < ? and phase = any (?)
            and (? = '' or exists (select from entries where tournament = id and player = ? and paid))
            and (? or currency = any (?) or (? and phase = 'OPEN') or exists (select from entries where tournament = id and player = ?))
        order by position desc limit ?""";

    private record Found(UUID id, long position) {}

    private final Database database;
    private final Sql sql;
    private final TournamentStore store;
    private final Viewers viewers;
    private final Profiles profiles;

    TournamentReader(Database database, Sql sql, TournamentStore store, Viewers viewers, Profiles profiles) {
        this.database = database;
        this.sql = sql;
        this.store = store;
        this.viewers = viewers;
        this.profiles = profiles;
    }

    TournamentView tournament(UUID id, Caller caller) {
        return database.read(() -> {
                    Viewer viewer = viewers.of(caller);
                    return visible(id, viewer).map(tournament -> show(tournament, viewer));
                })
                .orElseThrow(() -> ProblemException.notFound("tournament", id));
    }

    /** The newest first. With an {@code entrant}, only those that this player has entered. */
    Page<TournamentView> tournaments(
            Optional<TournamentView.Status> status, Optional<String> entrant, Caller caller, Paging paging) {
        String[] phases = Stream.of(Tournament.Phase.values())
                .filter(phase -> status.isEmpty() || status.get() == TournamentView.Status.of(phase))
                .map(Enum::name)
                .toArray(String[]::new);
        long before = paging.position().orElse(Long.MAX_VALUE);
        return database.read(() -> {
            Viewer viewer = viewers.of(caller);
            List<Found> found = sql.query(
                    FIND,
                    row -> new Found(row.getObject(1, UUID.class), row.getLong(2)),
                    before,
                    phases,
                    entrant.orElse(""),
                    entrant.orElse(""),
                    viewer.seesEverything(),
                    viewer.publicCurrencies().toArray(String[]::new),
                    viewer.seesOpenTables(),
                    requireNonNullElse(viewer.player(), ""),
                    paging.probeSize());
            Page<UUID> ids = paging.page(found, Found::position, Found::id);
            return new Page<>(store.loadWithoutPairings(ids.items()), ids.next())
                    .filter(tournament -> viewer.sees(tournament.visibility()))
                    .map(TournamentView::summary);
        });
    }

    Optional<Tournament> visible(UUID id, Viewer viewer) {
        return store.load(List.of(id)).stream()
                .filter(tournament -> viewer.sees(tournament.visibility()))
                .findFirst();
    }

    TournamentView show(Tournament tournament, Viewer viewer) {
        return TournamentView.whole(
                tournament, profiles.find(tournament.players()).namesFor(viewer));
    }
}
