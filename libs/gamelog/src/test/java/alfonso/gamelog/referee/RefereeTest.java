package alfonso.gamelog.referee;

import static alfonso.gamelog.fixtures.ScriptedGame.GAME;
import static alfonso.gamelog.referee.Refusal.Code.GAME_NOT_RUNNING;
import static alfonso.gamelog.referee.Refusal.Code.ILLEGAL_ACTION;
import static alfonso.gamelog.referee.Refusal.Code.NOT_DUE;
import static alfonso.gamelog.referee.Refusal.Code.NOT_YOUR_TURN;
import static alfonso.gamelog.referee.Refusal.Code.SEED_MISMATCH;
import static alfonso.gamelog.referee.Refusal.Code.SEED_NOT_AWAITED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.event.StakesPaid;
import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.signing.Verifier;
import alfonso.games.Payment;
import alfonso.games.Result;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {

    private final ScriptedGame table = ScriptedGame.escaques();

    @Test
    void playBeginsWhenTheLastSeedIsIn() {
        assertThat(table.referee().document().awaitingSeeds()).isEmpty();
        assertThat(table.commit().referee().document().awaitingSeeds()).containsExactly(0, 3);
        assertThat(table.take(new SeedRevealed(3, ScriptedGame.seed(3)))
                        .referee()
                        .status())
                .isEqualTo(Status.STARTING);

        Progress begun = table.referee()
                .accept(new SeedRevealed(0, ScriptedGame.seed(0)), table.now())
                .orElseThrow();

        assertThat(begun.events()).extracting(Event::type).containsExactly(SeedRevealed.TYPE, DiceRequested.TYPE);
        assertThat(begun.referee().status()).isEqualTo(Status.RUNNING);
        assertThat(begun.referee().awaitsRoll()).isTrue();
        assertThat(begun.referee().deadline()).isEmpty();
    }

    @Test
    void withNoCommitmentsPlayBeginsAtOnce() {
        assertThat(new ScriptedGame("azar", Map.of(), "pb", false).commit().log())
                .extracting(Event::type)
                .containsExactly(GameCreated.TYPE, DiceCommitted.TYPE, DiceRequested.TYPE);
    }

    @Test
    void aSeedIsTakenOnlyWhileItIsAwaited() {
        SeedRevealed first = new SeedRevealed(0, ScriptedGame.seed(0));
        assertThat(table.refusalOf(first)).isEqualTo(SEED_NOT_AWAITED);

        table.commit();
        assertThat(table.refusalOf(new SeedRevealed(0, ScriptedGame.seed(3)))).isEqualTo(SEED_MISMATCH);
        for (int seat : List.of(-1, 1, 7)) {
            assertThat(table.refusalOf(new SeedRevealed(seat, ScriptedGame.seed(seat))))
                    .isEqualTo(SEED_NOT_AWAITED);
        }
        assertThat(table.take(first).refusalOf(first)).isEqualTo(SEED_NOT_AWAITED);
        assertThat(table.cancel().refusalOf(new SeedRevealed(3, ScriptedGame.seed(3))))
                .isEqualTo(SEED_NOT_AWAITED);
    }

    @Test
    void anActionIsRefusedWithTheCodeOfItsMoment() {
        PlayerActed early = new PlayerActed(0, "roll", Actor.PLAYER);
        assertThat(table.refusalOf(early)).isEqualTo(GAME_NOT_RUNNING);
        assertThat(table.commit().revealSeeds().refusalOf(early)).isEqualTo(NOT_YOUR_TURN);

        ScriptedGame running = ScriptedGame.escaques().begin();
        int seat = running.seatToAct();
        assertThat(running.refusalOf(new PlayerActed((seat + 1) % 7, "roll", Actor.PLAYER)))
                .isEqualTo(NOT_YOUR_TURN);
        assertThat(running.refusalOf(new PlayerActed(7, "roll", Actor.PLAYER))).isEqualTo(NOT_YOUR_TURN);
        assertThat(running.refusalOf(new PlayerActed(seat, "resign", Actor.PLAYER)))
                .isEqualTo(ILLEGAL_ACTION);
        assertThat(running.cancel().refusalOf(new PlayerActed(seat, "roll", Actor.PLAYER)))
                .isEqualTo(GAME_NOT_RUNNING);
    }

    @ParameterizedTest
    @CsvSource({"pp, false, PLAYER", "bb, false, BOT", "pp, true, PLAYER AUTO", "bb, true, BOT AUTO"})
    void whoMayThrowBeforeTheDeadline(String seats, boolean autoRoll, String allowed) {
        ScriptedGame azar = new ScriptedGame("azar", Map.of(), seats, autoRoll).begin();

        Stream<String> taken = Arrays.stream(Actor.values())
                .filter(by -> azar.referee().accept(new PlayerActed(azar.seatToAct(), "roll", by), azar.now())
                        instanceof Result.Ok)
                .map(Actor::name);

        assertThat(taken).containsExactly(allowed.split(" "));
    }

    @Test
    void aSignedInputThatComesAgainOrLateIsNotDue() {
        assertThat(table.commit().refusalOf(table.commitment())).isEqualTo(NOT_DUE);

        DiceRolled roll = table.revealSeeds().nextRoll();
        assertThat(table.take(roll).refusalOf(roll)).isEqualTo(NOT_DUE);

        DiceRolled late = table.nextRoll();
        assertThat(table.cancel().refusalOf(late)).isEqualTo(NOT_DUE);
        assertThat(table.referee().awaitsRoll()).isFalse();

        table.close().log().stream()
                .map(Event::data)
                .filter(Signed.class::isInstance)
                .forEach(signed -> assertThat(table.refusalOf(signed)).isEqualTo(NOT_DUE));
    }

    @Test
    void voidMayStandInPlaceOfEachKindOfInput() {
        for (ScriptedGame waiting : List.of(
                table,
                ScriptedGame.escaques().commit(),
                ScriptedGame.escaques().commit().revealSeeds(),
                ScriptedGame.escaques().begin().play(new Random(1), 9))) {
            Referee voided = waiting.cancel().referee();

            assertThat(voided.result()).contains(new GameEnded("void", List.of(), Collections.nCopies(7, 1200L)));
            assertThat(voided.status()).isEqualTo(Status.ENDED);
            assertThat(voided.deadline()).isEmpty();
            assertThat(voided.awaitingSeeds()).isEmpty();
            assertThat(ScriptedGame.codeOf(voided.cancel(waiting.now()))).isEqualTo(GAME_NOT_RUNNING);
            assertThat(waiting.close().referee().status()).isEqualTo(Status.CLOSED);
        }
    }

    @Test
    void aGameVoidedBeforeTheCommitmentIsClosedByTheLedgerAlone() {
        Hash ending = table.cancel().referee().lastEvent().hash();

        assertThat(table.refusalOf(table.commitment())).isEqualTo(NOT_DUE);
        assertThat(table.refusalOf(ScriptedGame.DICE.reveal(GAME, ScriptedGame.SERVER_SEED, ending)))
                .isEqualTo(NOT_DUE);
        assertThat(table.take(ScriptedGame.LEDGER.settle(GAME, table.settlement(), ending))
                        .referee()
                        .status())
                .isEqualTo(Status.CLOSED);
    }

    @Test
    void theLedgerMayCloseBeforeTheDice() {
        Hash ending =
                table.begin().play(new Random(1), 99).referee().lastEvent().hash();

        assertThat(table.take(ScriptedGame.LEDGER.settle(GAME, table.settlement(), ending))
                        .referee()
                        .status())
                .isEqualTo(Status.ENDED);
        assertThat(table.take(ScriptedGame.DICE.reveal(GAME, ScriptedGame.SERVER_SEED, ending))
                        .referee()
                        .status())
                .isEqualTo(Status.CLOSED);
    }

    @Test
    void timeIsCutToMillisecondsAndNeverRunsBack() {
        Referee referee = table.referee();

        Event early = referee.accept(table.commitment(), ScriptedGame.START.minusSeconds(5))
                .orElseThrow()
                .events()
                .get(0);
        Event exact = referee.accept(table.commitment(), ScriptedGame.START.plusNanos(1_999_999))
                .orElseThrow()
                .events()
                .get(0);

        assertThat(early.at()).isEqualTo(ScriptedGame.START);
        assertThat(exact.at()).isEqualTo(ScriptedGame.START.plusMillis(1));
        assertThat(Event.parse(exact.toJson())).isEqualTo(exact);
    }

    @Test
    void everyPrefixReplaysToTheStakesThatItsPaymentsShow() throws IOException {
        List<Event> log = table.begin().play(new Random(1), 99).close().log();
        int[] stakes = {12, 12, 12, 12, 12, 12, 12};
        for (Event event : log) {
            if (event.data() instanceof StakesPaid paid) {
                for (Payment payment : paid.payments()) {
                    stakes[payment.from()] -= payment.stakes();
                    stakes[payment.to()] += payment.stakes();
                }
            }
            GameDocument document =
                    Referee.replay(log.subList(0, (int) event.seq())).document();

            assertThat(document.seq()).isEqualTo(event.seq());
            assertThat(document.seats().stream()
                            .mapToInt(GameDocument.Seat::stakes)
                            .toArray())
                    .isEqualTo(stakes);
            String json = LogJson.write(document);
            assertThat(json)
                    .doesNotContain(
                            "null",
                            ScriptedGame.SERVER_SEED.hex(),
                            ScriptedGame.seed(0).hex());
            assertThat(LogJson.write(LogJson.MAPPER.readValue(json, GameDocument.class)))
                    .isEqualTo(json);
        }
        assertThat(log).extracting(Event::type).contains(StakesPaid.TYPE);
    }

    @ParameterizedTest
    @CsvSource({
        "1200, 333, 1200, 0",
        "1200, 333, 0, 0",
        "300, 333, 1150, 28",
        "1, 10000, 2, 1",
        "0, 9999, 9007199254740991, 9006298534815516"
    })
    void rakeIsTakenFromWinningsAndRoundedDown(long buyIn, int rakeBps, long payout, long rake) {
        assertThat(Settlement.of(buyIn, rakeBps, List.of(payout)))
                .isEqualTo(new Settlement(List.of(payout - rake), rake));
    }

    @Test
    void aKeySignsOnlyForItsOwnService() {
        assertThatThrownBy(() -> ScriptedGame.LEDGER.commit(GAME, Hash.ZERO, Hash.ZERO))
                .hasMessage("a ledger key cannot sign dice.committed");
        assertThat(new Verifier(ScriptedGame.KEYS).problemWith(GAME, table.commitment()))
                .isEmpty();
        assertThat(new Verifier(ScriptedGame.KEYS).problemWith(new UUID(0, 0), table.commitment()))
                .isPresent();
    }
}
