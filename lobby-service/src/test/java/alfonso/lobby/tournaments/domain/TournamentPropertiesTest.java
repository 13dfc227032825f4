package alfonso.lobby.tournaments.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.lobby.tournaments.domain.TournamentPlan.Format;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole tournaments, with games that end in any way and in any order. */
class TournamentPropertiesTest {

    @ParameterizedTest
    @EnumSource
    void everySizeEndsAndPaysOutExactlyItsFees(Format format) {
        // A large Swiss is slow to pair, so of those it takes the sizes around each multiple of 32.
        IntStream.rangeClosed(2, TournamentPlan.MAX_SIZE)
                .filter(size -> format == Format.KNOCKOUT || size < 64 || (size + 1) % 32 < 3)
                .parallel()
                .forEach(size -> {
                    var random = new Random(size);
                    long fee = 1 + random.nextLong(random.nextBoolean() ? 7 : GameCreated.MAX_STAKE);
                    int rakeBps = random.nextInt(3) * random.nextInt(5001);
                    int room = random.nextBoolean() ? size : TournamentPlan.MAX_SIZE;
                    var model = new TournamentModel(
                            format, room, null, fee, rakeBps, shares(1 + random.nextInt(room), random));
                    model.enter(IntStream.range(0, size)
                            .mapToObj(number -> model.entrant("p" + number, sometimes(random), sometimes(random)))
                            .toList());
                    model.pass(60);
                    model.pass(30);

                    for (int batch = 0; !model.tournament.phase().isOver(); batch++) {
                        assertThat(batch).as("batches for %d", size).isLessThan(500);
                        model.end(
                                model.running.keySet().stream()
                                        .filter(game -> random.nextInt(8) > 0)
                                        .toList(),
                                game -> anyEnding(game, random));
                    }

                    if (model.tournament.phase() == Tournament.Phase.CANCELLED) {
                        assertThat(model.tournament.cancellation()).contains("voided");
                        assertThat(model.held).isEmpty();
                        assertThat(model.payouts).isEmpty();
                    } else {
                        assertThat(model.running).isEmpty();
                        assertThat(model.payouts)
                                .singleElement()
                                .satisfies(prizes -> assertThat(prizes.values().stream()
                                                        .mapToLong(Long::longValue)
                                                        .sum()
                                                + fee * size * rakeBps / 10_000)
                                        .isEqualTo(fee * size));
                        assertStandings(model.tournament, size);
                    }
                });
    }

    @Property(tries = 200, seed = "1")
    void aSwissRepeatsNoPairingWhileAnotherIsPossible(@ForAll Random random) {
        TournamentModel model = swiss(2 + random.nextInt(13), 1 + random.nextInt(TournamentPlan.MAX_ROUNDS), random);
        List<String> players = model.tournament.players();
        Set<Set<String>> met = new HashSet<>();
        for (List<Pairing> round : model.tournament.pairings().stream()
                .collect(Collectors.groupingBy(Pairing::round, TreeMap::new, Collectors.toList()))
                .values()) {
            List<Set<String>> pairs = round.stream()
                    .map(pairing -> Set.copyOf(pairing.players()))
                    .filter(pair -> pair.size() == 2)
                    .toList();
            assertThat(round).flatMap(Pairing::players).containsExactlyInAnyOrderElementsOf(players);
            if (canPairAfresh(players, met)) {
                assertThat(pairs).noneMatch(met::contains);
            }
            met.addAll(pairs);
        }
    }

    @Property(tries = 100, seed = "1")
    void aSwissEvensOutSeatsAndByes(@ForAll Random random) {
        TournamentModel model = swiss(12 + random.nextInt(40), 1 + random.nextInt(7), random);

        assertThat(model.tournament.standings()).map(Standings.Line::score).allSatisfy(score -> {
            assertThat(score.seatBalance()).isBetween(-2, 2);
            assertThat(score.byes()).isLessThan(2);
        });
    }

    @Test
    void theSameResultsGiveTheSamePairings() {
        assertThat(swiss(101, 6, new Random(1)).tournament).isEqualTo(swiss(101, 6, new Random(1)).tournament);
    }

    private static TournamentModel swiss(int size, int rounds, Random random) {
        TournamentModel model = TournamentModel.started(Format.SWISS, size, rounds);
        while (!model.running.isEmpty()) {
            model.endAll(game ->
                    random.nextInt(5) == 0 ? TournamentModel.drawn() : TournamentModel.wonBy(random.nextInt(2)));
        }
        return model;
    }

    /** By another algorithm than the one under test. */
    private static boolean canPairAfresh(List<String> players, Set<Set<String>> met) {
        var unmet = new SimpleGraph<String, DefaultEdge>(DefaultEdge.class);
        for (String one : players) {
            List<String> earlier = List.copyOf(unmet.vertexSet());
            unmet.addVertex(one);
            earlier.stream()
                    .filter(other -> !met.contains(Set.of(one, other)))
                    .forEach(other -> unmet.addEdge(one, other));
        }
        return new SparseEdmondsMaximumCardinalityMatching<>(unmet)
                        .getMatching()
                        .getEdges()
                        .size()
                == players.size() / 2;
    }

    private static void assertStandings(Tournament tournament, int size) {
        List<Standings.Line> lines = tournament.standings();
        assertThat(lines)
                .hasSize(size)
                .isSortedAccordingTo(Comparator.comparing(Standings.Line::prize).reversed());
        lines.stream()
                .collect(
                        Collectors.groupingBy(Standings.Line::place, Collectors.summarizingLong(Standings.Line::prize)))
                .values()
                .forEach(level -> assertThat(level.getMax() - level.getMin()).isLessThan(2));
        if (tournament.plan().format() == Format.KNOCKOUT) {
            assertThat(lines.subList(0, 2)).extracting(Standings.Line::place).containsExactly(1, 2);
            assertThat(tournament.pairings())
                    .filteredOn(pairing -> pairing.players().size() == 2)
                    .hasSize(size - 1);
        }
    }

    private static GameEnded anyEnding(GameCreated game, Random random) {
        int lot = random.nextInt(20);
        if (lot == 0) {
            return GameEnded.refund(GameEnded.VOID, game);
        }
        if (lot < 8 && game.seats().stream().anyMatch(seat -> seat.commitment() != null)) {
            return GameEnded.refund(GameEnded.UNREVEALED, game);
        }
        return lot < 8 ? TournamentModel.drawn() : TournamentModel.wonBy(lot % 2);
    }

    private static Hash sometimes(Random random) {
        return random.nextInt(5) == 0 ? Hash.ZERO : null;
    }

    private static List<Integer> shares(int places, Random random) {
        int[] cuts = IntStream.concat(IntStream.of(0, 10_000), random.ints(places - 1L, 0, 10_000))
                .sorted()
                .toArray();
        return IntStream.range(0, places)
                .mapToObj(place -> cuts[place + 1] - cuts[place])
                .sorted(Comparator.reverseOrder())
                .toList();
    }
}
