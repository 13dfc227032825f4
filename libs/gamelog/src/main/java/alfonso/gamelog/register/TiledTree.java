package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes the root and the proofs of a tree of one size, from the few tiles that they need. */
public final class TiledTree {
    private final Map<Tile, List<Hash>> fetched = new HashMap<>();
    private final long size;
    private final Function<Tile, List<Hash>> tiles;

    public TiledTree(long size, Function<Tile, List<Hash>> tiles) {
        this.size = size;
        this.tiles = tiles;
    }

    public Hash root() {
        return size == 0 ? MerkleTree.EMPTY : hashOf(0, size);
    }

    /** From the leaf's sibling up. */
    public List<Hash> inclusionProof(long index) {
        Deque<Hash> proof = new ArrayDeque<>();
        long from = 0;
        long to = size;
        while (to - from > 1) {
            long middle = from + MerkleTree.leftSize(to - from);
            if (index < middle) {
                proof.push(hashOf(middle, to));
                to = middle;
            } else {
                proof.push(hashOf(from, middle));
                from = middle;
            }
        }
        return List.copyOf(proof);
    }

    /** That this tree begins with the one of {@code earlier} leaves. */
    public List<Hash> consistencyProof(long earlier) {
        Deque<Hash> proof = new ArrayDeque<>();
        long from = 0;
        long to = size;
        while (earlier > 0 && earlier < to) {
            long middle = from + MerkleTree.leftSize(to - from);
            if (earlier <= middle) {
                proof.push(hashOf(middle, to));
                to = middle;
            } else {
                proof.push(hashOf(from, middle));
                from = middle;
            }
        }
        if (from > 0) {
            proof.push(hashOf(from, to));
        }
        return List.copyOf(proof);
    }

    /** Of the node over those leaves. */
    private Hash hashOf(long from, long to) {
        if (Long.bitCount(to - from) > 1) {
            long middle = from + MerkleTree.leftSize(to - from);
            return MerkleTree.node(hashOf(from, middle), hashOf(middle, to));
        }
        int height = Long.numberOfTrailingZeros(to - from);
        int level = height / Tile.HEIGHT;
        long first = from >> (level * Tile.HEIGHT);
        int offset = (int) (first % Tile.FULL);
        List<Hash> tile = fetched.computeIfAbsent(Tile.in(size, level, first / Tile.FULL), tiles);
        return MerkleTree.rootOf(tile.subList(offset, offset + (1 << (height % Tile.HEIGHT))));
    }
}
