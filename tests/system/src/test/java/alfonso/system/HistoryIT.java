package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayers;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ClientJson;
import alfonso.client.GameSession;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Status;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.SampleTables;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class HistoryIT {
    private final ChessMatch duel = ChessMatch.start();

    @Test
    void aGameCanBeReadAsItStoodAfterAnyEvent() {
        GameDocument afterOne = duel.match().play(1, new Random(1));
        duel.match().play(3, new Random(1));

        assertThat(anyone().gameAt(duel.id(), 1).status()).isEqualTo(Status.STARTING);
        Checks.assertSameGame(anyone().gameAt(duel.id(), duel.opening().seq()), duel.opening());
        Checks.assertSameGame(anyone().gameAt(duel.id(), afterOne.seq()), afterOne);
    }

    @Test
    void everyPositionOfALongGameIsTheOneThatItsLogGivesInWhateverOrderTheyAreRead() {
        GameSession match = GameSession.seat(
                SampleTables.of("escaques").options(Map.of("rounds", 8)).autoRoll(), fundedPlayers(7));
        match.awaitClosed();
        List<Event> log = match.events();

        new Random(1)
                .ints(30, 1, log.size() + 1)
                .forEach(seq -> assertThat(ClientJson.read(
                                anyone().send(ApiRequest.get("/v1/games/" + match.id() + "?at=" + seq))
                                        .orThrow()
                                        .body(),
                                JsonNode.class))
                        .isEqualTo(ClientJson.read(
                                LogJson.write(
                                        Referee.replay(log.subList(0, seq)).document()),
                                JsonNode.class)));
    }

    @Test
    void aLogCanBeReadFromAnyEventOn() {
        long last = duel.match().play(2, new Random(1)).seq();
        List<Event> whole = anyone().log(duel.id()).lines().map(Event::parse).toList();

        assertThat(whole).hasSize((int) last);
        assertThat(anyone().eventsAfter(duel.id(), 2)).isEqualTo(whole.subList(2, whole.size()));
        assertThat(anyone().eventsAfter(duel.id(), last)).isEmpty();
    }

    @Test
    void theLogOfARunningGameIsUnfinished() {
        assertThat(duel.match().audit().kind()).isEqualTo(Verdict.Kind.UNFINISHED);
    }

    @Test
    void gamesAreListedByPlayerRulesAndStatus() {
        String mine = "/v1/games?player=" + duel.white().id();

        assertThat(ids(mine)).containsExactly(duel.id().toString());
        assertThat(ids(mine + "&rules=welschschach&status=running"))
                .containsExactly(duel.id().toString());
        assertThat(ids(mine + "&rules=azar")).isEmpty();
        assertThat(ids(mine + "&status=closed")).isEmpty();
    }

    @Test
    void anUnknownGameIsNotFound() {
        assertRefused(404, "not-found", () -> anyone().game(UUID.randomUUID()));
        assertRefused(404, "not-found", () -> anyone().log(UUID.randomUUID()));
    }

    private static List<String> ids(String path) {
        return anyone().list(path, JsonNode.class).stream()
                .map(game -> game.path("id").asText())
                .toList();
    }
}
