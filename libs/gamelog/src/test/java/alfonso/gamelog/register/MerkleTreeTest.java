package alfonso.gamelog.register;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plain recursion of {@link MerkleTree#rootOf} is held to the RFC's values, and the quicker ways to it. */
class MerkleTreeTest {
    private static final int LARGEST = 66_000;
    private static final List<Hash> LEAVES = IntStream.range(0, LARGEST)
            .mapToObj(number -> MerkleTree.leaf(entry(number)))
            .toList();
    private static final List<List<Hash>> LEVELS = Stream.iterate(
                    LEAVES,
                    level -> IntStream.range(0, level.size() / Tile.FULL)
                            .mapToObj(
                                    tile -> MerkleTree.rootOf(level.subList(tile * Tile.FULL, (tile + 1) * Tile.FULL)))
                            .toList())
            .limit(3)
            .toList();

    @Test
    void theRootsAreThoseOfTheRfcsUsualTest() {
        List<Hash> leaves = Stream.of(
                        "",
                        "00",
                        "10",
                        "2021",
                        "3031",
                        "40414243",
                        "5051525354555657",
                        "606162636465666768696a6b6c6d6e6f")
                .map(hex -> MerkleTree.leaf(Hex.bytes(hex)))
                .toList();

        assertThat(MerkleTree.rootOf(leaves.subList(0, 3)))
                .hasToString("aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77");
        assertThat(MerkleTree.rootOf(leaves))
                .hasToString("5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 7, 255, 256, 257, 513, 65_536, LARGEST})
    void everyWayLeadsToOneRoot(int size) {
        var compact = new CompactTree();
        IntStream.range(0, size).forEach(number -> compact.add(entry(number)));

        assertThat(List.of(compact.root(), tree(size).root())).containsOnly(MerkleTree.rootOf(LEAVES.subList(0, size)));
    }

    @Property(tries = 300, seed = "1283")
    void anInclusionProofHoldsForItsLeafAndPlaceAlone(@ForAll long seed) {
        Random random = new Random(seed);
        int size = anySize(random);
        int index = random.nextInt(size);
        Checkpoint checkpoint = checkpoint(size);
        List<Hash> proof = tree(size).inclusionProof(index);

        assertThat(MerkleTree.includes(checkpoint, index, LEAVES.get(index), proof))
                .isTrue();
        assertThat(MerkleTree.includes(checkpoint, index, Hash.ZERO, proof)).isFalse();
        assertThat(MerkleTree.includes(checkpoint, index + 1L, LEAVES.get(index), proof))
                .isFalse();
        assertThat(MerkleTree.includes(checkpoint, index, LEAVES.get(index), spoiled(proof, random)))
                .isFalse();
    }

    @Property(tries = 300, seed = "1283")
    void aConsistencyProofHoldsForItsTwoRootsAlone(@ForAll long seed) {
        Random random = new Random(seed);
        int size = anySize(random);
        int earlier = random.nextBoolean() ? random.nextInt(size + 1) : Integer.highestOneBit(size);
        List<Hash> proof = tree(size).consistencyProof(earlier);

        assertThat(MerkleTree.extendsTree(checkpoint(earlier), checkpoint(size), proof))
                .isTrue();
        assertThat(MerkleTree.extendsTree(new Checkpoint("a", earlier, Hash.ZERO), checkpoint(size), proof))
                .isFalse();
        assertThat(MerkleTree.extendsTree(checkpoint(earlier), new Checkpoint("a", size, Hash.ZERO), proof))
                .isEqualTo(earlier == 0);
        assertThat(MerkleTree.extendsTree(checkpoint(size), checkpoint(earlier), proof))
                .isEqualTo(earlier == size);
        assertThat(MerkleTree.extendsTree(checkpoint(earlier), checkpoint(size), spoiled(proof, random)))
                .isFalse();
    }

    private static List<Hash> spoiled(List<Hash> proof, Random random) {
        List<Hash> other = new ArrayList<>(proof);
        switch (proof.isEmpty() ? 0 : random.nextInt(3)) {
            case 0 -> other.add(random.nextInt(proof.size() + 1), Hash.ZERO);
            case 1 -> other.remove(random.nextInt(proof.size()));
            default -> other.set(random.nextInt(proof.size()), Hash.ZERO);
        }
        return other;
    }

    private static int anySize(Random random) {
        return List.of(1 + random.nextInt(20), 1 + random.nextInt(1000), LARGEST - random.nextInt(1000))
                .get(random.nextInt(3));
    }

    private static byte[] entry(int number) {
        return String.valueOf(number).getBytes(UTF_8);
    }

    private static Checkpoint checkpoint(int size) {
        return new Checkpoint("a", size, tree(size).root());
    }

    private static TiledTree tree(int size) {
        return new TiledTree(
                size, tile -> LEVELS.get(tile.level()).subList((int) tile.first(), (int) tile.first() + tile.width()));
    }
}
