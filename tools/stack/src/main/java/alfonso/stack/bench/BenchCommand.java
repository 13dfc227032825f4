package alfonso.stack.bench;

import alfonso.stack.bench.parts.AuditBench;
import alfonso.stack.bench.parts.MicroBench;
import alfonso.stack.bench.parts.PerftBench;
import picocli.CommandLine.Command;

@Command(
        name = "bench",
        description = "Measure turns a second and latency on a stack of its own, or measure one part.",
        subcommands = {MicroBench.class, PerftBench.class, AuditBench.class})
public final class BenchCommand {}
