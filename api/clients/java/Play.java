import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.GamesApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.ReferenceApi;
import org.openapitools.client.api.TablesApi;
import org.openapitools.client.model.ActionRequest;
import org.openapitools.client.model.DiceRolledEvent;
import org.openapitools.client.model.Event;
import org.openapitools.client.model.Game;
import org.openapitools.client.model.GameCreatedEvent;
import org.openapitools.client.model.GameStatus;
import org.openapitools.client.model.GuestRequest;
import org.openapitools.client.model.Played;
import org.openapitools.client.model.TableRequest;
import org.openapitools.client.model.Turn;

/** Plays Escaques against bots through the generated client. Its arguments are the gateway, and a file for the log. */
public final class Play {
    private static final int ROUNDS = 2;

    private Play() {}

    public static void main(String[] arguments) throws ApiException, IOException, InterruptedException {
        ApiClient client = new ApiClient().setBasePath(arguments[0]);
        check(!new ReferenceApi(client).listRules(null, null).getItems().isEmpty(), "the rules are listed");
        var guest = new PlayersApi(client).createGuest(new GuestRequest().name("Ana"), null);
        // setBearerToken would set only one of the three bearer schemes, and not the player's.
        client.addDefaultHeader("Authorization", "Bearer " + guest.getToken());
        TableRequest terms = new TableRequest()
                .rules("escaques")
                .currency("MRV")
                .stake(1L)
                .bots(6)
                .turnSeconds(600)
                .putOptionsItem("rounds", ROUNDS);
        UUID id = new TablesApi(client).createTable(terms, null).getId();

        var games = new GamesApi(client);
        List<Event> answered = playToTheEnd(games, id, guest.getPlayer().getId());
        Path file = Files.move(games.getLog(id, null).toPath(), Path.of(arguments[1]));

        List<Event> log = read(file);
        checkEvents(log, id);
        for (Event event : answered) {
            check(event.equals(log.get(event.getSeq().intValue() - 1)), "the log has " + event);
        }
        System.out.println("Game " + id);
    }

    /** Returns the events with which the actions were answered. */
    private static List<Event> playToTheEnd(GamesApi games, UUID id, String player)
            throws ApiException, InterruptedException {
        List<Event> events = new ArrayList<>();
        Game game = games.getGame(id, null);
        while (game.getStatus() != GameStatus.CLOSED) {
            Turn turn = game.getTurn();
            if (turn != null && game.getSeats().get(turn.getSeat()).getPlayer().equals(player)) {
                var action =
                        new ActionRequest().action(turn.getActions().get(0)).seq(game.getSeq());
                Played played = games.act(id, action, UUID.randomUUID().toString());
                events.addAll(played.getEvents());
                game = played.getGame();
            } else {
                Thread.sleep(100);
                game = games.getGame(id, null);
            }
        }
        return events;
    }

    private static List<Event> read(Path log) throws IOException {
        List<Event> events = new ArrayList<>();
        for (String line : Files.readAllLines(log)) {
            events.add(Event.fromJson(line));
            // A newer gateway may send members that this client does not know.
            Event.fromJson(line.replace("\"data\":{", "\"newer\":1,\"data\":{\"newer\":1,"));
        }
        return events;
    }

    private static void checkEvents(List<Event> log, UUID game) {
        long seq = 0;
        String prev = "0".repeat(64);
        for (Event event : log) {
            seq++;
            check(event.getGame().equals(game) && event.getAt() != null, "it has its game and time: " + event);
            check(event.getSeq() == seq && event.getPrev().equals(prev), "it follows the one before: " + event);
            check(event.getClass() != Event.class, "it has the class of its type: " + event);
            prev = event.getHash();
        }
        check(
                log.get(0) instanceof GameCreatedEvent created
                        && created.getData().getOptions().get("rounds") instanceof Number rounds
                        && rounds.intValue() == ROUNDS,
                "the game has the option");
        check(
                log.stream()
                        .anyMatch(event -> event instanceof DiceRolledEvent roll
                                && roll.getData().getSides().equals(List.of(7))),
                "a seven-sided die was rolled");
    }

    private static void check(boolean holds, String claim) {
        if (!holds) {
            throw new AssertionError("Expected that " + claim);
        }
    }
}
