package alfonso.local.backup;

import alfonso.local.stack.Project;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The data folder of the stack that a command is about. */
final class DataOption {

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The stack's data folder. Default: .alfonso in the project's root.")
    Path folder = Project.root().resolve(".alfonso");
}
