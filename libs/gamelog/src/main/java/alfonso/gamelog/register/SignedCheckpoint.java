package alfonso.gamelog.register;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A checkpoint as it is served: a note of C2SP's signed-note. Parsing one checks no signature.
 *
 * @param text what the signatures cover. Another program's may have lines after the three that we read
 */
public record SignedCheckpoint(Checkpoint checkpoint, String text, List<NoteSignature> signatures) {
    /** @throws IllegalArgumentException naming what is wrong */
    public static SignedCheckpoint parse(String note) {
        List<String> lines = NoteText.lines(note);
        int gap = lines.indexOf("");
        NoteText.require(
                gap >= 3 && gap < lines.size() - 1,
                "a checkpoint must have an origin, a size, a root, an empty line and a signature");
        return new SignedCheckpoint(
                new Checkpoint(
                        lines.get(0),
                        NoteText.number("the size", lines.get(1)),
                        NoteText.hash("the root", lines.get(2))),
                NoteText.join(lines.subList(0, gap)),
                lines.subList(gap + 1, lines.size()).stream()
                        .map(NoteSignature::parse)
                        .toList());
    }

    /** The checkpoint that ends a receipt or a request to a witness. */
    static SignedCheckpoint following(List<String> head, List<String> lines) {
        NoteText.require(lines.size() > head.size() + 1, "the checkpoint is missing");
        return parse(NoteText.join(lines.subList(head.size() + 1, lines.size())));
    }

    public SignedCheckpoint with(List<NoteSignature> more) {
        return new SignedCheckpoint(
                checkpoint,
                text,
                Stream.concat(signatures.stream(), more.stream()).toList());
    }

    /** A register's key signs only for the origin that is its name. Signatures by other keys are passed over. */
    public boolean isSignedBy(VerifierKey key) {
        return (key.kind() == VerifierKey.Kind.WITNESS || key.name().equals(checkpoint.origin()))
                && signatures.stream().anyMatch(signature -> key.verifies(signature, text));
    }

    public String note() {
        return text + "\n" + signatures.stream().map(NoteSignature::line).collect(Collectors.joining());
    }
}
