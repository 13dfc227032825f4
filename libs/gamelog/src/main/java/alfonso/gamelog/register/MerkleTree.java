package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** RFC 6962's tree: its hashes, and the checks of its two kinds of proof. */
public final class MerkleTree {
    public static final Hash EMPTY = Hash.of(new byte[0]);

    /** A tree's root at an earlier size and now, as far as a proof has shown them. */
    private record Roots(Hash earlier, Hash later) {}

    private MerkleTree() {}

    public static Hash leaf(byte[] entry) {
        return Hash.of(
                ByteBuffer.allocate(1 + entry.length).put((byte) 0).put(entry).array());
    }

    /** The root over these hashes, which are of leaves, or of whole subtrees of one height. */
    public static Hash rootOf(List<Hash> hashes) {
        if (hashes.size() <= 1) {
            return hashes.isEmpty() ? EMPTY : hashes.get(0);
        }
        int left = (int) leftSize(hashes.size());
        return node(rootOf(hashes.subList(0, left)), rootOf(hashes.subList(left, hashes.size())));
    }

    public static boolean includes(Checkpoint tree, long index, Hash leaf, List<Hash> proof) {
        return index >= 0
                && index < tree.size()
                && rootFrom(leaf, index, tree.size(), proof).equals(Optional.of(tree.root()));
    }

    /** Whether {@code later} begins with all the leaves of {@code earlier}. */
    public static boolean extendsTree(Checkpoint earlier, Checkpoint later, List<Hash> proof) {
        if (earlier.size() == 0) {
            return proof.isEmpty()
                    && earlier.root().equals(EMPTY)
                    && (later.size() > 0 || later.root().equals(EMPTY));
        }
        return earlier.size() <= later.size()
                && rootsFrom(earlier.root(), earlier.size(), later.size(), proof)
                        .equals(Optional.of(new Roots(earlier.root(), later.root())));
    }

    static Hash node(Hash left, Hash right) {
        return Hash.of(Hex.bytes("01" + left + right));
    }

    /** The largest power of two below {@code size}. */
    static long leftSize(long size) {
        return Long.highestOneBit(size - 1);
    }

    private static Optional<Hash> rootFrom(Hash leaf, long index, long size, List<Hash> proof) {
        if (size == 1 || proof.isEmpty()) {
            return size == 1 && proof.isEmpty() ? Optional.of(leaf) : Optional.empty();
        }
        long left = leftSize(size);
        Hash sibling = proof.get(proof.size() - 1);
        List<Hash> below = proof.subList(0, proof.size() - 1);
        return index < left
                ? rootFrom(leaf, index, left, below).map(root -> node(root, sibling))
                : rootFrom(leaf, index - left, size - left, below).map(root -> node(sibling, root));
    }

    /** {@code known} is the earlier root, for as long as that is a node of this subtree. The proof then leaves it out. */
    private static Optional<Roots> rootsFrom(@Nullable Hash known, long earlier, long size, List<Hash> proof) {
        if (earlier == size) {
            List<Hash> given =
                    Stream.concat(Stream.ofNullable(known), proof.stream()).toList();
            return given.size() == 1 ? Optional.of(new Roots(given.get(0), given.get(0))) : Optional.empty();
        }
        if (proof.isEmpty()) {
            return Optional.empty();
        }
        long left = leftSize(size);
        Hash sibling = proof.get(proof.size() - 1);
        List<Hash> below = proof.subList(0, proof.size() - 1);
        return earlier <= left
                ? rootsFrom(known, earlier, left, below)
                        .map(roots -> new Roots(roots.earlier(), node(roots.later(), sibling)))
                : rootsFrom(null, earlier - left, size - left, below)
                        .map(roots -> new Roots(node(sibling, roots.earlier()), node(sibling, roots.later())));
    }
}
