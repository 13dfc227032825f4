package alfonso.gamelog.audit;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.fixtures.Forgery;
import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.fixtures.Vectors;
import alfonso.gamelog.io.LogSource;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One test for each check of an audit, against a cheat who holds the keys. */
class CheatTest {

    private static final Audit AUDIT = new Audit(ScriptedGame.KEYS);
    private static final ScriptedGame PLAYED =
            ScriptedGame.escaques().begin().play(new Random(1), 99).close();
    private static final GameEnded VOID = new GameEnded("void", List.of(), Collections.nCopies(7, 1200L));

    private final Forgery log = new Forgery(PLAYED);

    @Test
    void anUntouchedCopyIsValid() {
        assertThat(log.text()).isEqualTo(PLAYED.text());
        assertThat(verdict(log).describe()).isEqualTo("valid");
    }

    @ParameterizedTest(name = "{0} {1} = {2}")
    @CsvFileSource(resources = "/cheats.tsv", delimiter = '\t', quoteCharacter = '`', numLinesToSkip = 1)
    void aChangedMemberIsAFaultAtItsEvent(String type, String pointer, String json, String problem) {
        int position = log.first(type);

        assertFault(log.edit(position, event -> set(event, pointer, json)), position, problem);
    }

    @ParameterizedTest(name = "{0} {1} = {2}")
    @CsvSource(delimiter = '|', textBlock = """
            game.created   | /data/hold         | 7
            game.created   | /data/viewers      | {"a": [1]}
            game.created   | /data/tournament   | "spring"
            game.created   | /data/seats/0/hold | "no uuid"
            game.created   | /data/seats/1/bot  | false
            game.created   | /data/seats/2/note | [9007199254740991, -9007199254740991, "\\u0000\\u20ac\\ud83c\\udfb2"]
            dice.rolled    | /data/served       | "by replica 2"
            dice.requested | /data/type         | "anything"
            game.settled   | /data/signatory    | 1
            """)
    void aMemberThatTheFormatDoesNotListIsHashedAndIgnored(String type, String pointer, String json) {
        int position = log.first(type);
        List<ObjectNode> events =
                log.edit(position, event -> set(event, pointer, json)).sealed();
        assertThat(AUDIT.check(LogSource.of(Forgery.text(events))).describe()).isEqualTo("valid");

        set(events.get(position - 1), pointer, "true");
        assertThat(AUDIT.check(LogSource.of(Forgery.text(events))).seq()).isEqualTo(position);
    }

    @Test
    void aSignatureCoversMembersThatTheFormatDoesNotList() {
        List<ObjectNode> events = log.sealed();
        ObjectNode last = events.get(events.size() - 1);
        set(last, "/data/note", "1");
        Forgery.rehash(last);

        assertThat(AUDIT.check(LogSource.of(Forgery.text(events))).problem()).contains("signature does not verify");
    }

    @Test
    void theDiceKeyCannotSettle() {
        log.edit(
                log.length(),
                event -> set(
                        event, "/data/key", "\"" + ScriptedGame.DICE.publicKey().kid() + "\""));

        assertFault(log, log.length(), "is not a ledger key");
    }

