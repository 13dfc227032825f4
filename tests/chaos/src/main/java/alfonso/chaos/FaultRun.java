package alfonso.chaos;

import alfonso.chaos.checks.Toll;
import alfonso.chaos.faults.Brokers;
import alfonso.chaos.faults.Litter;
import alfonso.chaos.faults.Saboteur;
import alfonso.chaos.history.Fault;
import alfonso.chaos.history.History;
import alfonso.chaos.history.Recorder;
import alfonso.chaos.play.Crowd;
import alfonso.chaos.play.Gateways;
import alfonso.client.Api;
import alfonso.client.Transport;
import alfonso.local.process.CannotStart;
import alfonso.local.process.Child;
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
 * @param outage for how long the first {@link Fault#POSTGRES_DOWN} lasts
 * @param end when play ends, whatever faults and games are still to come
 */
record FaultRun(
        List<Long> seeds,
        Collection<Fault> kinds,
        int faults,
        int games,
        int parties,
        Duration outage,
        Instant end,
        Consumer<String> report) {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    History on(Stack stack) {
        report.accept("Gathering the players");
        var recorder = new Recorder(report);
        String operatorKey = stack.secrets().operatorKey();
        Api operator = new Api(new Transport(stack.layout().gateways())).as(operatorKey);
        var gateways = new Gateways(stack.layout().gateways(), PATIENCE.plus(outage), recorder);
        try (var brokers = new Brokers(stack.layout().bootstrapServers())) {
            var litter = new Litter(brokers, operator);
            try (var crowd = new Crowd(gateways, operatorKey, recorder)) {
                crowd.start(parties, new Random(seeds.get(0)));
                try {
                    playThroughFaults(crowd, new Saboteur(stack, brokers, litter, crowd, recorder, outage), recorder);
                } catch (IllegalStateException | CannotStart stuck) {
                    recorder.mishap(String.valueOf(stuck.getMessage()));
                    stack.processes().forEach(Child::start);
                }
                if (!crowd.finish(PATIENCE)) {
                    recorder.mishap("play did not finish: " + recorder.waitingSince(Instant.now()));
                }
                report.accept("Checking " + crowd.closedGames() + " games");
            }
            var inquest = new Inquest(stack, operator, brokers, litter);
            inquest.deafGateways().forEach(recorder::mishap);
            return recorder.history(litter.junk(), inquest.hold());
        }
    }

    private void playThroughFaults(Crowd crowd, Saboteur saboteur, Recorder recorder) {
        awaitGames(crowd, (parties + 1) / 2);
        report.accept("Play is under way");
        int done = 0;
        for (long seed : seeds) {
            var random = new Random(seed);
            for (Fault fault : Fault.deal(kinds, faults, random)) {
                if (isOver()) {
                    break;
                }
                // Each has its own dice, so that a fault which draws more or fewer lots changes none that follows.
                History.Strike strike = saboteur.strike(fault, new Random(random.nextLong()));
                report.accept("%2d/%d  %4d games  %s"
                        .formatted(
                                ++done, faults * seeds.size(), crowd.closedGames(), Toll.of(strike, recorder.waits())));
            }
        }
        saboteur.awaitAllReady();
        awaitGames(crowd, games);
    }

    private boolean isOver() {
        return Instant.now().isAfter(end);
    }

    private void awaitGames(Crowd crowd, int wanted) {
        while (crowd.closedGames() < wanted && !isOver()) {
            int before = crowd.closedGames();
            if (!Waiting.until(PATIENCE, () -> crowd.closedGames() > before)) {
                throw new IllegalStateException("no game closed for " + PATIENCE.toSeconds() + " s");
            }
        }
    }
}
