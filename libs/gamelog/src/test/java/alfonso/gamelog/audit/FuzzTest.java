package alfonso.gamelog.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.fixtures.Forgery;
import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.fixtures.Vectors;
import alfonso.gamelog.io.LogSource;
import alfonso.games.Result;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever comes in, the answer is a verdict or a refusal, and never an exception. */
class FuzzTest {

    private static final Audit AUDIT = new Audit(ScriptedGame.KEYS);
    private static final ScriptedGame SHORT = new ScriptedGame("escaques", Map.of("rounds", 1), "sppbppp", false)
            .begin()
            .play(new Random(1), 3)
            .close();
    private static final byte[] LOG = SHORT.text().getBytes(UTF_8);
    private static final List<String> SPLINTERS = List.of(
            "{",
            "}",
            "[",
            "]",
            "\"",
            ",",
            ":",
            "\\",
            "\\u",
            "null",
            "-",
            "1e999",
            "\0",
            "\n",
            "9".repeat(1200),
            "[".repeat(40));
    private static final List<String> VALUES = List.of(
            "\"\"",
            "\" \"",
            "\"1\"",
            "\"true\"",
            "0",
            "-1",
            "2147483648",
            "9007199254740991",
            "true",
            "[]",
            "[[]]",
            "[\"\"]",
            "[{}]",
            "{}",
            "{\"\":{}}");
    private static final List<String> SYLLABLES = List.of(
            "a",
            "d",
            "h",
            "l",
            "m",
            "z",
            "0",
            "1",
            "2",
            "4",
            "9",
            "12",
            "13",
            "48",
            "49",
            "99999999999",
            "+",
            "-",
            " ",
            "%s",
            "\0",
            "\u0661",
            "\ud83c",
            "\u0130",
            "roll",
            "draw");

    @Property(tries = 2000, seed = "1283")
    void mangledBytesGetAVerdictInPlainWords(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = LOG.clone();
        for (int harms = 1 + random.nextInt(3); harms > 0; harms--) {
            // The first bytes decide the encoding, so they get more than their share.
            int at = random.nextInt(random.nextInt(8) == 0 ? 4 : bytes.length);
            byte[] splinter = random.nextBoolean()
                    ? new byte[] {(byte) random.nextInt()}
                    : pick(SPLINTERS, random).getBytes(UTF_8);
            System.arraycopy(splinter, 0, bytes, at, Math.min(splinter.length, bytes.length - at));
        }
        int length = random.nextInt(4) == 0 ? random.nextInt(bytes.length) : bytes.length;

        Verdict verdict = AUDIT.check(() -> new ByteArrayInputStream(bytes, 0, length));

        assertThat(verdict.describe()).doesNotContain("Exception", "java.", "jackson", "Feature", "StreamRead");
        if (verdict.valid()) {
            assertThat(new String(bytes, 0, length, UTF_8)).isEqualToIgnoringWhitespace(SHORT.text());
        }
    }

    /** Sealed, so that the odd value gets past the hash to the code behind it. */
    @Property(tries = 600, seed = "1283")
    void aSealedEventWithAnOddValueGetsAVerdictInPlainWords(@ForAll long seed) {
        Random random = new Random(seed);
        Forgery log = new Forgery(SHORT);
        log.edit(random.nextInt(3) == 0 ? 1 : 1 + random.nextInt(log.length()), event -> {
            ObjectNode parent = random.nextInt(4) == 0 ? event : event.withObjectProperty("data");
            parent.set(pick(List.copyOf(parent.properties()), random).getKey(), Vectors.tree(pick(VALUES, random)));
        });

        assertThat(AUDIT.check(LogSource.of(log.text())).describe())
                .doesNotContain("Exception", "java.", "jackson", "alfonso.");
    }

    @Property(tries = 120, seed = "1283")
    void aGameTakesOnlyTheActionsThatItLists(@ForAll long seed) {
        Random random = new Random(seed);
        ScriptedGame table = TamperingTest.anyGame(random, 40);
        table.referee().turn().ifPresent(turn -> {
            Actor by = table.referee().created().seats().get(turn.seat()).isBot() ? Actor.BOT : Actor.PLAYER;
            for (int tries = 0; tries < 150; tries++) {
                String action = nearMiss(pick(turn.actions(), random), random);
                boolean taken = table.referee().accept(new PlayerActed(turn.seat(), action, by), table.now())
                        instanceof Result.Ok;
                if (!action.equals("draw")) {
                    assertThat(taken).as(action).isEqualTo(turn.actions().contains(action));
                }
            }
        });
    }

    private static String nearMiss(String legal, Random random) {
        StringBuilder action = new StringBuilder(random.nextInt(4) == 0 ? "" : legal);
        for (int changes = random.nextInt(4); changes > 0; changes--) {
            int at = random.nextInt(action.length() + 1);
            action.replace(at, at + random.nextInt(2), random.nextInt(5) == 0 ? "" : pick(SYLLABLES, random));
        }
        return action.toString();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
