package alfonso.backoffice.games.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameFactsTest {
    private static final UUID GAME = new UUID(0, 1);

    @Test
    void theRakeOnABotsWinningsNetsOut() {
        GameFacts facts = ended(begin("azar", "ana", "house:1"), 0L, 200L);

        assertThat(facts.takings()).contains(new GameFacts.Takings(100, 0, 100));
        assertThat(ended(begin("azar", "ana", "house:1"), 200L, 0L).takings())
                .contains(new GameFacts.Takings(100, 10, -100));
        assertThat(facts.losses()).isEmpty();
    }

    @Test
    void aCancelledGameCountsForNothing() {
        GameFacts begun = begin("azar", "ana", "bo");

        assertThat(then(begun, GameEnded.refund(GameEnded.VOID, begun.terms())).takings())
                .isEmpty();
    }

    @Test
    void aLossIsSharedByWhatEachWinnerWon() {
        GameFacts begun = begin("escaques", "ana", "bo", "cy", "house:1", "house:2", "house:3", "house:4");
        long buyIn = begun.terms().buyIn();

        assertThat(ended(begun, buyIn - 400, buyIn + 100, buyIn + 200, buyIn + 100, buyIn, buyIn, buyIn)
                        .losses())
                .containsExactly(
                        new GameFacts.Loss("ana", "bo", 100, false, false),
                        new GameFacts.Loss("ana", "cy", 200, false, false));
    }

    @ParameterizedTest
    @CsvSource({"9, player, true, false", "10, player, false, false", "0, clock, false, true"})
    void aResignationIsEarlyOrLateOrTheClocks(int moves, String by, boolean early, boolean timeout) {
        GameFacts facts = begin("welschschach", "ana", "bo");
        for (int move = 0; move < moves; move++) {
            facts = then(
                    then(facts, new PlayerActed(0, "e2e4", Actor.PLAYER)), new PlayerActed(0, "draw", Actor.PLAYER));
        }

        assertThat(ended(then(facts, new PlayerActed(0, "resign", Actor.named(by))), 0L, 200L)
                        .losses())
                .containsExactly(new GameFacts.Loss("ana", "bo", 100, early, timeout));
    }

    private static GameFacts begin(String rules, String... players) {
        List<SeatEntry> seats = Stream.of(players)
                .map(player -> new SeatEntry(player, null, player.startsWith("house:") ? true : null, null))
                .toList();
        return GameFacts.of(GameCreated.of(
                Setup.of(Catalogue.find(rules).orElseThrow(), seats.size(), Map.of())
                        .orElseThrow(),
                "EUR",
                100,
                1000,
                30,
                false,
                seats,
                null));
    }

    private static GameFacts ended(GameFacts facts, Long... payouts) {
        return then(facts, new GameEnded("any", List.of(), List.of(payouts)));
    }

    private static GameFacts then(GameFacts facts, EventData data) {
        return facts.after(Event.sealed(GAME, facts.seq() + 1, Instant.EPOCH, data, Hash.ZERO));
    }
}
