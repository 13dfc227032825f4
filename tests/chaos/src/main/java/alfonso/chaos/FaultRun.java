package alfonso.chaos;

import alfonso.chaos.checks.RecoveryTime;
import alfonso.chaos.faults.Brokers;
import alfonso.chaos.faults.FaultInjector;
import alfonso.chaos.faults.PoisonMessages;
import alfonso.chaos.faults.Rig;
import alfonso.chaos.history.Fault;
import alfonso.chaos.history.Recorder;
import alfonso.chaos.history.RunHistory;
import alfonso.chaos.play.CheckpointWatcher;
import alfonso.chaos.play.FeedFollower;
import alfonso.chaos.play.Gateways;
import alfonso.chaos.play.Workload;
import alfonso.client.Api;
import alfonso.client.Transport;
import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Plays on a stack while it is being broken, and returns what happened.
 *
 * @param seeds each deals {@code faults} faults, and they follow each other
 * @param games how many must have closed before play ends
 * @param entrants in each of the tournaments, or 0 for none
 * @param outage for how long the first {@link Fault#POSTGRES_DOWN} lasts
 * @param end when play ends, whatever faults and games are still to come
 */
record FaultRun(
        List<Long> seeds,
        Collection<Fault> kinds,
        boolean upgradeFirst,
        int faults,
        int games,
        int parties,
        int entrants,
        Duration outage,
        Instant end,
        Consumer<String> report) {
    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    RunHistory on(Stack stack, Rig rig) {
        report.accept(rig.network().describe());
        report.accept("Gathering the players");
        var recorder = new Recorder(report);
        String operatorKey = stack.secrets().operatorKey();
        Api operator = new Api(new Transport(stack.addresses().gateways())).as(operatorKey);
        var gateways = new Gateways(stack.addresses().gateways(), TIMEOUT.plus(outage), recorder);
        try (var brokers = new Brokers(stack.addresses().bootstrapServers())) {
            var poison = new PoisonMessages(brokers, operator);
            try (var workload = new Workload(gateways, operatorKey, recorder)) {
                var injector = new FaultInjector(stack, rig, brokers, poison, workload, recorder, outage);
                workload.start(parties, entrants, new Random(seeds.get(0)));
                attempt(() -> begin(workload, injector, recorder), stack, recorder);
                try (var follower = new FeedFollower(operator);
                        var watcher = new CheckpointWatcher(stack.addresses().gateways(), operator)) {
                    attempt(() -> playThroughFaults(workload, injector, recorder, follower), stack, recorder);
                    if (!workload.finish(TIMEOUT)) {
                        recorder.mishap("play did not finish: " + recorder.waitingSince(Instant.now()));
                    }
                    report.accept("Checking " + workload.closedGames() + " games");
                    var reader = new FinalStateReader(stack, operator, brokers, poison);
                    reader.deafGateways().forEach(recorder::mishap);
                    return recorder.history(poison.junk(), reader.read(recorder, follower, watcher));
                }
            }
        }
    }

    /** A run that gets stuck is still checked. */
    private static void attempt(Runnable stage, Stack stack, Recorder recorder) {
        try {
            stage.run();
        } catch (IllegalStateException | CannotStart stuck) {
            recorder.mishap(String.valueOf(stuck.getMessage()));
            stack.processes().forEach(ChildProcess::start);
        }
    }

    private void begin(Workload workload, FaultInjector injector, Recorder recorder) {
        awaitGames(workload, (parties + 1) / 2);
        report.accept("Play is under way");
        if (upgradeFirst) {
            report.accept(RecoveryTime.of(injector.strike(Fault.UPGRADE, new Random(0)), recorder.waits())
                    .toString());
        }
    }

    private void playThroughFaults(
            Workload workload, FaultInjector injector, Recorder recorder, FeedFollower follower) {
        int done = 0;
        for (long seed : seeds) {
            var random = new Random(seed);
            for (Fault fault : Fault.deal(kinds, faults, random)) {
                if (isOver()) {
                    break;
                }
                // Each has its own dice, so that a fault which draws more or fewer lots changes none that follows.
                RunHistory.InjectedFault strike = injector.strike(fault, new Random(random.nextLong()));
                report.accept("%2d/%d  %4d games  %s"
                        .formatted(
                                ++done,
                                faults * seeds.size(),
                                workload.closedGames(),
                                RecoveryTime.of(strike, recorder.waits())));
                follower.follow();
            }
        }
        injector.awaitAllReady();
        awaitGames(workload, games);
    }

    private boolean isOver() {
        return Instant.now().isAfter(end);
    }

    private void awaitGames(Workload workload, int wanted) {
        while (workload.closedGames() < wanted && !isOver()) {
            int before = workload.closedGames();
            if (!Waiting.until(TIMEOUT, () -> workload.closedGames() > before)) {
                throw new IllegalStateException("no game closed for " + TIMEOUT.toSeconds() + " s");
            }
        }
    }
}
