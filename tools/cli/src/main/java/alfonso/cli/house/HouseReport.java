package alfonso.cli.house;

import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.Terminal;
import alfonso.cli.terminal.Words;
import alfonso.gamelog.event.GameEnded;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an audit of the whole house found.
 *
 * @param totals null if the register itself failed, so that no game was looked at
 */
record HouseReport(@Nullable Totals totals, List<Finding> findings) {
    private static final int MOST_SHOWN = 100;

    /**
     * @param checkpointsCompared those of other readers and of the notary
     * @param passedEarlier games that an earlier run audited
     * @param hidden games whose logs the key may not see
     * @param withoutNotary among those whose logs were seen
     * @param notaryGames null unless the notary's list was read
     */
    record Totals(
            String origin,
            long entries,
            int checkpointsCompared,
            long games,
            long open,
            Map<String, Long> closed,
            long audited,
            long passedEarlier,
            List<UUID> hidden,
            long withoutNotary,
            @Nullable Long notaryGames) {}

    int exitCode() {
        return ExitCodes.gravest(
                findings.stream().map(finding -> finding.kind().verdict()).collect(Collectors.toSet()));
    }

    void print(PrintWriter out, boolean json) {
        if (json) {
            out.println(Terminal.json(this));
            return;
        }
        findings.stream().limit(MOST_SHOWN).forEach(finding -> out.println(finding.describe()));
        if (findings.size() > MOST_SHOWN) {
            out.printf(Locale.ROOT, "and %,d more, which --json lists%n", findings.size() - MOST_SHOWN);
        }
        if (totals != null) {
            print(totals, out);
        }
        out.println(findings.isEmpty() ? "Nothing is at fault" : Words.count(findings.size(), "finding"));
    }

    private static void print(Totals totals, PrintWriter out) {
        long closed = totals.games() - totals.open();
        long voids = totals.closed().getOrDefault(GameEnded.VOID, 0L);
        out.printf(
                Locale.ROOT,
                "Register  %s, %,d entries; compared with %s%n",
                Terminal.text(totals.origin()),
                totals.entries(),
                Words.count(totals.checkpointsCompared(), "other checkpoint"));
        out.printf(
                Locale.ROOT,
                "Games     %,d closed and %,d open; %,d void, which is %.1f%% of the closed%n",
                closed,
                totals.open(),
                voids,
                100.0 * voids / Math.max(1, closed));
        out.printf(
                Locale.ROOT,
                "Logs      %,d audited now, %,d passed earlier, %,d that this key may not see%n",
                totals.audited(),
                totals.passedEarlier(),
                totals.hidden().size());
        out.printf(
                Locale.ROOT,
                "Notary    %s; %s had none%n",
                totals.notaryGames() == null ? "not asked" : "it lists " + Words.count(totals.notaryGames(), "game"),
                Words.count(totals.withoutNotary(), "game"));
    }
}
