package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import java.util.ArrayDeque;
import java.util.Deque;

/** A tree that is fed its leaves in order, and keeps only the few hashes that its root needs. */
public final class CompactTree {
    /** The roots of its whole subtrees, the smallest first. */
    private final Deque<Hash> subtrees = new ArrayDeque<>();

    private long size;

    public void add(byte[] entry) {
        Hash joined = MerkleTree.leaf(entry);
        size++;
        for (int height = Long.numberOfTrailingZeros(size); height > 0; height--) {
            joined = MerkleTree.node(subtrees.pop(), joined);
        }
        subtrees.push(joined);
    }

    public long size() {
        return size;
    }

    public Hash root() {
        return subtrees.stream()
                .reduce((right, left) -> MerkleTree.node(left, right))
                .orElse(MerkleTree.EMPTY);
    }
}
