package alfonso.bench.books;

import alfonso.local.process.Waiting;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

/**
 * Writes players and a month of business straight into the databases, since playing a million transfers would take hours.
 * A round is five transfers: two deposits, two holds and a settlement. Player 0 is in every twentieth round.
 */
record SyntheticBooks(Stack stack, long allRounds) {
    static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    static final Duration MONTH = Duration.ofDays(30);
    static final int TRANSFERS_A_ROUND = 5;
    static final int ENTRIES_A_ROUND = 12;

    private static final long ROUNDS_AT_ONCE = 5000;

    /** The setting keeps them out of Kafka. */
    private static final String PLAYERS = """
            set alfonso.restoring = on;
            insert into players (id, name, suspended)
            select 'p' || n, (array['Íñigo', 'Urraca', 'Sancho', 'Beatriz'])[n %% 4 + 1] || ' ' || left(md5(cast(n as text)), 10), false
            from generate_series(%d, %d) n;
            analyze players""";

    private static final String ROUNDS = """
            with rounds as (
                select n, 'p' || case when n %% 20 = 0 then 0 else 1 + n * 7919 %% (%3$d / 2 - 1) end as a,
                       'p' || (%3$d / 2 + n * 104729 %% (%3$d / 2)) as b, gen_random_uuid() as game,
                       gen_random_uuid() as hold_a, gen_random_uuid() as hold_b
                from generate_series(cast(%1$d as bigint), %2$d) n),
            added as (
                insert into transfers (id, position, kind, at, currency, amount, player, game, subject, holds, reference)
                select gen_random_uuid(), 5 * n + step, kind, cast('%4$s' as timestamptz) + n * %5$d * interval '1 ms', 'MRV', amount,
                       player, settled, subject, holds, case when kind = 'DEPOSIT' then 'psp-' || (5 * n + step) end
                from rounds, lateral (values
                    (1, 'DEPOSIT', 100, a, null, null, cast('{}' as uuid[])), (2, 'DEPOSIT', 100, b, null, null, '{}'),
                    (3, 'HOLD', 100, a, null, game, array[hold_a]), (4, 'HOLD', 100, b, null, game, array[hold_b]),
                    (5, 'SETTLEMENT', 200, null, game, null, array[hold_a, hold_b])) steps (step, kind, amount, player, settled, subject, holds)
                order by 2)
            insert into entries select 5 * n + step, line, account, player, amount from rounds, lateral (values
                (1, 0, 'OUTSIDE', null, -100), (1, 1, 'AVAILABLE', a, 100), (2, 0, 'OUTSIDE', null, -100), (2, 1, 'AVAILABLE', b, 100),
                (3, 0, 'AVAILABLE', a, -100), (3, 1, 'HELD', a, 100), (4, 0, 'AVAILABLE', b, -100), (4, 1, 'HELD', b, 100),
                (5, 0, 'HELD', a, -100), (5, 1, 'AVAILABLE', a, 195), (5, 2, 'HELD', b, -100), (5, 3, 'RAKE', null, 5))
                lines (step, line, account, player, amount) order by 1, 2""";

    private static final String BALANCES = """
            delete from balances;
            insert into balances select coalesce(player, ''), 'MRV', account, 0, sum(amount) from entries group by 1, 3;
            analyze""";

    void addPlayers(long from, long to) {
        run(Service.LOBBY, PLAYERS.formatted(from, to - 1));
    }

    /** Returns once the ledger has taken its snapshots of them. */
    void addRounds(long from, long to, long players) {
        for (long first = from; first < to; first += ROUNDS_AT_ONCE) {
            run(
                    Service.LEDGER,
                    ROUNDS.formatted(
                            first, Math.min(first + ROUNDS_AT_ONCE, to) - 1, players, START, step().toMillis()));
        }
        run(Service.LEDGER, BALANCES);
        boolean noted = Waiting.until(Duration.ofHours(1), () -> {
            Waiting.pause(Duration.ofSeconds(1));
            return run(
                            Service.LEDGER,
                            "select (select max(position) from transfers) - coalesce(max(position), 0) from journal_segments")
                    < 5000;
        });
        if (!noted) {
            throw new IllegalStateException("the ledger took no snapshots");
        }
    }

    Instant timeOf(long round) {
        return START.plus(step().multipliedBy(round));
    }

    /** What player 0 had as that round began. */
    static long busiestBalanceBefore(long round) {
        return 195 * ((round + 19) / 20);
    }

    private Duration step() {
        return Duration.ofMillis(MONTH.toMillis() / allRounds);
    }

    /** The number that it selects, if any. */
    private long run(Service service, String statements) {
        try (var connection = stack.addresses().databaseOf(service).connect();
                var sql = connection.createStatement()) {
            return sql.execute(statements) && sql.getResultSet().next()
                    ? sql.getResultSet().getLong(1)
                    : 0;
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
