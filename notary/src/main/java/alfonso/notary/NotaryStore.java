package alfonso.notary;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.notary.NotarisedGame;
import alfonso.gamelog.register.SignedCheckpoint;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The notary's memory: one SQLite file, flushed to disk at each commit, which no second process can open. */
final class NotaryStore implements AutoCloseable {
    private static final String SCHEMA = """
            pragma locking_mode = exclusive;
            pragma journal_mode = wal;
            pragma synchronous = full;
            create table if not exists games (position integer primary key, game text not null unique, seed text not null,
                created text not null, committed_at integer not null, rolls integer not null, trail text not null, ended text);
            create table if not exists shares (position integer, roll integer, request blob not null,
                primary key (position, roll)) without rowid;
            create table if not exists checkpoints (origin text primary key, note text not null);""";

    private static final String SAVE_GAME = """
            insert into games (game, seed, created, committed_at, rolls, trail, ended) values (?, ?, ?, ?, ?, ?, ?)
            on conflict (game) do update set (rolls, trail, ended) = (excluded.rolls, excluded.trail, excluded.ended)""";

    interface Work<T> {
        T run() throws SQLException;
    }

    private interface Reading<T> {
        T from(ResultSet row) throws SQLException;
    }

    /** Fair, so that readers of the list cannot keep the dice waiting. */
    private final ReentrantLock turn = new ReentrantLock(true);

    private final Connection connection;

    NotaryStore(Path file) throws SQLException {
        connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
        try (var statement = connection.createStatement()) {
            statement.executeUpdate(SCHEMA);
        }
    }

    /** Returns once what the work has changed is on disk. Every other method is for use inside one. */
    <T> T inTransaction(Work<T> work) throws SQLException {
        turn.lock();
        try (var statement = connection.createStatement()) {
            statement.execute("begin immediate");
            try {
                T result = work.run();
                statement.execute("commit");
                return result;
            } catch (SQLException | RuntimeException failure) {
                rollBack(failure);
                throw failure;
            }
        } finally {
            turn.unlock();
        }
    }

    Optional<GameRecord> find(UUID game) throws SQLException {
        return query("select * from games where game = ?", NotaryStore::game, game.toString()).stream()
                .findFirst();
    }

    void save(GameRecord record) throws SQLException {
        update(
                SAVE_GAME,
                record.game().toString(),
                record.seed().hex(),
                record.created().hex(),
                record.committedAt().toEpochMilli(),
                record.given().rolls(),
                record.given().hash().hex(),
                record.ended() == null ? null : record.ended().hex());
    }

    /** The request for which that roll's share was given. */
    Optional<Hash> requestOf(UUID game, long roll) throws SQLException {
        return query(
                        "select request from shares join games using (position) where game = ? and roll = ?",
                        row -> new Hash(Hex.of(row.getBytes(1))),
                        game.toString(),
                        roll)
                .stream()
                .findFirst();
    }

    void saveRequest(UUID game, long roll, Hash request) throws SQLException {
        update(
                "insert into shares select position, ?, ? from games where game = ?",
                roll,
                Hex.bytes(request.hex()),
                game.toString());
    }

    /** No game is ever deleted, so their positions have no gap. */
    NotarisedGame.Page gamesAfter(long position) throws SQLException {
        List<NotarisedGame> games = query(
                        "select * from games where position > ? order by position limit ?",
                        NotaryStore::game,
                        position,
                        NotarisedGame.Page.SIZE)
                .stream()
                .map(record -> new NotarisedGame(
                        record.game(),
                        record.created(),
                        record.committedAt(),
                        record.given().rolls(),
                        record.given().hash(),
                        record.ended()))
                .toList();
        return new NotarisedGame.Page(
                games, games.size() < NotarisedGame.Page.SIZE ? null : String.valueOf(position + games.size()));
    }

    Optional<SignedCheckpoint> checkpointOf(String origin) throws SQLException {
        return query(
                        "select note from checkpoints where origin = ?",
                        row -> SignedCheckpoint.parse(row.getString(1)),
                        origin)
                .stream()
                .findFirst();
    }

    void save(SignedCheckpoint cosigned) throws SQLException {
        update(
                "insert or replace into checkpoints values (?, ?)",
                cosigned.checkpoint().origin(),
                cosigned.note());
    }

    @Override
    public void close() throws SQLException {
        turn.lock();
        try {
            connection.close();
        } finally {
            turn.unlock();
        }
    }

    /** After some errors SQLite has done it already, and refuses. */
    private void rollBack(Exception cause) {
        try {
            update("rollback");
        } catch (SQLException done) {
            cause.addSuppressed(done);
        }
    }

    private <T> List<T> query(String text, Reading<T> reading, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(text, parameters);
                ResultSet rows = statement.executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reading.from(rows));
            }
            return found;
        }
    }

    private void update(String text, @Nullable Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(text, parameters)) {
            statement.executeUpdate();
        }
    }

    private PreparedStatement prepare(String text, @Nullable Object[] parameters) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(text);
        for (int at = 0; at < parameters.length; at++) {
            statement.setObject(at + 1, parameters[at]);
        }
        return statement;
    }

    private static GameRecord game(ResultSet row) throws SQLException {
        String ended = row.getString("ended");
        return new GameRecord(
                UUID.fromString(row.getString("game")),
                new Seed(row.getString("seed")),
                new Hash(row.getString("created")),
                Instant.ofEpochMilli(row.getLong("committed_at")),
                new ShareTrail(row.getLong("rolls"), new Hash(row.getString("trail"))),
                ended == null ? null : new Hash(ended));
    }
}
