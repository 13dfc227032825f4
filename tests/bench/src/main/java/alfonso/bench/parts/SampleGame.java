package alfonso.bench.parts;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Actions;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** A game of dice, refereed and signed as the services would do it. Its number decides all of it. */
public final class SampleGame {

    static final Signer DICE = new Signer(Signatory.DICE, seed("dice key"));
    static final Signer LEDGER = new Signer(Signatory.LEDGER, seed("ledger key"));
    public static final KeySet KEYS = new KeySet(List.of(DICE.publicKey(), LEDGER.publicKey()));
    static final Seed MASTER_SECRET = seed("master secret");

    private static final Instant START = Instant.parse("2026-01-01T12:00:00Z");

    private final UUID id;
    private final Seed serverSeed;
    private final List<Event> log = new ArrayList<>();
    private Referee referee;

    private SampleGame(String rules, int players, int number) {
        id = new UUID(0, number);
        serverSeed = Dice.serverSeed(MASTER_SECRET, id);
        Setup setup =
                Setup.of(Catalogue.find(rules).orElseThrow(), players, Map.of()).orElseThrow();
        List<SeatEntry> seats = IntStream.range(0, players)
                .mapToObj(seat -> new SeatEntry("player-" + seat, seedOf(seat).commitment(), null, null))
                .toList();
        Progress opened = Referee.open(id, GameCreated.of(setup, "MRV", 100, 250, 30, false, seats, null), START);
        log.addAll(opened.events());
        referee = opened.referee();
    }

    /** The closed log of Escaques for seven. */
    static List<Event> play(int number) {
        return play("escaques", 7, number);
    }

    public static List<Event> play(String rules, int players, int number) {
        var game = new SampleGame(rules, players, number);
        game.begin();
        while (game.referee.result().isEmpty()) {
            game.take(game.nextInput());
        }
        game.close();
        return game.log;
    }

    private void begin() {
        take(DICE.commit(id, serverSeed.commitment(), referee.lastEvent().hash()));
        referee.awaitingSeeds().forEach(seat -> take(new SeedRevealed(seat, seedOf(seat))));
    }

    private EventData nextInput() {
        Event last = referee.lastEvent();
        if (last.data() instanceof DiceRequested request) {
            List<Integer> values = Dice.roll(serverSeed, id, referee.mix(), request.index(), request.sides());
            return DICE.roll(id, request.index(), request.sides(), values, last.hash());
        }
        return new PlayerActed(referee.turn().orElseThrow().seat(), Actions.ROLL, Actor.PLAYER);
    }

    private void close() {
        Hash ending = referee.lastEvent().hash();
        GameCreated terms = referee.created();
        List<Long> payouts = referee.result().orElseThrow().payouts();
        take(DICE.reveal(id, serverSeed, ending));
        take(LEDGER.settle(id, Settlement.of(terms.buyIn(), terms.rakeBps(), payouts), ending));
    }

    private void take(EventData input) {
        Progress progress =
                referee.accept(input, referee.lastEvent().at().plusMillis(17)).orElseThrow();
        log.addAll(progress.events());
        referee = progress.referee();
    }

    private Seed seedOf(int seat) {
        return seed(id + " seat " + seat);
    }

    /** No secret: these games are never played for anything. */
    private static Seed seed(String label) {
        return new Seed(Hash.of(label).hex());
    }
}
