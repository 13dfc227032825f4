package alfonso.cli.house;

import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.MerkleTree;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks one receipt: by itself, and against whatever else is at hand. It collects what was proved, and stops at the first fault. */
final class ReceiptCheck {
    record Outcome(
            Verdict.Kind verdict,
            RegisterEntry entry,
            long index,
            List<String> proved,
            @Nullable String problem) {
        void print(PrintWriter out, boolean json) {
            if (json) {
                out.println(Terminal.json(this));
            } else {
                proved.forEach(line -> out.println(Terminal.text(line)));
                out.println(Terminal.text("The receipt is " + verdict + (problem == null ? "" : ": " + problem)));
            }
        }
    }

    private final List<String> proved = new ArrayList<>();
    private final Receipt receipt;
    private final VerifierKey key;
    private Verdict.Kind verdict = Verdict.Kind.VALID;
    private @Nullable String problem;

    ReceiptCheck(Receipt receipt, VerifierKey key) {
        this.receipt = receipt;
        this.key = key;
        RegisterEntry entry = receipt.entry();
        note(
                receipt.problemUnder(key),
                "Game %s %s at %s, as entry %d of the %d that %s has signed"
                        .formatted(
                                entry.game(),
                                entry.closes() ? "closed (" + entry.reason() + ")" : "opened",
                                entry.at(),
                                receipt.index(),
                                receipt.signed().checkpoint().size(),
                                key.name()));
    }

    void cosignedBy(VerifierKey witness) {
        if (receipt.signed().isSignedBy(witness)) {
            note(Optional.empty(), "The witness " + witness.name() + " has cosigned that");
        } else {
            fail(
                    Verdict.Kind.UNFINISHED,
                    witness.name() + " has not cosigned its checkpoint. One that is fetched a moment later may be");
        }
    }

    void stillIn(RegisterReader register) throws IOException {
        Checkpoint then = receipt.signed().checkpoint();
        SignedCheckpoint now = register.checkpoint();
        long size = now.checkpoint().size();
        boolean holds = now.isSignedBy(key)
                && then.size() <= size
                && MerkleTree.extendsTree(then, now.checkpoint(), register.consistencyProof(then.size(), size));
        note(
                holds
                        ? Optional.empty()
                        : Optional.of(
                                "the register as it is served now does not go on from its checkpoint. Keep the receipt"),
                "The register now has " + size + " entries, and begins with those");
    }

    void matches(LogSummary log) {
        if (!log.isSound()) {
            fail(log.verdict().kind(), "the log is " + log.verdict().describe());
        }
        boolean same = receipt.entry().equals(receipt.entry().closes() ? log.closing() : log.opening());
        note(
                same ? Optional.empty() : Optional.of("the log is not the one that its entry names"),
                receipt.entry().closes()
                        ? "The log is valid, and is the one that the entry names"
                        : "The log has no fault so far, and begins as the entry says");
    }

    void lacksLog() {
        fail(
                Verdict.Kind.UNFINISHED,
                "the gateway does not show its log. A game that is not public needs --key-file, with a player's token");
    }

    Outcome outcome() {
        return new Outcome(verdict, receipt.entry(), receipt.index(), proved, problem);
    }

    private void note(Optional<String> fault, String otherwise) {
        if (fault.isPresent()) {
            fail(Verdict.Kind.INVALID, fault.get());
        } else if (problem == null) {
            proved.add(otherwise);
        }
    }

    private void fail(Verdict.Kind kind, String why) {
        if (problem == null) {
            verdict = kind;
            problem = why;
        }
    }
}
