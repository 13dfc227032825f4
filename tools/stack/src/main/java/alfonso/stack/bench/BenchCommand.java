package alfonso.stack.bench;

import picocli.CommandLine.Command;

@Command(
        name = "bench",
        description = "Measure turns a second and latency on a stack of its own, or measure one part.",
        subcommands = {})
public final class BenchCommand {}
