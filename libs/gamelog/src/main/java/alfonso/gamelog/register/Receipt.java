package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import java.util.List;
import java.util.Optional;

/** The proof that a checkpoint has an entry, as C2SP's tlog-proof has it. */
public record Receipt(RegisterEntry entry, long index, List<Hash> proof, SignedCheckpoint signed) {
    public static final String FIRST_LINE = "c2sp.org/tlog-proof@v1";

    /** @throws IllegalArgumentException naming what is wrong */
    public static Receipt parse(String text) {
        List<String> lines = NoteText.lines(text);
        NoteText.require(lines.get(0).equals(FIRST_LINE), "a receipt must begin with " + FIRST_LINE);
        List<String> head = NoteText.head(lines);
        return new Receipt(
                RegisterEntry.parse(NoteText.bytes("the entry", NoteText.after("extra", head, 1))),
                NoteText.number("the index", NoteText.after("index", head, 2)),
                NoteText.proof(head.subList(3, head.size())),
                SignedCheckpoint.following(head, lines));
    }

    public Optional<String> problemUnder(VerifierKey register) {
        if (!signed.isSignedBy(register)) {
            return Optional.of("its checkpoint is not signed by the register's key");
        }
        return MerkleTree.includes(signed.checkpoint(), index, MerkleTree.leaf(entry.bytes()), proof)
                ? Optional.empty()
                : Optional.of("its proof does not lead from its entry to its checkpoint");
    }

    public String text() {
        return FIRST_LINE + "\nextra " + NoteText.base64(entry.bytes()) + "\nindex " + index + "\n"
                + NoteText.proofLines(proof) + "\n" + signed.note();
    }
}
