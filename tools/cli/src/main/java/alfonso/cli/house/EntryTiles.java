package alfonso.cli.house;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.register.CompactTree;
import alfonso.gamelog.register.Tile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Somewhere that has a register's tiles of entries. */
@FunctionalInterface
interface EntryTiles {
    interface Visitor {
        void visit(long position, byte[] entry);
    }

    List<byte[]> read(Tile tile) throws IOException;

    /** Shows the first {@code size} entries to the visitor, and tells the tree's root at that size and at each of the others. */
    default Map<Long, Hash> walk(long size, Set<Long> otherSizes, Visitor visitor) throws IOException {
        var tree = new CompactTree();
        Map<Long, Hash> roots = new HashMap<>(Map.of(0L, tree.root()));
        while (tree.size() < size) {
            for (byte[] entry : read(Tile.in(size, Tile.ENTRIES, tree.size() / Tile.FULL))) {
                visitor.visit(tree.size(), entry);
                tree.add(entry);
                if (tree.size() == size || otherSizes.contains(tree.size())) {
                    roots.put(tree.size(), tree.root());
                }
            }
        }
        return roots;
    }
}
