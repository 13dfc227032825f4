package alfonso.bench.report;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a benchmark's words go: its progress to standard error, and its figures to standard output. */
public final class Output {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--json", description = "Print the figures as one JSON object.")
    boolean json;

    public void progress(String line) {
        spec.commandLine().getErr().println(line);
    }

    public void print(Figures figures) {
        spec.commandLine().getOut().println(json ? figures.toJson() : figures.toText());
    }
}
