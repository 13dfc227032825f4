package alfonso.ledger.reports;

import alfonso.messages.money.Transfer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** The journal for a spreadsheet, one row for each entry. */
final class JournalCsv {

    private static final CSVFormat FORMAT = CSVFormat.RFC4180
            .builder()
            .setHeader(
                    "position", "transfer", "at", "kind", "game", "subject", "account", "player", "currency", "amount")
            .get();

    /** Ids that a spreadsheet would read as a formula, a number, a truth value or a date: -A1, 007, true, mar-1. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?i)[^a-z_].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-.]?\\d.*");

    private JournalCsv() {}

    static String of(List<Transfer> transfers) {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = FORMAT.print(text)) {
            for (Transfer transfer : transfers) {
                for (Transfer.Entry entry : transfer.entries()) {
                    csv.printRecord(
                            transfer.position(),
                            transfer.id(),
                            transfer.at(),
                            transfer.kind().name().toLowerCase(Locale.ROOT),
                            transfer.game(),
                            transfer.subject(),
                            entry.account().name().toLowerCase(Locale.ROOT),
                            asText(entry.player()),
                            transfer.currency(),
                            entry.amount());
                }
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** No id can hold an apostrophe, so a program may strip a leading one. */
    private static @Nullable String asText(@Nullable String player) {
        return player != null && NOT_TEXT.matcher(player).matches() ? "'" + player : player;
    }
}
