package alfonso.cli.games;

import alfonso.cli.terminal.ProgressDisplay;
import alfonso.games.GameState;
import alfonso.games.Playout;
import alfonso.games.Setup;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.SplittableRandom;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "odds",
        description = "Simulate games, and print their length and each role's chances and mean return.",
        sortOptions = false)
public final class OddsCommand implements Runnable {

    @Spec
    CommandSpec spec;

    @Mixin
    GameChoice game;

    @Option(names = "--seats", paramLabel = "N", description = "The number of seats, if not the game's usual one.")
    @Nullable
    Integer seats;

    @Option(names = "--games", paramLabel = "N", description = "How many games to play (default ${DEFAULT-VALUE}).")
    int games = 10_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same figures (default ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--bots", description = "Let house bots choose the moves, which are otherwise random. Much slower.")
    boolean bots;

    @Override
    public void run() {
        if (games < 2) {
            throw new ParameterException(spec.commandLine(), "--games must be 2 or more, not " + games);
        }
        Setup setup = game.setup(seats);
        Odds odds = simulate(setup);
        PrintWriter out = spec.commandLine().getOut();
        out.println(heading(setup));
        odds.report().forEach(out::println);
    }

    private Odds simulate(Setup setup) {
        GameState start = setup.start();
        Playout.Strategy strategy = bots ? Playout.Strategy.HOUSE_BOT : Playout.Strategy.RANDOM;
        SplittableRandom seeds = new SplittableRandom(seed);
        Odds odds = new Odds();
        try (ProgressBar bar =
                ProgressDisplay.of("Games", games, spec.commandLine().getErr())) {
            for (int played = 0; played < games; played++) {
                odds.add(Playout.of(start, strategy, seeds.nextLong()));
                bar.step();
            }
        }
        return odds;
    }

    private String heading(Setup setup) {
        return String.format(
                Locale.ROOT,
                "%s %s, %d seats, buy-in %d%n%,d games, seed %d, any choices made %s. Error bars are for 95%% confidence.%n",
                setup.rules().title(),
                setup.options().values(),
                setup.seats(),
                setup.rules().buyInStakes(),
                games,
                seed,
                bots ? "by house bots" : "at random");
    }
}
