package alfonso.ledger.limits;

import static alfonso.platform.store.sql.Sql.column;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import alfonso.ledger.limits.domain.Allowance;
import alfonso.messages.LedgerEvent.LimitsSet;
import alfonso.messages.money.Limit;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How much of their limits players have used. It is worked out from the journal, so it cannot drift from it. */
@Singleton
final class LimitUsage {

    /**
     * A player's games may be very many, so they are not added up. The loss is what the player owned as the window began,
     * and was paid in since, less what they own now. The first is a snapshot, and the entries of the few segments that
     * may have more from before that time. "offset 0" keeps the planner to the player's own entries.
     */
    private static final String USAGE = """
            select place, deposited, owned.held, noted.amount + later.amount + paid_in - owned.amount as lost
            from unnest(?, ?, ?) with ordinality as asked (owner, code, start, place)
                 join (select start, segments.*
                       from unnest(?) as windows (start),
                            lateral (select coalesce(max(position) filter (where latest_at <= start), 0) as before,
                                            coalesce(max(position) filter (where earliest_at <= start), 0) as reach,
                                            coalesce(max(position), 0) as latest
                                     from journal_segments) segments offset 0) bounds using (start),
                 lateral (select coalesce(sum(amount), 0) as amount, coalesce(sum(amount) filter (where account = 'HELD'), 0) as held
                          from balances where (player, currency) = (owner, code)) owned,
                 lateral (select coalesce(sum((select amount from balance_snapshots
                                               where (player, currency, account) = (owner, code, own) and position <= before
                                               order by position desc limit 1)), 0) as amount
                          from unnest(array['AVAILABLE', 'HELD']) own) noted,
                 lateral (select coalesce(sum(amount), 0) as amount
                          from (select * from entries where player = owner and position > before and position <= reach
                                union all select * from entries where player = owner and position > latest) entry,
                               lateral (select from transfers where position = entry.position and currency = code and at <= start
                                        offset 0) transfer) later,
                 lateral (select coalesce(sum(change), 0) as paid_in, coalesce(sum(change) filter (where kind = 'DEPOSIT'), 0) as deposited
                          from transfers,
                               lateral (select amount as change from entries where position = transfers.position and player is not null
                                        offset 0) entry
                          where player = owner and at > start and currency = code
                            and kind in ('DEPOSIT', 'WITHDRAWAL', 'ADJUSTMENT')) by_hand""";

    private record Asked(LimitsSet set, Limit.Window window) {}

    private record Used(Asked asked, Allowance.Usage usage, long held) {}

    private final Sql sql;

    LimitUsage(Sql sql) {
        this.sql = sql;
    }

    /** By player and then by currency. One statement finds the use of every window that has a limit. */
    Map<String, Map<String, Allowance>> allowances(List<LimitsSet> sets, Instant now) {
        List<Asked> asked = sets.stream()
                .flatMap(set ->
                        set.limits().stream().map(Limit::window).distinct().map(window -> new Asked(set, window)))
                .toList();
        if (asked.isEmpty()) {
            return Map.of();
        }
        Instant[] starts = column(asked, each -> now.minus(each.window().length()), Instant[]::new);
        Map<LimitsSet, List<Used>> bySet = sql
                .query(
                        USAGE,
                        row -> new Used(
                                asked.get(row.getInt("place") - 1),
                                new Allowance.Usage(row.getLong("deposited"), row.getLong("lost")),
                                row.getLong("held")),
                        column(asked, each -> each.set().player(), String[]::new),
                        column(asked, each -> each.set().currency(), String[]::new),
                        starts,
                        Stream.of(starts).distinct().toArray(Instant[]::new))
                .stream()
                .collect(groupingBy(used -> used.asked().set()));
        Map<String, Map<String, Allowance>> allowances = new HashMap<>();
        bySet.forEach((set, windows) -> allowances
                .computeIfAbsent(set.player(), player -> new HashMap<>())
                .put(
                        set.currency(),
                        new Allowance(
                                set.player(),
                                set.limits(),
                                windows.stream()
                                        .collect(toMap(used -> used.asked().window(), Used::usage)),
                                windows.get(0).held())));
        return allowances;
    }
}
