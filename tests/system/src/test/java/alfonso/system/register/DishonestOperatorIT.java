package alfonso.system.register;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Transport;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.json.LogTime;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.Tile;
import alfonso.gamelog.register.WitnessRequest;
import alfonso.gamelog.signing.KeySet;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.LocalNotary;
import alfonso.system.fixtures.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The auditor's commands and a real notary, against an operator who cheats. It needs no stack. */
class DishonestOperatorIT {

    @TempDir
    Path folder;

    private LocalNotary notary;
    private ChildProcess process;
    private Api asDice;
    private ScriptedHouse house;
    private UUID honest;

    /** A notary remembers every game and checkpoint, so each test has its own. */
    @BeforeEach
    void openHouse() throws IOException {
        startNotary("lab");
        house = new ScriptedHouse(new KeySet(List.of(
                ScriptedAzar.DICE.publicKey(),
                ScriptedAzar.LEDGER.publicKey(),
                asDice.keys().keys().get(0))));
        Files.writeString(folder.resolve("auditor.key"), "a-key-of-the-staff");
        honest = house.enter(azar().playOut().close());
    }

    @AfterEach
    void closeHouse() {
        process.kill();
        house.close();
    }

    @Test
    void anHonestHousePassesAndASecondRunFetchesOnlyWhatIsNew() throws IOException {
        fill(140);
        house.enter(azar().log());
        assertThat(audit().assertExit(0).out())
                .contains(
                        "141 closed and 1 open; 140 void, which is 99.3%",
                        "142 audited now", "140 games had none", "Nothing is at fault");

        UUID later = house.enter(azar().playOut().close());
        house.asked.clear();

        assertThat(audit().assertExit(0).out()).contains("2 audited now, 141 passed earlier");
        assertThat(house.asked)
                .noneMatch(path -> path.endsWith("entries/000") || path.contains(honest.toString()))
                .anyMatch(path -> path.contains(later.toString()));
        Files.write(
                folder.resolve("state/register/tile/entries/000"),
                Tile.ofEntries(Collections.nCopies(Tile.FULL, new byte[1])));
        assertThat(audit("--again").assertExit(0).out()).contains("143 audited now");
    }

    @Test
    void aGameLeftOutIsInTheNotarysList() throws IOException {
        UUID dropped = azar().playOut().close().get(0).game();
        Path export = export();
        assertThat(Cli.run("audit", "--all", export).out()).doesNotContain(dropped.toString());

        String later = "\"" + LogTime.format(Instant.now().plusSeconds(121)) + "\"";
        for (Path file : List.of(export.resolve("visit"), export.resolve("progress"))) {
            Files.writeString(file, Files.readString(file).replaceFirst("\"2[-\\d]+T.*?\"", later));
        }

        assertThat(Cli.run("audit", "--all", export).assertExit(1).out())
                .contains("left-out: game " + dropped + ": the notary committed to it")
                .doesNotContain(honest.toString());
        assertThat(Cli.run("audit", "--all", export, "--lost-before", Instant.now())
                        .assertExit(3)
                        .out())
                .contains("unwitnessed: the notary has cosigned only the first 0 entries");
    }

    @Test
    void aLogThatIsWithheldIsMissingForStaffAndHiddenForOthers() {
        house.logs.remove(honest);

        assertThat(audit().assertExit(1).out()).contains("missing: game " + honest);
        assertThat(Cli.run("audit", "--all", "--url", house.url(), "--state", folder.resolve("stranger"))
                        .assertExit(3)
                        .out())
                .contains("hidden: the logs of 1 game", "1 that this key may not see");
    }

    @Test
    void aLogSwappedForAnotherValidOneIsAltered() {
        Instant start = house.logs.get(honest).get(0).at();

        house.logs.put(honest, new ScriptedAzar(honest, start, null).playOut().close());
        assertThat(audit().assertExit(1).out())
                .contains("altered: game " + honest + ": its log does not end as the register says");
        house.logs.put(
                honest,
                new ScriptedAzar(honest, start.plusSeconds(1), null).playOut().close());
        assertThat(audit().assertExit(1).out())
                .contains("altered: game " + honest + ": its log does not begin as the register says");
    }

