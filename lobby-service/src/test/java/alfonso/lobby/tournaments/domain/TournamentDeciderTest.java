package alfonso.lobby.tournaments.domain;

import static alfonso.lobby.tournaments.domain.TournamentModel.drawn;
import static alfonso.lobby.tournaments.domain.TournamentModel.started;
import static alfonso.lobby.tournaments.domain.TournamentModel.wonBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.lobby.tournaments.domain.Tournament.Phase;
import alfonso.lobby.tournaments.domain.TournamentPlan.Format;
import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TournamentDeciderTest {

    private static final Seed SEED = new Seed("2".repeat(64));

    @Test
    void theHighestSeedsGetTheByes() {
        TournamentModel model = started(Format.KNOCKOUT, 5, null);

        assertThat(model.tournament.pairings())
                .map(pairing -> pairing.players().stream()
                        .map(player -> seeding(model).indexOf(player) + 1)
                        .sorted()
                        .toList())
                .containsExactly(List.of(1), List.of(4, 5), List.of(2), List.of(3));
    }

    @Test
    void aKnockoutReplaysADrawWithTheSeatsChangedUntilTheSeedingDecides() {
        TournamentModel model = started(Format.KNOCKOUT, 2, null);
        for (int game = 0; game < 4; game++) {
            assertThat(seatsOfGame(model).get(game % 2).player())
                    .isEqualTo(seeding(model).get(0));
            model.endAll(any -> drawn());
        }

        assertThat(model.tournament.pairings().get(0).outcome().reason()).isEqualTo(Pairing.Reason.SEEDING);
        assertThat(model.payouts).containsExactly(Map.of(seeding(model).get(0), 200L));
    }

    @Test
    void aVoidIsReplayedAsItWasAndTheThirdCancels() {
        TournamentModel model = started(Format.SWISS, 2, null);
        List<SeatEntry> seats = seatsOfGame(model);
        for (int game = 0; game < 3; game++) {
            assertThat(seatsOfGame(model)).isEqualTo(seats);
            model.endAll(voided -> GameEnded.refund(GameEnded.VOID, voided));
        }

        assertThat(model.tournament.phase()).isEqualTo(Phase.CANCELLED);
        assertThat(model.held).isEmpty();
    }

    @Test
    void whoeverKeepsAGamesSeedBackLosesIt() {
        TournamentModel model = ofTwo(SEED.commitment(), null);
        int seatOfBo = seatsOfGame(model).get(0).player().equals("bo") ? 0 : 1;
        model.decide(decider ->
                model.running.keySet().forEach(game -> decider.hear(game, new SeedRevealed(seatOfBo, SEED))));

        model.endAll(game -> GameEnded.refund(GameEnded.UNREVEALED, game));

        assertThat(model.payouts).containsExactly(Map.of("bo", 200L));
    }

    @Test
    void aCommitmentServesOneGame() {
        TournamentModel model = ofTwo(SEED.commitment(), null);
        model.decide(decider -> decider.commit("ana", Hash.ZERO));

        model.endAll(game -> drawn());

        assertThat(seatsOfGame(model))
                .containsExactlyInAnyOrder(
                        new SeatEntry("ana", Hash.ZERO, null, null), new SeatEntry("bo", null, null, null));
    }

    @Test
    void whoeverKeepsASeedBackFromTheDrawLosesTheirFirstPairing() {
        TournamentModel model = ofTwo(null, SEED.commitment());
        model.decide(decider -> {
            assertThat(decider.reveal("ana", TournamentModel.SERVER_SEED))
                    .map(Problem::code)
                    .contains(ProblemCode.SEED_MISMATCH);
            assertThat(decider.reveal("bo", SEED)).isEmpty();
        });
        model.pass(29);
        assertThat(model.tournament.isDrawn()).isFalse();

        model.pass(1);

        assertThat(model.payouts).containsExactly(Map.of("bo", 200L));
    }

    @Test
    void theDrawWaitsAnewAfterAnOutage() {
        TournamentModel model = ofTwo(null, SEED.commitment());
        model.now = model.now.plusSeconds(500);

        model.decide(decider -> decider.passTime(false, model.now.minusSeconds(29)));

        assertThat(model.tournament.phase()).isEqualTo(Phase.DRAWING);
    }

    @Test
    void nothingStartsWhilePlayIsPaused() {
        var model = new TournamentModel(Format.SWISS, 3, null, 100, 0, List.of(10_000));
        model.enter(List.of(model.entrant("ana", null, null), model.entrant("bo", null, null)));
        model.now = model.now.plusSeconds(60);

        model.decide(decider -> decider.passTime(true, Instant.EPOCH));
        assertThat(model.running).isEmpty();

        model.pass(1);
        assertThat(model.running).hasSize(1);
    }

    @Test
    void thoseWhoShareAPlaceShareItsPrizes() {
        var model = new TournamentModel(Format.SWISS, 4, 1, 100, 1000, List.of(6001, 2999, 1000));
        model.enter(Stream.of("a", "b", "c", "d")
                .map(player -> model.entrant(player, null, null))
                .toList());

        model.endAll(game -> wonBy(0));

        assertThat(model.tournament.standings())
                .extracting(Standings.Line::place, Standings.Line::prize)
                .containsExactly(tuple(1, 162L), tuple(1, 162L), tuple(3, 18L), tuple(3, 18L));
    }

    @Test
    void anyOneSeedMakesEverySeedingAsLikelyAsAnother() {
        TournamentModel model = started(Format.KNOCKOUT, 3, null);
        List<Entrant> entrants = model.tournament.entrants();

        Map<List<String>, Long> seedings = IntStream.range(0, 6000)
                .mapToObj(number -> entrants.get(0)
                        .revealing(new Seed(Hash.of("seed " + number).hex())))
                .map(first ->
                        Draw.seeding(TournamentModel.SERVER_SEED, List.of(first, entrants.get(1), entrants.get(2))))
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));

        assertThat(seedings.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
    }

    @Test
    void storedFormsAreReadAndWrittenAsTheyWere() {
        String plan = """
        {"id":"00000000-0000-0000-0000-000000000001","name":"Cup","format":"swiss","game":{"rules":"azar","rulesVersion":1,\
        "options":{"sides":6},"size":2,"currency":"chips","stake":10,"rakeBps":0},"turnSeconds":30,"autoRoll":false,\
        "fee":{"currency":"EUR","amount":100},"size":2,"prizes":[10000],"rakeBps":0,"rounds":3,"startsAt":"2026-01-01T12:01:00.000Z"}""";
        String pairing = """
        {"round":1,"board":0,"players":["ana","bo"],"games":[{"id":"00000000-0000-0000-0000-000000000002",\
        "seats":[{"player":"ana"},{"player":"bo"}],"askedAt":"2026-01-01T12:00:00.000Z","stage":"played","unrevealed":[],\
        "winner":"bo"}],"outcome":{"reason":"play","halfPoints":[0,2]}}""";

        assertThat(Json.write(Json.read(plan, TournamentPlan.class))).isEqualTo(plan);
        assertThat(Json.write(Json.read(pairing, Pairing.class))).isEqualTo(pairing);
    }

    private static TournamentModel ofTwo(Hash commitment, Hash drawCommitment) {
        var model = new TournamentModel(Format.KNOCKOUT, 2, null, 100, 0, List.of(10_000));
        model.enter(Stream.of("ana", "bo")
                .map(player -> model.entrant(player, commitment, drawCommitment))
                .toList());
        return model;
    }

    private static List<SeatEntry> seatsOfGame(TournamentModel model) {
        return model.running.values().iterator().next().seats();
    }

    private static List<String> seeding(TournamentModel model) {
        return Draw.seeding(TournamentModel.SERVER_SEED, model.tournament.entrants());
    }
}
