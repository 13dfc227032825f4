package alfonso.cli.audit;

import alfonso.cli.input.HashChain;
import alfonso.cli.input.HashChainStore;
import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.audit.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts a game once. Every copy is audited first, so a sound one never stands in for a forged one. Sound copies that
 * contradict each other are all invalid, since nothing shows which was played.
 */
final class DistinctLogs {

    private record Sound(int index, AuditedLog log, HashChainStore.Key chain) {}

    private final HashChainStore chains;
    private final PrintWriter notes;
    private final Map<Integer, AuditedLog> counted = new TreeMap<>();
    private final Map<String, List<Sound>> soundByGame = new HashMap<>();
    private final Map<String, String> invalidByDigest = new HashMap<>();
    private int added;

    DistinctLogs(HashChainStore chains, PrintWriter notes) {
        this.chains = chains;
        this.notes = notes;
    }

    void add(AuditedLog log, HashChain chain, @Nullable String digest) throws IOException {
        int index = added++;
        Verdict.Kind kind = log.verdict().kind();
        String game = log.verdict().game();
        if (game != null && (kind == Verdict.Kind.VALID || kind == Verdict.Kind.UNFINISHED)) {
            addSound(index, log, chain, soundByGame.computeIfAbsent(game, id -> new ArrayList<>()));
            return;
        }
        String same =
                kind == Verdict.Kind.INVALID && digest != null ? invalidByDigest.putIfAbsent(digest, log.name()) : null;
        if (same == null) {
            counted.put(index, log);
        } else {
            note(log, "a copy", same);
        }
    }

    /** The logs that count, in the order in which they came. */
    List<AuditedLog> logs() throws IOException {
        for (List<Sound> histories : soundByGame.values()) {
            if (histories.size() > 1) {
                for (int at = 0; at < histories.size(); at++) {
                    refute(histories.get(at), histories.get(at == 0 ? 1 : 0));
                }
            }
        }
        return List.copyOf(counted.values());
    }

    int copies() {
        return added - counted.size();
    }

    private void addSound(int index, AuditedLog log, HashChain chain, List<Sound> histories) throws IOException {
        for (Sound known : List.copyOf(histories)) {
            int shared = chain.shared(chains.get(known.chain()));
            if (shared == log.events()) {
                note(
                        log,
                        shared == known.log().events() ? "a copy" : "an earlier download",
                        known.log().name());
                return;
            }
            if (shared == known.log().events()) {
                note(known.log(), "an earlier download", log.name());
                histories.remove(known);
                counted.remove(known.index());
            }
        }
        histories.add(new Sound(index, log, chains.put(chain)));
        counted.put(index, log);
    }

    private void refute(Sound one, Sound other) throws IOException {
        int shared = chains.get(one.chain()).shared(chains.get(other.chain()));
        counted.put(
                one.index(),
                one.log()
                        .invalidAt(
                                shared + 1L, HashChain.contradiction(other.log().name())));
    }

    private void note(AuditedLog copy, String relation, String original) {
        notes.println(Terminal.text("Counted once: %s is %s of %s".formatted(copy.name(), relation, original)));
    }
}
