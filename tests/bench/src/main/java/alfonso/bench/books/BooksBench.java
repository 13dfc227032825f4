package alfonso.bench.books;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import alfonso.bench.report.Output;
import alfonso.cli.terminal.OptionRange;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.client.Transport;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "books",
        description = {
            "Time the staff's reads of large books through the gateway, first at a tenth of their size.",
            "The services have the heaps and compiler of \"up\"."
        },
        sortOptions = false)
public final class BooksBench implements Runnable {
    private static final int WARM_UP = 20;
    private static final int SAMPLES = 50;

    @Spec
    CommandSpec spec;

    @Mixin
    Output output;

    @Option(
            names = "--transfers",
            paramLabel = "N",
            description = "In the month, with a player for every ten. Default: ${DEFAULT-VALUE}.")
    int transfers = 1_000_000;

    private final Figures figures = new Figures();
    private final Random random = new Random(1);

    /** The reads at one size. */
    private record Size(String name, Api staff, SyntheticBooks books, long rounds, long players) {}

    @Override
    public void run() {
        OptionRange.check(spec, "--transfers", transfers, 10_000, 100_000_000);
        try (Stack stack = Stack.start(DataFolder.temporary(), new StackSettings(), output::progress)) {
            Api staff = new Api(new Transport(stack.addresses().gateways()))
                    .as(stack.secrets().auditorKey());
            var books = new SyntheticBooks(stack, transfers / SyntheticBooks.TRANSFERS_A_ROUND);
            Size before = new Size("", staff, books, 0, 0);
            for (Size size : List.of(
                    new Size("tenth", staff, books, books.allRounds() / 10, transfers / 100),
                    new Size("whole", staff, books, books.allRounds(), transfers / 10))) {
                output.progress("Writing %,d transfers of %,d players"
                        .formatted(size.rounds() * SyntheticBooks.TRANSFERS_A_ROUND, size.players()));
                books.addPlayers(before.players(), size.players());
                books.addRounds(before.rounds(), size.rounds(), size.players());
                measureReads(size);
                measureCsv(size, stack);
                before = size;
            }
            require(stack.deaths().isEmpty(), "these died: " + stack.deaths());
        }
        output.print(figures);
    }

    private void measureReads(Size size) {
        LongSupplier round = () -> 1 + random.nextLong(size.rounds() - 1);
        time(
                size,
                "Search",
                "search for a name",
                () -> "/v1/players?q="
                        + URLEncoder.encode("iñigo " + Integer.toHexString(0x1000 + random.nextInt(0xefff)), UTF_8));
        time(
                size,
                "Reference",
                "search for a reference",
                () -> "/v1/ledger/journal?reference=psp-" + (round.getAsLong() * SyntheticBooks.TRANSFERS_A_ROUND + 1));
        time(
                size,
                "Statement",
                "page of the busiest player's statement",
                () -> "/v1/players/p0/entries?to=" + size.books().timeOf(round.getAsLong()));
        time(
                size,
                "Balance",
                "past balance of that player",
                () -> "/v1/players/p0/balances?at=" + size.books().timeOf(round.getAsLong()));
        time(
                size,
                "TrialBalance",
                "past trial balance",
                () -> "/v1/ledger/trial-balance?at=" + size.books().timeOf(round.getAsLong()));

        long some = round.getAsLong();
        long balance = size.staff()
                .list("/v1/players/p0/balances?at=" + size.books().timeOf(some), Bodies.Balance.class)
                .get(0)
                .available();
        require(
                balance == SyntheticBooks.busiestBalanceBefore(some),
                "the balance before round %d is not %d".formatted(some, balance));
    }

    private void time(Size size, String member, String label, Supplier<String> path) {
        List<Double> millis = new ArrayList<>();
        for (int sample = -WARM_UP; sample < SAMPLES; sample++) {
            ApiRequest call = ApiRequest.get(path.get());
            long begun = System.nanoTime();
            size.staff().sendOnce(call).orThrow();
            if (sample >= 0) {
                millis.add((System.nanoTime() - begun) / 1e6);
            }
        }
        figures.add(
                        size.name() + member + "Ms",
                        "ms, median %s (%s)".formatted(label, size.name()),
                        Median.of(millis, Double::doubleValue))
                .add(size.name() + member + "WorstMs", "ms, the worst of " + SAMPLES, (double) Collections.max(millis));
    }

    private void measureCsv(Size size, Stack stack) {
        URI url = stack.addresses()
                .gateways()
                .get(0)
                .resolve("/v1/ledger/journal?format=csv&from=%s&to=%s"
                        .formatted(SyntheticBooks.START, SyntheticBooks.START.plus(SyntheticBooks.MONTH)));
        long begun = System.nanoTime();
        long rows = HttpClient.newBuilder()
                        .proxy(HttpClient.Builder.NO_PROXY)
                        .version(HttpClient.Version.HTTP_1_1)
                        .build()
                        .sendAsync(
                                HttpRequest.newBuilder(url)
                                        .header(
                                                "Authorization",
                                                "Bearer " + stack.secrets().auditorKey())
                                        .build(),
                                HttpResponse.BodyHandlers.ofLines())
                        .join()
                        .body()
                        .count()
                - 1;
        require(rows == size.rounds() * SyntheticBooks.ENTRIES_A_ROUND, "the CSV has " + rows + " rows");
        figures.add(size.name() + "CsvRows", "rows in the month's CSV (%s)".formatted(size.name()), rows)
                .add(size.name() + "CsvSeconds", "s to stream them", (System.nanoTime() - begun) / 1e9);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }
}
