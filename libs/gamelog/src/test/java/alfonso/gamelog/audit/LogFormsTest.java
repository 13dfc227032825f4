package alfonso.gamelog.audit;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.fixtures.Forgery;
import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.fixtures.Vectors;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.json.LogJson;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LogFormsTest {

    private static final Audit AUDIT = new Audit(ScriptedGame.KEYS);
    private static final ScriptedGame PLAYED =
            ScriptedGame.chess().begin().play(new Random(1), 3).close();
    private static final String LOG = PLAYED.text();

    static Stream<Arguments> forms() {
        return Stream.of(
                form("CRLF", log -> log.replace("\n", "\r\n")),
                form("a byte-order mark", log -> "\ufeff" + log),
                form("blank lines", log -> "\n \n" + log.replace("\n", "\n\n")),
                form("no last line break", String::strip),
                form("escapes", log -> log.replace("MRV", "\\u004dRV")),
                form(
                        "reordered members",
                        log -> eachLine(
                                log, line -> reversed(Vectors.tree(line)).toString())),
                form(
                        "pretty-printed",
                        log -> eachLine(log, line -> Vectors.tree(line).toPrettyString())),
                form("one array", LogFormsTest::array),
                form("one pretty array", log -> Vectors.tree(array(log)).toPrettyString()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void everyFormGetsTheSameVerdict(String name, UnaryOperator<String> form) {
        assertThat(verdict(form.apply(LOG))).isEqualTo("valid");
        assertThat(verdict(form.apply(LOG.replace("\"index\":0", "\"index\":5"))))
                .isEqualTo("invalid at event 4: hash is not the hash of the event");
    }

    @Test
    void aLogThatPowerShellSavedIsRead() {
        byte[] utf16 = ("\ufeff" + LOG).getBytes(StandardCharsets.UTF_16LE);

        assertThat(AUDIT.check(() -> new ByteArrayInputStream(utf16)).describe())
                .isEqualTo("valid");
    }

    /** In most of these the hash still holds for a parser that is lax. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "stake":1,"stake":100                   | data.stake is repeated
            "stake":100,"st\\u0061ke":100           | data.stake is repeated
            "stake":100.0                           | data.stake must be written as a whole number, not 100.0
            "stake":1e2                             | data.stake must be written as a whole number, not 1e2
            "stake":100,"n":[0,9007199254740992]    | data.n[1] is past 2^53-1
            "stake":100,"n":-9007199254740992       | data.n is past 2^53-1
            "stake":100,"n":18446744073709551616    | data.n is past 2^53-1
            "stake":100,"viewers":null              | data.viewers is null, but an absent value must be left out
            "stake":100,"año":1                     | data.año is not an ASCII name
            "stake":100,"n":"\\ud800"               | data.n holds half of a surrogate pair
            """)
    void whatTwoParsersCouldReadDifferentlyIsAFault(String members, String problem) {
        String log = LOG.replace("\"stake\":100", members);

        assertThat(verdict(log)).isEqualTo("invalid at event 1: " + problem).isEqualTo(verdict(array(log)));
    }

    @Test
    void aTornOrForeignFileSaysWhatAndWhere() {
        assertThat(verdict(""))
                .isEqualTo("unreadable: empty: it holds no events")
                .isEqualTo(verdict(" [ ]\n"));
        assertThat(verdict(LOG.substring(0, LOG.indexOf('\n') + 21)))
                .isEqualTo("unreadable: cut short: the JSON breaks off at line 2, column 21");
        assertThat(verdict(array(LOG).replaceAll("]$", ""))).startsWith("unreadable: cut short");
        assertThat(verdict(array(LOG) + "\n{}"))
                .startsWith("unreadable: not JSON at line 2")
                .endsWith("more follows the array of events");
        assertThat(verdict("<html>"))
                .startsWith("unreadable: not JSON at line 1")
                .endsWith("('<' (code 60))");
        assertThat(verdict(LogJson.write(ScriptedGame.KEYS))).startsWith("unreadable: not a game log");
    }

    @Test
    void aFileThatIsNotJsonThroughoutIsUnreadableEvenAfterAFault() {
        assertThat(verdict(LOG.replace("MRV", "EUR") + "oops"))
                .startsWith("unreadable: not JSON at line " + (PLAYED.log().size() + 1));
    }

    @Test
    void aValueThatIsNoEventIsAFaultAtItsPlace() {
        assertThat(verdict(LOG.replaceFirst("\n", "\n[7]\n")))
                .isEqualTo("invalid at event 2: an event must be a JSON object, not [7]");
    }

    @Test
    void anEventMayHaveSixteenLevelsAndNoMore() {
        JsonNode deep = Vectors.tree("[".repeat(14) + "]".repeat(14));
        String log = new Forgery(PLAYED)
                .edit(1, event -> event.withObjectProperty("data").set("deep", deep))
                .text();

        assertThat(verdict(log)).isEqualTo("valid").isEqualTo(verdict(array(log)));
        assertThat(verdict(log.replace("[[]]", "[[[]]]")))
                .startsWith("unreadable")
                .endsWith("deeper than 16 levels");
        assertThat(verdict("[".repeat(100_000))).endsWith("deeper than 16 levels");
    }

    @Test
    void anOversizedFileOrEventIsRefusedBeforeItIsRead(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.jsonl");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(LogSource.MAX_BYTES + 1);
        }

        assertThat(AUDIT.check(LogSource.of(huge)).problem()).isEqualTo("larger than 256 MiB, the limit for a log");
        assertThat(verdict("{\"a\":[" + "{},".repeat(600_000))).endsWith("one event is larger than 1 MiB");
        assertThat(verdict("{\"a\":\"" + "a".repeat(2_000_000))).startsWith("unreadable: past a limit at line 1");
    }

    /** The build caps this JVM's heap at 144 MiB. */
    @Test
    void aLogLargerThanTheHeapIsAudited(@TempDir Path folder) throws IOException {
        Forgery padded = new Forgery(
                ScriptedGame.chess().begin().play(new Random(1), 160).close());
        String padding = "x".repeat(1_000_000);
        IntStream.rangeClosed(1, padded.length())
                .forEach(at -> padded.edit(
                        at, event -> event.withObjectProperty("data").put("padding", padding)));
        Path file = folder.resolve("long.jsonl");
        Files.write(
                file,
                () -> padded.sealed().stream()
                        .<CharSequence>map(ObjectNode::toString)
                        .iterator());

        assertThat(Files.size(file)).isGreaterThan(144L << 20);
        assertThat(AUDIT.check(LogSource.of(file)).describe()).isEqualTo("valid");
    }

    private static Arguments form(String name, UnaryOperator<String> form) {
        return Arguments.of(name, form);
    }

    private static String verdict(String log) {
        return AUDIT.check(LogSource.of(log)).describe();
    }

    private static String eachLine(String log, UnaryOperator<String> change) {
        return log.lines().map(change).collect(Collectors.joining("\n"));
    }

    private static String array(String log) {
        return log.lines().collect(Collectors.joining(",", "[", "]"));
    }

    private static JsonNode reversed(JsonNode json) {
        if (!json.isObject()) {
            return json;
        }
        List<Map.Entry<String, JsonNode>> members = new ArrayList<>(json.properties());
        Collections.reverse(members);
        ObjectNode object = LogJson.MAPPER.createObjectNode();
        members.forEach(member -> object.set(member.getKey(), reversed(member.getValue())));
        return object;
    }
}