    @Test
    void aGameThatWasPlayedWithTheNotaryAndEnteredAsVoidAtOnceLacksItsShares() {
        house.entries.clear();
        house.enter(new ScriptedAzar(honest, house.logs.get(honest).get(0).at(), null)
                .cancel()
                .close());

        assertThat(audit().assertExit(1).out()).contains("shares: game " + honest);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 140})
    void aRewrittenRegisterNoLongerBeginsAsItDid(int more) throws IOException {
        fill(more);
        audit().assertExit(0);
        String saved = house.checkpoint().note();
        house.entries.subList(0, 2).clear();
        fill(2);

        assertThat(audit().assertExit(1).out()).contains("rewritten: ", "no longer begins with the " + (2 + 2 * more));
        assertThat(folder.resolve("state/register/checkpoint")).hasContent(saved);
        assertThat(folder.resolve("state/register/checkpoint.disputed"))
                .hasContent(house.checkpoint().note());
    }

    @Test
    void twoHistoriesShowWhenReadersCompareAndTheWitnessCosignsOnlyOne() throws IOException {
        Path othersView = Files.writeString(
                folder.resolve("checkpoint"), house.checkpoint().note());
        Path othersReceipt =
                Files.writeString(folder.resolve("receipt"), house.receipt(1).text());
        house.entries.clear();
        fill(1);

        assertThat(audit("--checkpoint", othersView).assertExit(1).out())
                .contains("split-view: ", othersView + ", and this register does not begin with them");
        assertThat(Cli.run("audit", "--receipt", othersReceipt, "--url", house.url())
                        .assertExit(1)
                        .out())
                .contains("does not go on from its checkpoint");

        asDice.send(ApiRequest.post(WitnessRequest.PATH, "old 0\n\n" + Files.readString(othersView)))
                .orThrow();
        assertThat(asDice.send(ApiRequest.post(
                                WitnessRequest.PATH,
                                "old 2\n\n" + house.checkpoint().note()))
                        .status())
                .isEqualTo(422);
        assertThat(audit().assertExit(1).out()).contains("split-view: ", "notary/checkpoint");
    }

    @Test
    void sharesAskedAheadOfPlayShowWhileTheGameRunsAndAtItsEnd() {
        UUID running = house.enter(azar().lookAhead(0).log());
        UUID closed = house.enter(azar().lookAhead(0).playOut().close());

        assertThat(audit().assertExit(1).out().lines().filter(line -> line.contains("asked ahead of play")))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("invalid: game " + closed),
                        line -> assertThat(line).startsWith("shares: game " + running));
    }

    @Test
    void aSeedThatWasAskedForInMidGameShows() {
        UUID foreseen = house.enter(azar().askForTheSeed().log());

        assertThat(audit().assertExit(1).out()).contains("shares: game " + foreseen + ": the notary revealed its seed");
    }

    @Test
    void noFolderOfAnothersIsWrittenTo() throws IOException {
        Path kept = Files.writeString(
                Files.createDirectories(folder.resolve("state/notary")).resolve("keys.json"), "mine");

        assertThat(audit().assertExit(2).err()).contains("holds something else");
        assertThat(kept).hasContent("mine");
    }

    @Test
    void aVoidInPlaceOfABadRollShowsWhetherOrNotTheLogIsClosed() {
        UUID unclosed = house.enter(azar().voidAfterLooking().log());
        UUID closed = house.enter(azar().voidAfterLooking().close());

        assertThat(audit().assertExit(1).out().lines().filter(line -> line.contains("a roll was seen and not played")))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("invalid: game " + closed),
                        line -> assertThat(line).startsWith("shares: game " + unclosed));
    }

    @Test
    void aNotaryOfTheOperatorsOwnMakingIsNotTheOneThatTheAuditorAsks() throws IOException {
        assertThat(audit().assertExit(0).out()).contains("it lists 1 game");
        process.kill();
        startNotary("the real one");

        assertThat(audit().assertExit(1).out()).contains("invalid: game " + honest, "is not in the key set");
        Path served = folder.resolve("state/keys.json");
        audit("--keys", served).assertExit(1);
        audit("--earlier-notary", Files.copy(served, folder.resolve("earlier.json")))
                .assertExit(0);
    }

    @Test
    void aRegisterThatBreaksItsOwnRulesAndAGameThatStaysOpenAreReported() {
        UUID old =
                house.enter(new ScriptedAzar(UUID.randomUUID(), Instant.now().minus(Duration.ofDays(8)), null).log());
        assertThat(audit().assertExit(3).out()).contains("open-too-long: game " + old);
        audit("--open-hours", 200).assertExit(0);

        house.entries.add(house.entries.get(1));
        assertThat(audit("--json").assertExit(1).out())
                .contains("{\"kind\":\"register\",\"game\":\"" + honest
                        + "\",\"problem\":\"entry 3 closes it a second time\"}");
    }

    @Test
    void anAnswerThatIsMalformedOrNotTheCheckpointsIsRefusedWithItsCause() {
        house.tampering = (path, body) -> path.contains("/tile/") ? Arrays.copyOf(body, 9) : body;
        assertThat(audit().assertExit(2).err()).contains("entries/000.p/2 is malformed: it breaks off");
        house.tampering =
                (path, body) -> path.contains("/tile/") ? Tile.ofEntries(List.of(new byte[1], new byte[1])) : body;
        assertThat(audit().assertExit(1).out()).contains("the entries that it serves are not those of its checkpoint");
        house.tampering = (path, body) -> path.endsWith("/checkpoint") ? new byte[200_000] : body;
        assertThat(audit().assertExit(2).err()).contains("/v1/register/checkpoint: it is longer than");
    }

    @Test
    void anExportAuditsOfflineGrowsAndShowsWhatIsTakenOutOfIt() throws IOException {
        ScriptedAzar running = azar();
        house.enter(running.log());
        export();
        List<Event> finished = running.playOut().close();
        house.entries.add(RegisterEntry.closing(finished.get(finished.size() - 1), (GameEnded)
                finished.get(finished.size() - 3).data()));
        Path export = export();
        house.close();

        assertThat(Cli.run("audit", "--all", export).assertExit(0).out())
                .contains("2 closed and 0 open", "2 audited now");
        Cli.run("replay", export, "--game", honest).assertExit(0);
        assertThat(Cli.run("export", export, "--url", house.url()).assertExit(2).err())
                .contains("Give --notary again");
        Files.delete(export.resolve("logs/000000000000.jsonl.gz"));
        assertThat(Cli.run("audit", "--all", export).assertExit(1).out()).contains("missing: game " + honest);
        Files.delete(export.resolve("notary/games"));
        assertThat(Cli.run("audit", "--all", export).assertExit(2).err()).contains("it is the notary's list");
    }

    @Test
    void aReceiptProvesItsLogHoweverItWasSavedAndNoOther() throws IOException {
        Path key = Files.writeString(folder.resolve("register.key"), ScriptedHouse.REGISTER_KEY + "\r\n");
        Path receipt = Files.writeString(
                folder.resolve("receipt.txt"),
                "\ufeff" + house.receipt(1).text().strip().replace("\n", "\r\n"));
        fill(3);
        assertThat(Cli.run("audit", "--receipt", receipt, "--url", house.url())
                        .assertExit(0)
                        .out())
                .contains("now has 8 entries", "The log is valid");
        Cli.run("audit", "--receipt", receipt, "--register-key", key).assertExit(0);

        house.logs.put(
                honest,
                new ScriptedAzar(honest, house.logs.get(honest).get(0).at(), null)
                        .playOut()
                        .close());
        assertThat(Cli.run("audit", "--receipt", receipt, "--url", house.url())
                        .assertExit(1)
                        .out())
                .contains("the log is not the one that its entry names");
        house.logs.clear();
        assertThat(Cli.run("audit", "--receipt", receipt, "--url", house.url())
                        .assertExit(3)
                        .out())
                .contains("does not show its log");
        Files.writeString(receipt, house.receipt(1).text().replace("index 1", "index 3"));
        assertThat(Cli.run("audit", "--receipt", receipt, "--register-key", key)
                        .assertExit(1)
                        .out())
                .contains("does not lead from its entry");
    }

    @Test
    void theNotaryAnswersOnlyTheHolderOfItsToken() {
        ApiRequest none = ApiRequest.post(NotaryQuestion.PATH, "{\"questions\":[]}");

        assertThat(asDice.as("a-guess").sendOnce(none).status()).isEqualTo(401);
        assertThat(asDice.sendOnce(none).status()).isEqualTo(200);
        assertThat(asDice.sendOnce(ApiRequest.post(NotaryQuestion.PATH, "{\"questions\":[{\"type\":\"peek\"}]}"))
                        .body())
                .contains("questions[0].type cannot be");
    }

    private void startNotary(String name) {
        notary = new LocalNotary(DataFolder.at(folder.resolve(name)));
        process = notary.process(ScriptedHouse.REGISTER_KEY);
        process.start();
        asDice = new Api(new Transport(List.of(notary.url()))).as(notary.token());
    }

    private ScriptedAzar azar() {
        return new ScriptedAzar(UUID.randomUUID(), Instant.now(), asDice);
    }

    /** With short games that have no notary. */
    private void fill(int games) {
        Stream.generate(() -> new ScriptedAzar(UUID.randomUUID(), Instant.now(), null)
                        .cancel()
                        .close())
                .limit(games)
                .forEach(house::enter);
    }

    private Cli audit(Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "audit",
                                "--all",
                                "--url",
                                house.url(),
                                "--key-file",
                                folder.resolve("auditor.key"),
                                "--notary",
                                notary.url(),
                                "--state",
                                folder.resolve("state")),
                        Stream.of(more))
                .toArray());
    }

    private Path export() {
        Path export = folder.resolve("export");
        Cli.run(
                        "export",
                        export,
                        "--url",
                        house.url(),
                        "--key-file",
                        folder.resolve("auditor.key"),
                        "--notary",
                        notary.url())
                .assertExit(0);
        return export;
    }
}
