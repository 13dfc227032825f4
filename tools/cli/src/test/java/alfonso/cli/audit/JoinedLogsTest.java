package alfonso.cli.audit;

import static alfonso.cli.CliRun.KEYS;
import static alfonso.cli.CliRun.log;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import alfonso.cli.CliRun;
import alfonso.cli.input.KeySource;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.signing.KeySet;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Several logs in one file, and several copies of one game. */
class JoinedLogsTest {

    private static final String AZAR_GAME = "2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3";
    private static final String AZAR = text("azar");
    private static final String VOID = text("escaques-void");
    private static final String FORGED = AZAR.replace("\"index\":0", "\"index\":5");
    private static final String FIRST_LINE = firstLines(AZAR, 1);

    @TempDir
    Path folder;

    static Stream<String> joins() {
        return Stream.of(
                AZAR + VOID,
                AZAR.strip() + VOID.strip(),
                "\ufeff" + AZAR + "\ufeff" + VOID,
                // The mark lies across the end of the parser's buffer.
                " ".repeat(15_999 - AZAR.length()) + AZAR + "\ufeff" + VOID,
                array(AZAR) + "\ufeff" + array(VOID),
                AZAR + array(VOID),
                array(AZAR) + VOID,
                array(AZAR + VOID));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("joins")
    void twoLogsInOneFileAreTwoLogs(String joined) throws IOException {
        CliRun run = audit(joined);

        assertThat(run.out()).contains("2 logs: 2 valid (83 events passed");
        assertThat(run.exit()).isZero();
    }

    @Test
    void aFailedDownloadIsNamedAndSpoilsNoOtherLog() throws IOException {
        CliRun run = audit(AZAR + "{\"type\":\"about:blank\",\"status\":404,\"code\":\"not-found\"}" + VOID);

        assertThat(run.out()).contains("3 logs: 2 valid", "it is the API's answer 404 \"not-found\"");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void twoThatPowerShellJoinedAreTwoLogs() throws IOException {
        Path file = Files.writeString(folder.resolve("both.jsonl"), "\ufeff" + AZAR + VOID, UTF_16LE);

        assertThat(CliRun.of("audit", file, "--keys", KEYS).out())
                .startsWith(file + " (log 1, line 1): valid\n" + file + " (log 2, line 27): valid\n");
    }

    @Test
    void everyVectorKeepsItsVerdictAmongAllTheOthers() throws IOException {
        List<String[]> rows = Files.readAllLines(CliRun.VECTORS.resolve("verdicts.tsv")).stream()
                .skip(1)
                .map(row -> row.split("\t", -1))
                .toList();
        Path all = write(
                "all.jsonl",
                rows.stream().map(row -> text(row[0].replace(".jsonl", ""))).collect(Collectors.joining()));

        List<String> found = new ArrayList<>();
        for (String line :
                CliRun.of("audit", all, "--keys", KEYS, "--json").out().lines().toList()) {
            JsonNode json = LogJson.MAPPER.readTree(line);
            found.add(json.get("verdict").asText() + json.path("seq").asText());
        }

        assertThat(found).isEqualTo(rows.stream().map(row -> row[1] + row[2]).toList());
    }

    static Stream<String> tamperings() {
        return Stream.of(
                FIRST_LINE + AZAR,
                AZAR + FIRST_LINE,
                AZAR + VOID.substring(VOID.indexOf('\n')),
                AZAR + "[]",
                AZAR + "null",
                AZAR + "oops",
                AZAR.replaceFirst("\n", "\n[7]\n"),
                AZAR.replaceFirst("\n(.*)\n", "\n[$1]\n"),
                "[" + array(AZAR) + "]",
                AZAR.replace("MRV", "MR\ufeffV"),
                AZAR.replace("MRV", "\\ud800"),
                AZAR.replace("\"stake\":1001", "\"stake\":1,\"stake\":1001"),
                AZAR.replace("\"stake\":1001", "\"stake\":1001e0"),
                AZAR.replace("\"stake\":1001", "\"stake\":1001,\"viewers\":null"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tamperings")
    void splittingHidesNoFault(String tampered) throws IOException {
        KeySet keys = KeySource.in(KEYS);
        String unsplit = new Audit(keys).check(LogSource.of(tampered)).describe();

        CliRun run = audit(tampered);

        assertThat(run.exit()).isIn(1, 2);
        assertThat(run.out()).contains(".jsonl: " + unsplit + "\n1 log");
    }

    @Test
    void aTornLogLeavesTheVerdictsBeforeIt() throws IOException {
        CliRun run = audit(AZAR + firstLines(VOID, 3) + "{\"game\":");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("(log 1, line 1): valid", "(log 2, line 27): unreadable: cut short", "line 30");
    }

    @Test
    void copiesAndEarlierDownloadsCountOnce() throws IOException {
        CliRun run = audit(firstLines(AZAR, 9), AZAR + AZAR, array(AZAR), FIRST_LINE);

        assertThat(run.exit()).isZero();
        assertThat(run.out()).endsWith("1 log: 1 valid (26 events passed; 4 duplicates not counted)\n");
        assertThat(run.err()).contains("0.jsonl is an earlier download of", "2.jsonl is a copy of");
    }

    @Test
    void aForgedCopyIsNeverHiddenAndCountsOnce() throws IOException {
        for (CliRun run : List.of(audit(AZAR + FORGED + FORGED), audit(FORGED, AZAR))) {
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.out()).contains("2 logs: 1 valid, 1 invalid");
        }
    }

    @Test
    void twoValidHistoriesOfOneGameAreBothInvalid() throws IOException {
        String other = withALaterLastEvent();
        assertThat(audit(other).exit()).isZero();

        CliRun run = audit(AZAR, other);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("0.jsonl: invalid at event 26: the game has two histories", "1.jsonl: invalid at event 26");
        assertThat(CliRun.of("replay", folder).err()).contains("two histories");
        assertThat(CliRun.of("certify", folder, "--out", folder).err()).contains("two histories");
    }

    @Test
    void replayAsksWhichGameAndTellsItsLongestCopy() throws IOException {
        Path file = write("both.jsonl", firstLines(AZAR, 9) + VOID + AZAR);

        CliRun unchosen = CliRun.of("replay", file);

        assertThat(unchosen.exit()).isEqualTo(2);
        assertThat(unchosen.err()).contains("holds 2 games. Choose one with --game: " + AZAR_GAME);
        assertThat(CliRun.of("replay", file, "--game", AZAR_GAME).out())
                .isEqualTo(CliRun.of("replay", log("azar")).out());
        assertThat(CliRun.of("replay", log("escaques"), "--game", AZAR_GAME).err())
                .contains("holds no log of game");
        assertThat(CliRun.of("replay", write("forged.jsonl", AZAR + FORGED)).exit())
                .isEqualTo(1);
    }

    @Test
    void certifyCountsEachRollOnceAndStopsAtAForgedCopy() throws IOException {
        Path joined = write("joined.jsonl", firstLines(AZAR, 9) + AZAR + VOID + AZAR);

        assertThat(CliRun.of("certify", joined, "--json", "--out", folder).json())
                .isEqualTo(CliRun.of("certify", log("azar"), log("escaques-void"), "--json", "--out", folder)
                        .json());
        assertThat(CliRun.of("certify", log("azar"), write("forged.jsonl", FORGED), "--out", folder)
                        .err())
                .contains("forged.jsonl: invalid at event");
    }

    /** No signature covers the time of the last event. */
    @SuppressWarnings("unchecked")
    private static String withALaterLastEvent() throws IOException {
        Map<String, Object> last =
                LogJson.MAPPER.readValue(AZAR.lines().toList().get(25), TreeMap.class);
        last.put("at", "2027-01-01T00:00:00.000Z");
        last.remove("hash");
        String canonical = LogJson.MAPPER
                .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(last);
        last.put("hash", DigestUtils.sha256Hex(canonical));
        return firstLines(AZAR, 25) + LogJson.write(last);
    }

    private CliRun audit(String... files) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("audit", "--keys", KEYS));
        for (int at = 0; at < files.length; at++) {
            arguments.add(write(at + ".jsonl", files[at]));
        }
        return CliRun.of(arguments.toArray());
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String text(String name) {
        return contentOf(log(name).toFile(), UTF_8);
    }

    private static String firstLines(String log, int count) {
        return log.lines().limit(count).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String array(String log) {
        return log.lines().collect(Collectors.joining(",", "[", "]"));
    }
}
