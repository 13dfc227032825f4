package alfonso.rules.register;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.register.MerkleTree;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.Tile;
import alfonso.gamelog.register.TiledTree;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.LongStream;

/** The register's tables. */
@Singleton
final class RegisterStore {
    private static final String HEAD = "select * from register_head";
    private static final String TO_PROPOSE = """
            select * from register_head
            where (proposal is null or proposed_at < now() - interval '1 min') and exists (select from register_queue)
            for update skip locked""";
    private static final String HASHES =
            "select hash from register_hashes where level = ? and position >= ? and position < ? order by position";

    /** A rebuild finds every game owed, and then reads from the topic that it is not. */
    private static final String APPEND = """
            with entered as (insert into register_entries select * from unnest(?, ?, ?, ?) returning game, closes)
            delete from register_queue owed using entered where (owed.game, owed.closes) = (entered.game, entered.closes)""";

    private final Sql sql;

    RegisterStore(Sql sql) {
        this.sql = sql;
    }

    RegisterHead head() {
        return sql.query(HEAD, RegisterStore::head).get(0);
    }

    RegisterHead lockHead() {
        return sql.query(HEAD + " for update", RegisterStore::head).get(0);
    }

    /** The locked head, unless another has it, or its proposal is too young to be thought lost. */
    Optional<RegisterHead> lockHeadToPropose() {
        return sql.query(TO_PROPOSE, RegisterStore::head).stream().findFirst();
    }

    void save(RegisterHead head) {
        sql.execute(
                "update register_head set size = ?, proposal = ?, restored_at = ?",
                head.size(),
                head.proposal(),
                head.restoredAt());
    }

    void noteProposal(UUID id) {
        sql.execute("update register_head set (proposal, proposed_at) = (?, now())", id);
    }

    List<byte[]> entries(long from, long to) {
        return sql.query(
                "select entry from register_entries where position >= ? and position < ? order by position",
                row -> row.getBytes(1),
                from,
                to);
    }

    /** That of the game's newest entry among the first {@code size}. */
    Optional<Long> positionOf(UUID game, long size) {
        return sql
                .values(
                        "select position from register_entries where game = ? and position < ? order by closes desc",
                        Long.class,
                        game,
                        size)
                .stream()
                .findFirst();
    }

    List<Hash> hashes(Tile tile) {
        return sql.query(
                HASHES,
                row -> new Hash(Hex.of(row.getBytes(1))),
                tile.level(),
                tile.first(),
                tile.first() + tile.width());
    }

    TiledTree tree(long size) {
        return new TiledTree(size, this::hashes);
    }

    void append(long size, List<RegisterEntry> entries) {
        List<byte[]> bytes = entries.stream().map(RegisterEntry::bytes).toList();
        sql.execute(
                APPEND,
                LongStream.range(size, size + entries.size()).boxed().toArray(Long[]::new),
                column(entries, RegisterEntry::game, UUID[]::new),
                column(entries, RegisterEntry::closes, Boolean[]::new),
                bytes.toArray(byte[][]::new));
        addHashes(0, size, bytes.stream().map(MerkleTree::leaf).toList());
    }

    /** Each tile that they fill gives the level above a hash. */
    private void addHashes(int level, long first, List<Hash> hashes) {
        if (hashes.isEmpty()) {
            return;
        }
        sql.execute(
                "insert into register_hashes select ?, ? + place - 1, hash from unnest(?) with ordinality as added (hash, place)",
                level,
                first,
                column(hashes, hash -> Hex.bytes(hash.hex()), byte[][]::new));
        addHashes(
                level + 1,
                first / Tile.FULL,
                LongStream.range(first / Tile.FULL, (first + hashes.size()) / Tile.FULL)
                        .mapToObj(filled -> MerkleTree.rootOf(hashes(new Tile(level, filled, Tile.FULL))))
                        .toList());
    }

    private static RegisterHead head(ResultSet row) throws SQLException {
        return new RegisterHead(
                row.getLong("size"), row.getObject("proposal", UUID.class), Sql.timeIfAny(row, "restored_at"));
    }
}
