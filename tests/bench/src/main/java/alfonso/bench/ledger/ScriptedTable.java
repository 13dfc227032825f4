package alfonso.bench.ledger;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.referee.Referee;
import alfonso.games.Actions;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.Logged;
import alfonso.messages.money.Money;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * All that the ledger hears of one game of Welschschach, which the first seat resigns. Two seats are the hardest mix:
 * every third transfer is a signed settlement.
 */
record ScriptedTable(UUID id, List<HoldWanted> holds, Logged created, Logged ended) {
    static final Money BUY_IN = new Money("EUR", 1_000);
    static final int TRANSFERS = 3;
    static final long RAKE = 25;

    private static final int RAKE_BPS = 250;
    private static final int TURN_SECONDS = 60;
    private static final Setup CHESS = Catalogue.find("welschschach")
            .then(rules -> Setup.of(rules, 2, Map.of()))
            .orElseThrow();

    static ScriptedTable of(String loser, String winner) {
        UUID id = UUID.randomUUID();
        List<HoldWanted> holds = List.of(
                new HoldWanted(id, UUID.randomUUID(), loser, BUY_IN),
                new HoldWanted(id, UUID.randomUUID(), winner, BUY_IN));
        List<SeatEntry> seats = List.of(
                new SeatEntry(loser, null, null, holds.get(0).hold()),
                new SeatEntry(winner, null, null, holds.get(1).hold()));
        var terms =
                GameCreated.of(CHESS, BUY_IN.currency(), BUY_IN.amount(), RAKE_BPS, TURN_SECONDS, false, seats, null);
        Referee opened = Referee.open(id, terms, Instant.now()).referee();
        return new ScriptedTable(
                id,
                holds,
                new Logged(opened.lastEvent()),
                new Logged(resigned(opened).lastEvent()));
    }

    /** The ledger reads none of the events on the way, so nobody signs them. */
    private static Referee resigned(Referee opened) {
        Referee committed = after(
                opened,
                new DiceCommitted(
                        Dice.SCHEME, Hash.ZERO, null, opened.lastEvent().hash(), "", ""));
        Event request = committed.lastEvent();
        var forWhite = (DiceRequested) request.data();
        Referee begun = after(
                committed,
                new DiceRolled(forWhite.index(), forWhite.sides(), List.of(2, 1), null, request.hash(), "", ""));
        return after(begun, new PlayerActed(0, Actions.RESIGN, Actor.PLAYER));
    }

    private static Referee after(Referee game, EventData input) {
        return game.accept(input, Instant.now()).orElseThrow().referee();
    }
}
