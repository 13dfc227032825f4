package alfonso.games;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.games.catalogue.Catalogue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole games, made by an independent implementation of the rules. */
class GameVectorsTest {

    private static final ObjectMapper JSON = new ObjectMapper();

    record Game(
            String rules,
            Map<String, Object> options,
            int seats,
            List<JsonNode> inputs,
            List<Integer> choices,
            String reason,
            List<Integer> winners,
            List<Integer> stakes) {

        @Override
        public String toString() {
            return rules + " " + options + " " + reason;
        }
    }

    static List<Game> games() throws IOException {
        List<Game> games = new ArrayList<>();
        for (String file : List.of("/vectors/games.jsonl", "/vectors/book-of-dice.jsonl")) {
            JSON.readerFor(Game.class)
                    .<Game>readValues(GameVectorsTest.class.getResourceAsStream(file))
                    .readAll(games);
        }
        return games;
    }

    @ParameterizedTest
    @MethodSource("games")
    void playsAsRecorded(Game game) throws IOException {
        Rules rules = Catalogue.find(game.rules()).orElseThrow();
        GameState state =
                Setup.of(rules, game.seats(), game.options()).orElseThrow().start();
        List<Integer> choices = new ArrayList<>();
        for (JsonNode input : game.inputs()) {
            if (input.isArray()) {
                List<Integer> values = JSON.readerForListOf(Integer.class).readValue(input);
                assertThat(((Awaiting.Roll) state.awaiting()).sides()).hasSameSizeAs(values);
                state = state.roll(values).state();
            } else {
                Awaiting.Action turn = (Awaiting.Action) state.awaiting();
                assertThat(turn.actions()).contains(input.asText());
                if (!input.asText().equals(Actions.ROLL)) {
                    choices.add(turn.actions().size());
                }
                state = state.act(turn.seat(), input.asText()).orElseThrow().state();
            }
        }
        assertThat(choices).isEqualTo(game.choices());
        assertThat(state.awaiting()).isEqualTo(new Awaiting.Nothing(game.reason(), game.winners()));
        if (game.stakes() != null) {
            assertThat(state.stakes()).isEqualTo(game.stakes());
        }
    }
}
