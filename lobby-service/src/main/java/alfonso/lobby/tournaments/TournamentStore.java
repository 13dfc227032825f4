package alfonso.lobby.tournaments;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.tournaments.domain.Entrant;
import alfonso.lobby.tournaments.domain.Pairing;
import alfonso.lobby.tournaments.domain.Tournament;
import alfonso.lobby.tournaments.domain.Tournament.Phase;
import alfonso.lobby.tournaments.domain.TournamentGame;
import alfonso.lobby.tournaments.domain.TournamentPlan;
import alfonso.messages.json.Json;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored tournaments. Whoever saves one holds the lock on its id, and took it before loading it. */
@Singleton
final class TournamentStore {

    private static final String LIVE = "phase in ('OPEN', 'FILLED', 'DRAWING', 'PLAYING', 'PAYING')";

    /** One statement, so that a reader with no lock sees one moment. */
    private static final String LOAD = """
        select *,
            array(select pairing from pairings where ? and tournament = id order by round, board) as pairings,
            array(select cast(json_strip_nulls(json_build_object(
                    'player', player, 'hold', hold, 'commitment', commitment, 'call', call, 'paid', paid,
                    'reservedAtMillis', cast(extract(epoch from reserved_at) * 1000 as bigint),
                    'drawCommitment', draw_commitment, 'drawSeed', draw_seed)) as text)
                  from entries where tournament = id order by player collate "C") as entries
        from tournaments where id = any (?) order by position desc""";

    private static final String SAVE = """
        insert into tournaments (id, plan, currency, server_seed, phase, draw_deadline, cancellation, due_at)
        values (?, ?, ?, ?, ?, ?, ?, ?)
        on conflict (id) do update set (phase, draw_deadline, cancellation, due_at) =
            (excluded.phase, excluded.draw_deadline, excluded.cancellation, excluded.due_at)
        where (tournaments.phase, tournaments.due_at) is distinct from (excluded.phase, excluded.due_at)""";

    private static final String SAVE_ENTRY = """
        insert into entries values (?, ?, ?, ?, ?, ?, ?, ?, ?)
        on conflict (tournament, player) do update set (commitment, call, paid, draw_seed) =
            (excluded.commitment, excluded.call, excluded.paid, excluded.draw_seed)""";

    private static final String SAVE_PAIRINGS = """
        insert into pairings select ?, * from unnest(?, ?, ?, ?, ?)
        on conflict (tournament, round, board) do update set (pairing, latest_game) = (excluded.pairing, excluded.latest_game)""";

    private record EntryColumns(
            String player,
            UUID hold,
            @Nullable Hash commitment,
            @Nullable UUID call,
            boolean paid,
            long reservedAtMillis,
            @Nullable Hash drawCommitment,
            @Nullable Seed drawSeed) {

        Entrant toEntrant() {
            return new Entrant(
                    new Reservation(hold, player, commitment, call, Instant.ofEpochMilli(reservedAtMillis)),
                    paid,
                    drawCommitment,
                    drawSeed);
        }
    }

    private final Sql sql;

    TournamentStore(Sql sql) {
        this.sql = sql;
    }

    /** The newest first. */
    List<Tournament> load(Collection<UUID> ids) {
        return sql.query(LOAD, TournamentStore::tournament, true, ids.toArray(UUID[]::new));
    }

    List<Tournament> loadWithoutPairings(Collection<UUID> ids) {
        return sql.query(LOAD, TournamentStore::tournament, false, ids.toArray(UUID[]::new));
    }

    void insert(Tournament tournament) {
        save(tournament, tournament);
    }

    /** Writes only the rows that differ, since each is published. */
    void save(Tournament before, Tournament after) {
        TournamentPlan plan = after.plan();
        sql.execute(
                SAVE,
                plan.id(),
                Json.write(plan),
                plan.fee().currency(),
                after.serverSeed().hex(),
                after.phase().name(),
                after.drawDeadline(),
                after.cancellation(),
                after.dueAt().orElse(null));
        List<String> staying = after.entrants().stream().map(Entrant::player).toList();
        before.entrants().stream()
                .map(Entrant::player)
                .filter(player -> !staying.contains(player))
                .forEach(player ->
                        sql.execute("delete from entries where (tournament, player) = (?, ?)", plan.id(), player));
        changed(before.entrants(), after.entrants()).forEach(entrant -> save(plan.id(), entrant));
        List<Pairing> pairings = changed(before.pairings(), after.pairings());
        if (!pairings.isEmpty()) {
            Map<Integer, Long> boards =
                    after.pairings().stream().collect(Collectors.groupingBy(Pairing::round, Collectors.counting()));
            sql.execute(
                    SAVE_PAIRINGS,
                    plan.id(),
                    column(pairings, Pairing::round, Integer[]::new),
                    column(pairings, Pairing::board, Integer[]::new),
                    column(pairings, pairing -> boards.get(pairing.round()), Long[]::new),
                    column(pairings, Json::write, String[]::new),
                    column(
                            pairings,
                            pairing ->
                                    pairing.latestGame().map(TournamentGame::id).orElse(null),
                            UUID[]::new));
        }
    }

    /** Those that have these ids and are not over, and those that wait for one of these games. */
    List<UUID> concerning(Collection<UUID> ids) {
        return sql.idsAmong("""
            select distinct id from unnest(?) asked
            join tournaments on id = coalesce((select tournament from pairings where latest_game = asked), asked)
            where\s""" + LIVE, ids);
    }

    List<UUID> liveSinceBefore(Instant time) {
        return sql.values("select id from tournaments where created_at < ? and " + LIVE, UUID.class, time);
    }

    List<UUID> due(Instant now) {
        return sql.values("select id from tournaments where due_at <= ? and " + LIVE, UUID.class, now);
    }

    List<UUID> awaitingLedger() {
        return sql.values("""
            select id from tournaments where phase in ('FILLED', 'PAYING')
                or (phase = 'OPEN' and exists (select from entries where tournament = id and not paid))
                or (phase = 'PLAYING' and exists (select from pairings where tournament = id
                    and cast(pairing as jsonb) #>> '{games, -1, stage}' = 'asked'))""", UUID.class);
    }

    private void save(UUID tournament, Entrant entrant) {
        Reservation reservation = entrant.reservation();
        Seed seed = entrant.drawSeed();
        sql.execute(
                SAVE_ENTRY,
                tournament,
                entrant.player(),
                reservation.hold(),
                Objects.toString(reservation.commitment(), null),
                reservation.call(),
                reservation.at(),
                entrant.paid(),
                Objects.toString(entrant.drawCommitment(), null),
                seed == null ? null : seed.hex());
    }

    private static <T> List<T> changed(List<T> before, List<T> after) {
        Set<T> same = Set.copyOf(before);
        return after.stream().filter(row -> !same.contains(row)).toList();
    }

    private static Tournament tournament(ResultSet row) throws SQLException {
        return new Tournament(
                Json.read(row.getString("plan"), TournamentPlan.class),
                new Seed(row.getString("server_seed")),
                Phase.valueOf(row.getString("phase")),
                Sql.timeIfAny(row, "draw_deadline"),
                each(row, "entries", EntryColumns.class)
                        .map(EntryColumns::toEntrant)
                        .toList(),
                each(row, "pairings", Pairing.class).toList(),
                row.getString("cancellation"));
    }

    private static <T> Stream<T> each(ResultSet row, String column, Class<T> form) throws SQLException {
        return Stream.of((String[]) row.getArray(column).getArray()).map(json -> Json.read(json, form));
    }
}