    @Test
    void aSignatureHasOneSpelling() {
        log.edit(
                2,
                event ->
                        set(event, "/data/sig", event.at("/data/sig").toString().toUpperCase(Locale.ROOT)));

        assertFault(log, 2, "128 lowercase hex");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game.created",
                "dice.committed",
                "dice.requested",
                "dice.rolled",
                "player.acted",
                "stakes.paid",
                "game.ended"
            })
    void aDroppedEventIsAFaultAtItsPlace(String type) {
        int position = log.first(type);

        assertThat(verdict(log.drop(position)).seq()).isEqualTo(position);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game.created",
                "dice.committed",
                "seed.revealed",
                "dice.requested",
                "dice.rolled",
                "player.acted",
                "stakes.paid",
                "game.ended",
                "dice.revealed",
                "game.settled"
            })
    void aRepeatedEventIsAFault(String type) {
        int position = log.first(type);

        assertThat(verdict(log.repeat(position)).seq()).isEqualTo(position + 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dice.requested", "stakes.paid", "game.ended"})
    void voidCannotStandInPlaceOfWhatTheRulesCallFor(String type) {
        int position = log.first(type);

        assertFault(log.insert(position, VOID), position, "the rules call for " + type);
    }

    @Test
    void aVoidedGameHasNoWinnerAndRefundsEverySeat() {
        ScriptedGame voided = ScriptedGame.escaques().commit().close();

        assertFault(new Forgery(voided).edit(3, event -> set(event, "/data/winners", "[0]")), 3, "no winners");
        assertFault(
                new Forgery(voided).edit(3, event -> set(event, "/data/payouts", "[8400,0,0,0,0,0,0]")),
                3,
                "buy-in back");
    }

    @Test
    void unrevealedNeedsASeedThatIsMissingAndOverdue() {
        for (ScriptedGame table : List.of(
                ScriptedGame.escaques().waitMillis(60_000),
                ScriptedGame.escaques().commit().waitMillis(29_999),
                ScriptedGame.escaques().begin().waitMillis(60_000))) {
            Forgery voided = new Forgery(table.close());
            int ending = voided.first(GameEnded.TYPE);

            assertFault(
                    voided.edit(ending, event -> set(event, "/data/reason", "\"unrevealed\"")),
                    ending,
                    "no seed is overdue");
        }
    }

    @Test
    void noSeedMayComeBeforeTheCommitmentNorPlayBeforeEverySeed() {
        assertFault(new Forgery(PLAYED).swapWithNext(2), 2, "until the dice are committed");
        assertFault(new Forgery(PLAYED).drop(4), 4, "nothing calls for dice.requested");
    }

    @Test
    void theServerSeedMayNotBeShownBeforeTheEnd() {
        int turn = log.first(PlayerActed.TYPE);

        assertFault(
                log.insert(turn, ScriptedGame.DICE.reveal(ScriptedGame.GAME, ScriptedGame.SERVER_SEED, Hash.ZERO)),
                turn,
                "nothing calls for dice.revealed");
    }

    @Test
    void seedsAndClosingEventsMayComeInEitherOrder() {
        assertThat(verdict(log.swapWithNext(3).swapWithNext(log.length() - 1)).describe())
                .isEqualTo("valid");
    }

    @Test
    void nothingMayFollowAClosedLog() {
        assertFault(log.insert(log.length() + 1, VOID), log.length(), "the game has ended");
    }

    @Test
    void aLoadedRollIsFoundOnlyOnceTheServerSeedIsShown() {
        ScriptedGame table = ScriptedGame.escaques().commit().revealSeeds();
        DiceRolled fair = table.nextRoll();
        table.take(ScriptedGame.DICE.roll(
                ScriptedGame.GAME, 0, fair.sides(), List.of(fair.values().get(0) % 7 + 1), fair.after()));

        assertThat(verdict(new Forgery(table)).kind()).isEqualTo(Verdict.Kind.UNFINISHED);
        assertFault(new Forgery(table.close()), 6, "the seeds give " + fair.values());
    }

    @Test
    void aLogThatGainsItsServerSeedBetweenTheTwoReadingsIsNotPassed() {
        String hidden = PLAYED.text()
                .replace(
                        ScriptedGame.SERVER_SEED.hex(),
                        ScriptedGame.seed("another").hex());
        var readings =
                List.of(LogSource.of(hidden), LogSource.of(PLAYED.text())).iterator();

        assertThat(AUDIT.check(() -> readings.next().open()).describe())
                .isEqualTo("unreadable: it changed while it was being read");
    }

    @Test
    void aServerSeedOfAnotherLengthIsAFaultEvenWhereItMatches() {
        String tooLong = ScriptedGame.SERVER_SEED.hex() + "00";
        int reveal = log.first(DiceRevealed.TYPE);
        log.edit(2, event -> set(event, "/data/commitment", "\"" + Hash.of(tooLong) + "\""));

        assertFault(
                log.edit(reveal, event -> set(event, "/data/serverSeed", "\"" + tooLong + "\"")),
                reveal,
                "64 lowercase hex");
    }

    @ParameterizedTest
    @CsvSource({"1, format, 2", "1, rules, '\"go\"'", "1, rulesVersion, 2", "2, scheme, '\"hmac-sha256-v2\"'"})
    void whatThisAuditorDoesNotKnowIsUnreadable(int position, String member, String json) {
        Verdict verdict = verdict(log.edit(position, event -> set(event, "/data/" + member, json)));

        assertThat(verdict.describe()).startsWith("unreadable: " + member + " " + json + " is unknown");
    }

    private static Verdict verdict(Forgery forgery) {
        return AUDIT.check(LogSource.of(forgery.text()));
    }

    private static void assertFault(Forgery forgery, int position, String problem) {
        assertThat(verdict(forgery).describe())
                .startsWith("invalid at event " + position + ": ")
                .contains(problem);
    }

    /** With no JSON, the member is left out. */
    private static void set(ObjectNode event, String pointer, String json) {
        int slash = pointer.lastIndexOf('/');
        ObjectNode parent = (ObjectNode) event.at(pointer.substring(0, slash));
        if (json == null) {
            parent.remove(pointer.substring(slash + 1));
        } else {
            parent.set(pointer.substring(slash + 1), Vectors.tree(json));
        }
    }
}
