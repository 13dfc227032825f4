package alfonso.rules.domain;

import alfonso.gamelog.DiceRequested;
import alfonso.gamelog.Event;
import alfonso.gamelog.EventData;
import alfonso.gamelog.GameCreated;
import alfonso.gamelog.Hash;
import alfonso.gamelog.Referee;
import alfonso.gamelog.SeatEntry;
import alfonso.gamelog.Seed;
import alfonso.gamelog.Settlement;
import alfonso.gamelog.Signatory;
import alfonso.gamelog.Signer;
import alfonso.games.Catalogue;
import alfonso.games.Setup;
import alfonso.messages.Claim;
import alfonso.messages.GameCommand;
import alfonso.messages.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** A two-seat game that has just been committed to, with dice that fall as the test says. */
final class Table {

    static final UUID GAME = new UUID(0, 7);
    static final SeatEntry ANA = new SeatEntry("ana", null, null, null);
    static final SeatEntry BEN = new SeatEntry("ben", null, null, null);
    static final SeatEntry BOT = new SeatEntry("house:1", null, true, null);

    static final Set<String> PUBLIC = Set.of("MRV");

    private static final Instant NOW = Instant.EPOCH;
    private static final Signer DICE = new Signer(Signatory.DICE, new Seed("d".repeat(64)));

    private static final Seed SERVER_SEED = new Seed("5".repeat(64));

    final List<Event> log = new ArrayList<>();
    LiveGame game;

    Table(String rules, List<SeatEntry> seats, boolean autoRoll, List<String> viewers) {
        Setup setup = Setup.of(Catalogue.find(rules).orElseThrow(), 2, Map.of()).orElseThrow();
        GameCreated terms = GameCreated.of(setup, "MRV", 1, 0, 30, autoRoll, seats, viewers);
        keep(LiveGame.open(Referee.open(GAME, terms, NOW), NOW));
        offer(DICE.commit(
                GAME, SERVER_SEED.commitment(), game.referee().lastEvent().hash()));
    }

    /** Azar between Ana, who has won the battle, and Ben. */
    static Table anaToThrow() {
        Table table = new Table("azar", List.of(ANA, BEN), false, null);
        table.roll(6, 1);
        return table;
    }

    static GameCommand act(String player, String action, Long seq) {
        return new GameCommand.Act(GAME, Claim.unique(), player, action, seq, null);
    }

    static GameCommand voiding() {
        return new GameCommand.VoidGame(GAME, Claim.unique(), "a test", null);
    }

    /** Voids the game, and adds what closes its log. */
    void close() {
        obey(voiding());
        Hash ending = game.referee().lastEvent().hash();
        offer(DICE.reveal(GAME, SERVER_SEED, ending));
        offer(new Signer(Signatory.LEDGER, SERVER_SEED).settle(GAME, new Settlement(List.of(1L, 1L), 0), ending));
    }

    LiveGame.Change roll(Integer... values) {
        Event last = game.referee().lastEvent();
        DiceRequested request = (DiceRequested) last.data();
        return offer(DICE.roll(GAME, request.index(), request.sides(), List.of(values), last.hash()));
    }

    LiveGame.Change obey(GameCommand command) {
        return keep(game.advance(
                Commands.decide(game.referee(), command, PUBLIC, NOW).orElseThrow(),
                command.claim().request(),
                NOW,
                UnaryOperator.identity()));
    }

    Problem refusalOf(GameCommand command) {
        return Commands.decide(game.referee(), command, PUBLIC, NOW).fold(progress -> null, problem -> problem);
    }

    private LiveGame.Change offer(EventData input) {
        return keep(game.advance(game.referee().accept(input, NOW).orElseThrow(), null, NOW, UnaryOperator.identity()));
    }

    private LiveGame.Change keep(LiveGame.Change change) {
        game = change.game();
        log.addAll(change.events());
        return change;
    }
}
