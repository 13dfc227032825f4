package alfonso.ledger.holds;

import alfonso.messages.LedgerQuery.HoldQueried;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The holds that are neither released nor spent. A trigger on the journal keeps their table. */
@Singleton
public final class OpenHolds {

    /** Where two games name one hold, the one in play has it. */
    private static final String READ = """
        select hold.id, position, player, currency, amount, subject, at, taker.id as game, objection,
            cast(extract(epoch from now() - at) as bigint) as age, greatest(confirmed_at, opened_at) as confirmed_at,
            (select tournament from pooled_holds where pooled_holds.hold = hold.id)
        from open_holds hold join transfers using (position) left join lateral (
            select * from open_games where holds @> array[hold.id] order by objection nulls first limit 1) taker on true
        """;

    /** The longest time for which a hold has had no owner that the ledger knows of. */
    static final String UNCONFIRMED_AGE = """
        select coalesce(extract(epoch from now() - min(confirmed_at)), 0) from open_holds
        left join (select unnest(holds) as taken from open_games where objection is null) in_play on taken = id
        where taken is null""";

    /** Those in games are marked too, so that each is looked at only once a period. */
    private static final String TAKE_UNQUERIED = """
        with queried as (
            update open_holds set queried_at = now() where id in (
                select id from open_holds where coalesce(queried_at, confirmed_at) < now() - ? * interval '1 s'
                order by coalesce(queried_at, confirmed_at) limit ? for update skip locked)
            returning id, position)
        select (select subject from transfers where position = queried.position), id from queried
        where not exists (select from open_games where holds @> array[queried.id])""";

    /**
     * @param subject the table, ticket or tournament that it was placed for
     * @param game the game that has taken it
     * @param tournament the running tournament that has taken it
     * @param objection why that game, which has ended, cannot be paid
     * @param confirmedAt when it was placed, taken by its game, or last found at its subject
     */
    public record View(
            UUID id,
            long position,
            @Nullable String player,
            String currency,
            long amount,
            Instant placedAt,
            long ageSeconds,
            UUID subject,
            @Nullable UUID game,
            @Nullable UUID tournament,
            @Nullable String objection,
            Instant confirmedAt) {}

    private final Sql sql;

    OpenHolds(Sql sql) {
        this.sql = sql;
    }

    List<View> after(long position, @Nullable String player, int most) {
        return player == null
                ? sql.query(READ + "where position > ? order by position limit ?", OpenHolds::view, position, most)
                : sql.query(
                        READ + "where position > ? and player = ? order by position limit ?",
                        OpenHolds::view,
                        position,
                        player,
                        most);
    }

    Optional<View> find(UUID hold) {
        return sql.query(READ + "where hold.id = ?", OpenHolds::view, hold).stream()
                .findFirst();
    }

    void confirm(List<UUID> holds) {
        sql.idsAmong("update open_holds set confirmed_at = now() where id = any (?) returning id", holds);
    }

    /** Those that no game has, and that have not been asked about for that long. They count as asked about now. */
    List<HoldQueried> takeUnqueriedFor(Duration period, int most) {
        return sql.query(
                TAKE_UNQUERIED,
                row -> new HoldQueried(row.getObject(1, UUID.class), row.getObject(2, UUID.class)),
                period.toSeconds(),
                most);
    }

    void queryUntakenSoon() {
        sql.execute(
                "update open_holds set queried_at = 'epoch' where id in (select id from open_holds except select unnest(holds) from open_games)");
    }

    private static View view(ResultSet row) throws SQLException {
        return new View(
                row.getObject("id", UUID.class),
                row.getLong("position"),
                row.getString("player"),
                row.getString("currency"),
                row.getLong("amount"),
                Sql.time(row, "at"),
                Math.max(0, row.getLong("age")),
                row.getObject("subject", UUID.class),
                row.getObject("game", UUID.class),
                row.getObject("tournament", UUID.class),
                row.getString("objection"),
                Sql.time(row, "confirmed_at"));
    }
}
