package alfonso.cli.reconcile;

import alfonso.cli.terminal.Terminal;
import alfonso.cli.terminal.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A reconciliation's result, for a person. */
record SummaryText(PrintWriter out) {
    private static final int MOST_SHOWN = 20;

    void print(Findings.Summary summary, long oldAfterMinutes) {
        line("All amounts are in minor units: 4500 in a currency with two decimals is 45.00.");
        for (RecomputedBooks.Flow flow : summary.flows()) {
            line("%s: %d deposited, %d withdrawn".formatted(flow.currency(), flow.deposited(), flow.withdrawn()));
            if (flow.adjusted() != 0 || flow.rakeWithdrawn() != 0) {
                line("%s: %+d by adjustments, and %d of rake withdrawn"
                        .formatted(flow.currency(), flow.adjusted(), flow.rakeWithdrawn()));
            }
        }
        list(
                "Holds older than " + Words.count(oldAfterMinutes, "minute") + ": "
                        + summary.oldHolds().size(),
                summary.oldHolds(),
                hold -> "%d minor units in %s since %s, for table or ticket %s"
                        .formatted(hold.amount(), hold.account(), hold.since(), hold.subject()));
        list(
                "Games that have ended and are not closed: "
                        + summary.endedNotClosed().size(),
                summary.endedNotClosed(),
                game -> game.game() + ", ended at " + game.endedAt());
        line("Cancelled games: "
                + summary.cancelled().stream()
                        .mapToLong(Findings.Cancelled::games)
                        .sum());
        for (Findings.Cancelled cancelled : summary.cancelled()) {
            list(
                    "Cancelled as %s: %d, by seated player".formatted(cancelled.reason(), cancelled.games()),
                    cancelled.byPlayer().entrySet().stream()
                            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                            .toList(),
                    seat -> seat.getKey() + ": " + seat.getValue());
        }
        summary.discrepancies().forEach(discrepancy -> line("DISCREPANCY in " + discrepancy.describe()));
        Findings.Checked checked = summary.checked();
        line("Checked %s, %s and %s, up to position %d: %s"
                .formatted(
                        Words.count(checked.games(), "game"),
                        Words.count(checked.transfers(), "transfer"),
                        Words.count(checked.accounts(), "account"),
                        checked.journalPosition(),
                        verdict(summary.discrepancyCount())));
    }

    private static String verdict(long discrepancies) {
        if (discrepancies == 0) {
            return "everything agrees";
        }
        return discrepancies == 1 ? "1 discrepancy" : discrepancies + " discrepancies";
    }

    private <T> void list(String heading, List<T> items, Function<T, String> describe) {
        line(heading);
        items.stream().limit(MOST_SHOWN).forEach(item -> line("  " + describe.apply(item)));
        if (items.size() > MOST_SHOWN) {
            line("  and " + (items.size() - MOST_SHOWN) + " more, which --json lists");
        }
    }

    private void line(String text) {
        out.println(Terminal.text(text));
    }
}
