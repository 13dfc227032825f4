package alfonso.bench.house;

import alfonso.bench.parts.SampleGame;
import alfonso.gamelog.event.Event;
import alfonso.local.postgres.DatabaseLogin;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;

/** Writes closed games of azar straight into the rules service's database, which then enters them in its register as usual. */
record SyntheticGames(DatabaseLogin rules) {
    private static final int AT_ONCE = 2000;

    private static final String INSERT = """
            with logged as (insert into events select * from unnest(?, ?, ?) returning *),
                games as (select game, max(seq) as seq, min(line) filter (where seq = 1) as first,
                    min(line) filter (where line like '%"type":"game.ended"%') as ending from logged group by game),
                headed as (insert into heads (game, partition, turn_seconds, seq, announced, awaited, closed)
                    select game, 0, 30, seq, seq, '{}', true from games)
            insert into listings (game, rules, status, players, terms, result, created_at, ended_at)
                select game, 'azar', 'CLOSED', '{}', cast(first as json) ->> 'data', cast(ending as json) ->> 'data', now(), now() from games""";

    /** Those of these numbers. Tells how many events they have. */
    long add(int from, int to) throws SQLException {
        long count = 0;
        try (Connection connection = rules.connect();
                PreparedStatement insert = connection.prepareStatement(INSERT)) {
            for (int first = from; first < to; first += AT_ONCE) {
                List<Event> events = IntStream.range(first, Math.min(to, first + AT_ONCE))
                        .parallel()
                        .mapToObj(number -> SampleGame.play("azar", 2, number))
                        .flatMap(List::stream)
                        .toList();
                insert.setObject(
                        1,
                        connection.createArrayOf(
                                "uuid", events.stream().map(Event::game).toArray()));
                insert.setObject(2, events.stream().map(Event::seq).toArray(Long[]::new));
                insert.setObject(3, events.stream().map(Event::toJson).toArray(String[]::new));
                insert.execute();
                count += events.size();
            }
        }
        return count;
    }
}
