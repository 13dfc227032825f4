package alfonso.system.backoffice;

import static alfonso.system.fixtures.People.EUR;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/** Some of everything that moves money, within a period that has business before it and after it too. */
record BusinessDay(Instant from, Instant to, List<PlayerSession> players, String reference) {
    /** More than one part of a CSV holds. */
    private static final int SMALL_DEPOSITS = 2100;

    static BusinessDay at(Casino casino) {
        Api operator = casino.operator();
        List<PlayerSession> players = List.of(casino.player(50_000), casino.player(50_000));
        String ana = "/v1/players/" + players.get(0).id();
        operator.fundHouse(EUR, 100_000);
        lose(chess(players), players.get(1));
        GameSession spanningTheStart = chess(players);

        Instant from = boundary();
        String reference = "=psp, \"" + UUID.randomUUID() + "\"";
        JsonNode slip = operator.send(ApiRequest.post(
                        ana + "/deposits", Map.of("currency", EUR, "amount", 900, "reference", reference)))
                .as(JsonNode.class);
        operator.send(ApiRequest.post(
                        ana + "/adjustments",
                        Map.of("currency", EUR, "amount", -810, "note", "It was 0.90", "corrects", slip.get("id"))))
                .orThrow();
        operator.send(ApiRequest.post(ana + "/adjustments", Map.of("currency", EUR, "amount", 250, "note", "@bonus")))
                .orThrow();
        operator.withdraw(players.get(1).id(), EUR, 77);
        AtOnce.rounds(
                SMALL_DEPOSITS, 8, round -> operator.deposit(players.get(0).id(), round % 10 == 0 ? EUR : "MRV", 1));
        lose(spanningTheStart, players.get(0));
        lose(chess(players), players.get(0));
        lose(chess(players), players.get(1));
        AtOnce.rounds(
                8,
                4,
                round -> GameSession.seat(NewTable.of("azar", EUR, 300).bots(1).autoRoll(), players.subList(0, 1))
                        .awaitClosed());
        GameSession.seat(
                        NewTable.of("escaques", EUR, 40)
                                .options(Map.of("rounds", 2))
                                .bots(5)
                                .autoRoll(),
                        players)
                .playOut(new Random(1));
        GameSession voided = chess(players);
        operator.voidGame(voided.id(), "A test");
        voided.awaitClosed();
        operator.send(ApiRequest.post("/v1/rake/withdrawals", Map.of("currency", EUR, "amount", 30)))
                .orThrow();
        GameSession spanningTheEnd = chess(players);
        Instant to = boundary();

        lose(spanningTheEnd, players.get(0));
        operator.deposit(players.get(0).id(), EUR, 5);
        return new BusinessDay(from, to, players, reference);
    }

    String period() {
        return "from=" + from + "&to=" + to;
    }

    private static GameSession chess(List<PlayerSession> players) {
        GameSession match =
                GameSession.seat(NewTable.of("welschschach", EUR, 1000).turnSeconds(600), players);
        match.awaitTurn();
        return match;
    }

    private static void lose(GameSession match, PlayerSession loser) {
        loser.api().act(match.id(), "resign");
        match.awaitClosed();
    }

    /** A millisecond that no transfer shares. */
    private static Instant boundary() {
        Instant next = Instant.now().truncatedTo(ChronoUnit.MILLIS).plusMillis(2);
        Checks.awaitTime(next);
        return next;
    }
}
