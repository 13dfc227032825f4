package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;

/** A register as it stood at one size. */
public record Checkpoint(String origin, long size, Hash root) {
    /** What is signed, as C2SP's tlog-checkpoint has it. */
    public String text() {
        return origin + "\n" + size + "\n" + NoteText.base64(root) + "\n";
    }
}
