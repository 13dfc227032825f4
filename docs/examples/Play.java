import alfonso.client.Api;
import alfonso.client.Bodies;
import alfonso.client.CheckedGame;
import alfonso.client.NewTable;
import alfonso.client.Transport;
import alfonso.gamelog.crypto.Seed;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A whole game as a guest, with a seed of its own in the dice. Its argument is the gateway's address. */
public final class Play {

    private Play() {}

    public static void main(String[] arguments) {
        Api anyone = new Api(new Transport(List.of(URI.create(arguments[0]))));
        Bodies.Guest guest = anyone.newGuest("Ana");
        Api ana = anyone.as(guest.token());

        Seed seed = Seed.random();
        NewTable terms = NewTable.of("escaques", "MRV", 10).options(Map.of("rounds", 10));
        UUID id = ana.open(terms.bots(6).turnSeconds(120).commitment(seed.commitment()))
                .id();

        try (CheckedGame game = ana.play(id, guest.player().id(), seed)) {
            for (var now = game.nextTurn(); now.isPresent(); now = game.nextTurn()) {
                System.out.println("It is our turn at event " + now.get().seq());
                game.act(now.get(), now.get().turn().actions().get(0));
            }
            System.out.println("Game " + id + " has passed its audit. Its receipt is:\n" + game.receipt());
        }
    }
}
