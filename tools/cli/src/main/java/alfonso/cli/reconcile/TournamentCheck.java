package alfonso.cli.reconcile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.LogInput;
import alfonso.cli.reconcile.RemoteReads.Pairing;
import alfonso.cli.reconcile.RemoteReads.Standing;
import alfonso.cli.reconcile.RemoteReads.Tournament;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.referee.Referee;
import alfonso.messages.money.Transfer.Account;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Traces a tournament's prizes to its standings, those to its pairings, and those to the logs. It shares no logic with the lobby. */
record TournamentCheck(RemoteReads remote, Audit audit) {

    private static final long WHOLE_POOL = 10_000;
    private static final List<Double> DRAWN = List.of(0.5, 0.5);

    List<Discrepancy> check(UUID id, RecomputedBooks.Payout payout) throws IOException {
        List<String> problems = new ArrayList<>();
        try {
            Tournament tournament = remote.tournament(id);
            List<Pairing> pairings = tournament.rounds().stream()
                    .flatMap(round -> round.pairings().stream())
                    .toList();
            for (Pairing pairing : pairings) {
                problemWith(pairing).ifPresent(problems::add);
            }
            tournament
                    .standings()
                    .forEach(standing ->
                            problemWith(standing, tournament, pairings).ifPresent(problems::add));
            Movement due = paying(tournament);
            if (!due.fingerprint(List.of()).equals(payout.fingerprint())) {
                problems.add("the prizes at position %d are not what its standings call for: %s"
                        .formatted(payout.position(), due));
            }
        } catch (GatewayReader.RefusedException refused) {
            if (!refused.isLasting()) {
                throw refused;
            }
            problems.add("it cannot be read: " + refused.getMessage());
        }
        return problems.stream()
                .map(problem -> new Discrepancy(null, null, payout.transfer(), "in tournament " + id + ", " + problem))
                .toList();
    }

    /** Any game but its last must have decided nothing, and the last must have decided it as shown. */
    private Optional<String> problemWith(Pairing pairing) throws IOException {
        List<Double> shown = requireNonNullElse(pairing.points(), List.<Number>of()).stream()
                .map(Number::doubleValue)
                .toList();
        Optional<List<Double>> played = Optional.empty();
        for (UUID game : pairing.games()) {
            if (played.filter(points -> !points.equals(DRAWN)).isPresent()) {
                return Optional.of("game %s replays one that was won".formatted(game));
            }
            Deque<Referee> states = new ArrayDeque<>();
            try (LogInput log = remote.log(game)) {
                audit.check(log, referee -> {
                    states.clear();
                    states.add(referee);
                });
            }
            if (states.isEmpty() || !Set.copyOf(playersOf(states.getLast())).equals(Set.copyOf(pairing.players()))) {
                return Optional.of("game %s is not one between %s".formatted(game, pairing.players()));
            }
            played = pointsIn(states.getLast(), pairing.players());
        }
        boolean agrees = "play".equals(pairing.decidedBy())
                ? played.equals(Optional.of(shown))
                : played.orElse(DRAWN).equals(DRAWN);
        return agrees
                ? Optional.empty()
                : Optional.of(
                        "%s have the points %s, which their logs do not give".formatted(pairing.players(), shown));
    }

    private static List<String> playersOf(Referee game) {
        return game.created().seats().stream().map(SeatEntry::player).toList();
    }

    /** Empty for a game that was not played to its end. */
    private static Optional<List<Double>> pointsIn(Referee game, List<String> players) {
        int one = playersOf(game).indexOf(players.get(0));
        return game.result().filter(end -> !end.cancelled()).map(end -> {
            int lead = Comparator.comparing((Integer seat) -> end.winners().contains(seat))
                    .thenComparing(end.payouts()::get)
                    .compare(one, 1 - one);
            double points = (1 + Integer.signum(lead)) / 2.0;
            return List.of(points, 1 - points);
        });
    }

    private static Optional<String> problemWith(Standing standing, Tournament tournament, List<Pairing> pairings) {
        // Halves add up exactly.
        double scored = pairings.stream()
                .filter(pairing -> pairing.points() != null && pairing.players().contains(standing.player()))
                .mapToDouble(pairing -> requireNonNull(pairing.points())
                        .get(pairing.players().indexOf(standing.player()))
                        .doubleValue())
                .sum();
        if (scored != standing.points().doubleValue()) {
            return Optional.of("%s has %s points, and the pairings give %s"
                    .formatted(standing.player(), standing.points(), scored));
        }
        List<Standing> all = tournament.standings();
        long above = all.stream()
                .filter(other -> other.points().doubleValue() > scored)
                .count();
        long level = all.stream()
                .filter(other -> other.points().doubleValue() == scored)
                .count();
        long shares = tournament.prizes().stream()
                .skip(above)
                .limit(level)
                .mapToLong(Integer::longValue)
                .sum();
        long claimed = tournament.prizes().stream()
                .limit(all.size())
                .mapToLong(Integer::longValue)
                .sum();
        long due = (tournament.fee() * all.size() - rakeOf(tournament)) * shares / Math.max(1, claimed * level);
        // Rounding leaves at most a unit for each.
        long over = requireNonNullElse(standing.prize(), 0L) - due;
        return standing.place() == above + 1 && (over == 0 || over == 1)
                ? Optional.empty()
                : Optional.of("%s is due place %d and a prize of %d, and has another"
                        .formatted(standing.player(), above + 1, due));
    }

    private static Movement paying(Tournament tournament) {
        String currency = tournament.currency();
        Movement movement = new Movement().add(new AccountKey(Account.RAKE, null, currency), rakeOf(tournament));
        for (Standing standing : tournament.standings()) {
            movement.add(AccountKey.held(standing.player(), currency), -tournament.fee())
                    .add(AccountKey.wallet(standing.player(), currency), requireNonNullElse(standing.prize(), 0L));
        }
        return movement;
    }

    private static long rakeOf(Tournament tournament) {
        return tournament.fee() * tournament.standings().size() * tournament.rakeBps() / WHOLE_POOL;
    }
}
