package alfonso.local;

import alfonso.cli.games.GameChoice;
import alfonso.client.Api;
import alfonso.client.Transport;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = "Play one game on a throw-away stack through the REST API, save its log and keys, and audit it.")
final class DemoCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--rules", paramLabel = "RULES", description = "The game. Default: ${DEFAULT-VALUE}.")
    String rules = Catalogue.all().get(0).id();

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option of the game, such as rounds=20.")
    Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the game's folder is saved. Default: .alfonso/demo in the project's root.")
    Path out = Project.root().resolve(".alfonso/demo");

    @Option(names = "--notary", description = "Play it with a notary, which holds half of the dice.")
    boolean notary;

    @Override
    public Integer call() throws IOException {
        Setup setup = GameChoice.setup(spec, rules, options, null);
        Path saveIn = DataFolder.at(out).path();
        // The demo plays faster than any person would.
        var settings = new StackSettings()
                .notary(notary)
                .set("ALFONSO_LIMITS_CALLS_PER_SECOND", "10000")
                .set("ALFONSO_LIMITS_ANONYMOUS_CALLS_PER_SECOND", "10000");
        try (Stack stack =
                Stack.start(DataFolder.temporary(), settings, spec.commandLine().getErr()::println)) {
            var anyone = new Api(new Transport(stack.addresses().gateways()));
            return new Demo(anyone, spec.commandLine().getOut())
                            .run(setup, saveIn)
                            .valid()
                    ? 0
                    : 1;
        }
    }
}
