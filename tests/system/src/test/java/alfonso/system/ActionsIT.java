package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.referee.Status;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.SampleTables;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ActionsIT {
    private final ChessMatch duel = ChessMatch.start();
    private final Api white = duel.white().api();
    private final Api black = duel.black().api();
    private final UUID id = duel.id();

    @Test
    void anActionIsAnsweredWithItsEventsAndStoredInItsUsualForm() {
        Bodies.Played played = white.act(id, " " + duel.firstMove().toUpperCase(Locale.ROOT) + " ");

        assertThat(played.events())
                .extracting(Event::data)
                .containsExactly(new PlayerActed(duel.whiteSeat(), duel.firstMove(), Actor.PLAYER));
        assertThat(played.game().turn().seat()).isEqualTo(1 - duel.whiteSeat());
        Checks.assertSameGame(anyone().game(id), played.game());
    }

    @Test
    void aThrowIsAnsweredWithItsRoll() {
        ChessMatch azar = ChessMatch.start(SampleTables.of("azar"));

        assertThat(azar.white().api().act(azar.id(), "roll").events())
                .extracting(Event::type)
                .startsWith("player.acted", "dice.requested", "dice.rolled");
    }

    @Test
    void aRefusedActionChangesNothing() {
        assertRefused(409, "not-your-turn", () -> black.act(id, duel.firstMove()));
        assertRefused(422, "illegal-action", () -> white.act(id, "a1h8"));
        assertRefused(422, "illegal-action", () -> white.act(id, "roll"));
        assertRefused(403, "forbidden", () -> newPlayer().api().act(id, "resign"));
        assertRefused(403, "forbidden", () -> operator().act(id, "resign"));
        assertRefused(401, "unauthenticated", () -> anyone().act(id, "resign"));
        assertRefused(404, "not-found", () -> white.act(UUID.randomUUID(), "resign"));

        Checks.assertSameGame(anyone().game(id), duel.opening());
    }

    @Test
    void aStaleSeqIsReportedBeforeAnythingElse() {
        long seq = duel.opening().seq();
        white.act(id, duel.firstMove(), seq);

        assertRefused(409, "stale-seq", () -> white.act(id, duel.firstMove(), seq));
        black.act(id, "resign");
        assertRefused(409, "stale-seq", () -> white.act(id, "resign", seq));
        assertRefused(409, "game-not-running", () -> white.act(id, "resign"));
    }

    @Test
    void anOfferOfADrawDoesNotMakeASeqStale() {
        black.act(id, "draw");

        assertThat(white.act(id, duel.firstMove(), duel.opening().seq())
                        .game()
                        .turn()
                        .seat())
                .isEqualTo(1 - duel.whiteSeat());
    }

    @Test
    void aRepeatedActionIsPlayedOnce() {
        ApiRequest move = action(duel.firstMove()).withKey("move");
        Bodies.Played first = white.send(move).as(Bodies.Played.class);
        duel.match().play(1, new Random(1));

        Bodies.Played again = white.send(move).as(Bodies.Played.class);
        assertThat(again.events()).isEqualTo(first.events());
        Checks.assertSameGame(again.game(), first.game());
        assertRefused(422, "idempotency-key-reused", white.send(action("resign").withKey("move")));
        assertThat(Checks.logged(duel.match(), PlayerActed.class)).hasSize(2);
    }

    @Test
    void aRefusedActionStaysRefusedOnceItWouldBeLegal() {
        ApiRequest early = action("a7a5");
        assertRefused(409, "not-your-turn", black.send(early));

        assertThat(white.act(id, duel.firstMove()).game().turn().actions()).contains("a7a5");

        assertRefused(409, "not-your-turn", black.send(early));
    }

    @Test
    void anAcceptedDrawSplitsThePot() {
        assertThat(black.act(id, "draw").game().drawOffer()).isEqualTo(1 - duel.whiteSeat());
        assertRefused(422, "illegal-action", () -> black.act(id, "draw"));

        white.act(id, "draw");

        assertThat(Checks.assertSettled(duel.match()).result())
                .isEqualTo(new GameEnded("agreement", List.of(0, 1), List.of(SampleTables.STAKE, SampleTables.STAKE)));
    }

    @Test
    void aDrawOfferLapsesWhenTheOtherSeatMoves() {
        black.act(id, "draw");

        assertThat(white.act(id, duel.firstMove()).game().drawOffer()).isNull();
        assertThat(white.act(id, "draw").game().status()).isEqualTo(Status.RUNNING);
    }

    @Test
    void aResignationPaysTheOtherSeatLessTheRake() {
        black.act(id, "resign");

        assertThat(Checks.assertSettled(duel.match()).result().reason()).isEqualTo("resignation");
        Checks.assertBalance(duel.white(), FUNDS + 98, 0);
        Checks.assertBalance(duel.black(), FUNDS - 100, 0);
    }

    @Test
    void theOperatorAloneVoidsAGameAndEveryBuyInGoesBack() {
        white.act(id, duel.firstMove());
        assertRefused(403, "forbidden", () -> white.voidGame(id, "I am losing"));

        operator().voidGame(id, "A fault at the table");

        assertThat(Checks.assertSettled(duel.match()).result())
                .isEqualTo(new GameEnded("void", List.of(), List.of(SampleTables.STAKE, SampleTables.STAKE)));
        assertRefused(409, "game-not-running", () -> operator().voidGame(id, "Once more"));
    }

    private ApiRequest action(String action) {
        return ApiRequest.post("/v1/games/" + id + "/actions", Map.of("action", action));
    }
}
