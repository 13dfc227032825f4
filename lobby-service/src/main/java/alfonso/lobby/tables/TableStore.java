package alfonso.lobby.tables;

import alfonso.lobby.players.Profiles;
import alfonso.lobby.tables.domain.Table;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The stored tables. Only {@link #load} loads entities, so a lock may follow any other read. */
@Singleton
public final class TableStore {

    record Rematched(UUID table, Table.Phase phase) {}

    private final Sql sql;
    private final Profiles profiles;

    TableStore(Sql sql, Profiles profiles) {
        this.sql = sql;
        this.profiles = profiles;
    }

    public void insert(Table table) {
        TableRow row = new TableRow(table.plan(), table.phase());
        row.become(table);
        row.persist();
    }

    /** Remembers who sits at those of these tables that have no {@code invite}, for whose names may be shown. */
    public void noteSittings(List<Table> tables) {
        profiles.note(tables.stream()
                .filter(table -> table.plan().invite() == null && table.phase() != Table.Phase.FORMING)
                .flatMap(table -> table.seated().stream()
                        .filter(seat -> !seat.isBot())
                        .map(seat -> new Profiles.Sitting(
                                seat.player(), table.plan().terms().currency())))
                .toList());
    }

    List<TableRow> load(List<UUID> ids) {
        return sql.load(TableRow.class, ids);
    }

    /** The rematch of that game which has not been cancelled, if there is one. */
    Optional<Rematched> rematchOf(UUID game) {
        return sql
                .query(
                        "select id, phase from tables where rematch_of = ? and phase <> 'CANCELLED' order by position",
                        row -> new Rematched(row.getObject(1, UUID.class), Table.Phase.valueOf(row.getString(2))),
                        game)
                .stream()
                .findFirst();
    }

    List<UUID> due(Instant now) {
        return sql.values("select id from tables where due_at <= ? order by due_at", UUID.class, now);
    }

    List<UUID> liveSinceBefore(Instant time) {
        return sql.values("select id from tables where due_at is not null and created_at < ?", UUID.class, time);
    }

    List<UUID> awaitingLedger() {
        return sql.values("""
        select id from tables where phase = 'FILLED'
        union all select id from tables
        where due_at is not null and exists (select from seats where table_id = id and status = 'ASKED')""", UUID.class);
    }

    /** Which of these are tables that a message can still change. */
    List<UUID> unfinishedAmong(Collection<UUID> ids) {
        return sql.idsAmong(
                "select id from tables where id = any (?) and (due_at is not null or phase = 'FILLED')", ids);
    }

    /** For games that have ended. Nothing else changes their seats, so this needs no lock. */
    void markSeatsPlayed(Collection<UUID> tables) {
        sql.idsAmong(
                "update seats set played = true where table_id = any (?) and not played returning table_id", tables);
    }
}
