package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import java.util.List;

/** The body of C2SP's {@code add-checkpoint}: a checkpoint, and the proof that it extends the witness's last. */
public record WitnessRequest(long oldSize, List<Hash> proof, SignedCheckpoint signed) {
    public static final String PATH = "/add-checkpoint";

    /** The type of a 409's body, which is the size that the witness has. */
    public static final String SIZE_TYPE = "text/x.tlog.size";

    /** @throws IllegalArgumentException naming what is wrong */
    public static WitnessRequest parse(String text) {
        List<String> lines = NoteText.lines(text);
        List<String> head = NoteText.head(lines);
        return new WitnessRequest(
                NoteText.number("the old size", NoteText.after("old", head, 0)),
                NoteText.proof(head.subList(1, head.size())),
                SignedCheckpoint.following(head, lines));
    }

    public String text() {
        return "old " + oldSize + "\n" + NoteText.proofLines(proof) + "\n" + signed.note();
    }
}
