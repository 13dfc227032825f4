package alfonso.platform.store.csv;

import alfonso.platform.web.Parameters;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** An answer for a spreadsheet, as RFC 4180 has it. */
public final class Csv {
    private enum Format {
        JSON,
        CSV
    }

    /** Whether a call wants CSV, by its query or else by its Accept header. */
    public record Choice(
            @QueryParam("format") @Nullable String format,
            @HeaderParam(HttpHeaders.ACCEPT) @Nullable String accept) {
        public boolean isCsv() {
            return Parameters.choice("format", format, Format.class)
                    .map(Format.CSV::equals)
                    .orElse(accept != null && accept.startsWith("text/csv"));
        }
    }

    /** What a spreadsheet would read as a formula, a number, a truth value or a date: =A1, 007, true, mar-1. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?is)[^\\p{L}_].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-./ ]?\\d.*");

    private final StringBuilder lines = new StringBuilder();

    /** A leading apostrophe is always one that was added here, so a program may strip it. */
    public static @Nullable String text(@Nullable String typed) {
        return typed != null && NOT_TEXT.matcher(typed).matches() ? "'" + typed : typed;
    }

    /** Whatever a person has typed must come through {@link #text}. */
    public Csv row(@Nullable Object... cells) {
        try {
            CSVFormat.RFC4180.printRecord(lines, cells);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return this;
    }

    public Response.ResponseBuilder answer() {
        return Response.ok(lines.toString(), "text/csv; charset=utf-8");
    }
}
