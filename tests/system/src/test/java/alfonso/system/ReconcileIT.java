package alfonso.system;

import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.json.LogJson;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import alfonso.local.process.Signal;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SampleTournaments;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.SuperuserSql;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each fault is planted behind the triggers' backs, and taken out again. */
class ReconcileIT {
    private static final int GAMES = 200;
    private static final int TABLES_AT_ONCE = 8;
    private static final List<Cli> DURING_PLAY = new ArrayList<>();

    /** Resigned, so that it has a winner, a loser and rake. */
    private static ChessMatch duel;

    private final SuperuserSql ledger = SuperuserSql.on(Service.LEDGER);
    private final SuperuserSql rules = SuperuserSql.on(Service.RULES);

    @BeforeAll
    static void playMixedGamesAndReconcileMeanwhile() {
        ExecutorService tables = Executors.newFixedThreadPool(TABLES_AT_ONCE);
        try {
            List<CompletableFuture<Void>> halves = Stream.of(0, GAMES / 2)
                    .map(half -> CompletableFuture.allOf(IntStream.range(0, TABLES_AT_ONCE)
                            .mapToObj(table ->
                                    CompletableFuture.runAsync(() -> playAt(half + table, half + GAMES / 2), tables))
                            .toArray(CompletableFuture<?>[]::new)))
                    .toList();
            halves.get(0).join();
            do {
                DURING_PLAY.add(Cli.reconcile());
            } while (DURING_PLAY.size() < 2 && !halves.get(1).isDone());
            halves.get(1).join();
        } finally {
            tables.shutdownNow();
        }
        duel = ChessMatch.start();
        duel.white().api().act(duel.id(), "resign");
        duel.match().awaitClosed();
    }

    @Test
    void itRaisesNoFalseAlarmWhileGamesGoOn() {
        assertThat(DURING_PLAY).isNotEmpty().allSatisfy(run -> run.assertExit(0));
    }

    @Test
    void itPassesAndListsOldHoldsAndCancellations() throws IOException {
        PlayerSession waiting = fundedPlayer();
        UUID table = waiting.api().open(SampleTables.chess()).id();
        ChessMatch voided = ChessMatch.start();
        operator().voidGame(voided.id(), "a test");

        JsonNode result = LogJson.MAPPER.readTree(
                Cli.reconcile("--json", "--hold-minutes", 0).assertExit(0).out());

        assertThat(result.at("/checked/games").asInt()).isGreaterThan(GAMES);
        assertThat(result.get("oldHolds").findValuesAsText("subject"))
                .contains(table.toString())
                .doesNotContain(duel.id().toString());
        assertThat(result.get("cancelled")).anySatisfy(cancelled -> {
            assertThat(cancelled.get("reason").asText()).isEqualTo("void");
            assertThat(cancelled.get("byPlayer").path(voided.white().id()).asInt())
                    .isOne();
        });
        waiting.api().cancel(table);
    }

    @Test
    void aGameWhoseServerSeedIsWithheldIsListed() {
        ChessMatch ended = ChessMatch.start();
        ProcessHandle dice = SharedStack.get().process("dice-1");
        String keys = anyone().send(ApiRequest.get("/v1/keys")).body();
        Signal.STOP.send(dice);
        try {
            ended.white().api().act(ended.id(), "resign");
            Path pinned = Files.writeString(SharedStack.get().home().path().resolve("pinned-keys.json"), keys);

            assertThat(Cli.reconcile("--keys", pinned).assertExit(0).out()).contains(ended.id() + ", ended at");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Signal.CONT.send(dice);
        }
        ended.match().awaitClosed();
    }

    /** Money moved between two accounts, which leaves the trial balance at 0. */
    @Test
    void aChangedBalanceIsNamed() {
        String move = """
                update balances set amount = amount + %1$d where player = '%2$s' and account = 'AVAILABLE';
                insert into balances values ('', 'GBP', 'RAKE', 99, -(%1$d))
                on conflict (player, currency, account, stripe) do update set amount = balances.amount + excluded.amount""";

        assertThat(found(ledger, move.formatted(1, winner()), move.formatted(-1, winner())))
                .satisfiesExactly(
                        line -> assertThat(line).contains("account rake/GBP"),
                        line -> assertThat(line).contains("account " + winner() + "/available/GBP"));
    }

    @Test
    void aDeletedTransferIsNamed() {
        PlayerSession saver = fundedPlayer();
        String which = "game = '%s' or player = '%s'".formatted(duel.id(), saver.id());
        String delete = """
                create table lost_transfers as select * from transfers where %1$s;
                create table lost_entries as select entries.* from entries join lost_transfers using (position);
                delete from entries where position in (select position from lost_transfers);
                delete from transfers where %1$s""";
        String putBack = """
                insert into transfers select * from lost_transfers;
                insert into entries select * from lost_entries;
                drop table lost_transfers, lost_entries""";

        assertThat(found(ledger, delete.formatted(which), putBack))
                .anyMatch(line -> line.contains("game " + duel.id() + ": the journal has no settlement"))
                .anyMatch(line -> line.contains("account " + saver.id() + "/available/GBP"))
                .anyMatch(line -> line.contains("account outside/GBP"));
    }

    /** The forger also makes the balances agree, out of the rake. */
    @Test
    void aSecondPayoutIsNamed() {
        UUID forged = UUID.randomUUID();
        String balance = """
                update balances set amount = amount + %1$d where player = '%2$s' and account = 'AVAILABLE';
                insert into balances values ('', 'GBP', 'RAKE', 99, -(%1$d))
                on conflict (player, currency, account, stripe) do update set amount = balances.amount + excluded.amount;""";
        String pay = """
                alter table transfers drop constraint transfers_game_key;
                insert into transfers select '%1$s', nextval('journal_positions'), kind, at, currency, 198, player, game, subject, holds
                from transfers where game = '%2$s';
                insert into entries values (lastval(), 0, 'RAKE', null, -198), (lastval(), 1, 'AVAILABLE', '%3$s', 198);""";
        String takeBack = """
                delete from entries where position = (select position from transfers where id = '%1$s');
                delete from transfers where id = '%1$s';
                alter table transfers add unique (game);""";

        assertThat(found(
                        ledger,
                        pay.formatted(forged, duel.id(), winner()) + balance.formatted(198, winner()),
                        takeBack.formatted(forged) + balance.formatted(-198, winner())))
                .singleElement()
                .asString()
                .contains("game " + duel.id(), "transfer " + forged, winner(), "already paid out");
    }

    @Test
    void anUnbalancedOrMisdirectedPayoutIsShownAsItIsAndNamed() {
        String change = """
                update entries set amount = amount + %d
                where account = 'AVAILABLE' and position = (select position from transfers where game = '%s')""";

        assertThat(found(ledger, change.formatted(1, duel.id()), change.formatted(-1, duel.id())))
                .anyMatch(line -> line.contains("game " + duel.id()) && line.contains("do not add up to 0"))
                .anyMatch(line -> line.contains("game " + duel.id()) && line.contains("not what its log calls for"));
    }

    @Test
    void aTournamentThatWasNotPaidAsItsLogsSayIsNamed() {
        UUID id = SampleTournaments.open(2, Map.of());
        People.fundedPlayers(2)
                .forEach(player -> SampleTournaments.enter(player, id).orThrow());
        SampleTournaments.await(id, "finished");
        String turnAround = """
        update pairings set pairing = jsonb_set(cast(pairing as jsonb), '{outcome, halfPoints}',
            cast(translate(cast(pairing as jsonb) #>> '{outcome, halfPoints}', '02', '20') as jsonb)) where tournament = '%s'""".formatted(id);

        assertThat(found(SuperuserSql.on(Service.LOBBY), turnAround, turnAround))
                .allMatch(line -> line.contains("in tournament " + id))
                .anyMatch(line -> line.contains("which their logs do not give"))
                .anyMatch(line -> line.contains("not what its standings call for"));
    }

    @Test
    void anEditedEventOrListingIsNamed() {
        ChessMatch other = ChessMatch.start();
        other.white().api().act(other.id(), "resign");
        other.match().awaitClosed();
        String edit = """
                update events set line = replace(line, '%1$s', '%2$s') where game = '%3$s' and line ~ 'player.acted';
                update listings set result = replace(result, '%1$s', '%2$s') where game = '%4$s'""";

        assertThat(found(
                        rules,
                        edit.formatted("resign", "edited", duel.id(), other.id()),
                        edit.formatted("edited", "resign", duel.id(), other.id())))
                .satisfiesExactly(
                        line -> assertThat(line).contains("game " + other.id(), "the list of games"),
                        line -> assertThat(line).contains("game " + duel.id(), "invalid at event"));
    }

    @Test
    void aGameThatWasPaidAndThenErasedIsNamed() {
        String rename = "update heads set game = '%2$s' where game = '%1$s'; "
                + "update listings set game = '%2$s', status = '%3$s' where game = '%1$s'";
        UUID hidden = UUID.randomUUID();

        assertThat(found(
                        rules,
                        rename.formatted(duel.id(), hidden, "RUNNING"),
                        rename.formatted(hidden, duel.id(), "CLOSED")))
                .allMatch(line -> line.contains("game " + duel.id()))
                .anyMatch(line -> line.contains("the list of games lacks it"))
                .anyMatch(line -> line.contains("its log cannot be read"));
    }

    private static String winner() {
        return duel.black().id();
    }

    private static List<String> found(SuperuserSql database, String plant, String undo) {
        database.tamper(plant);
        try {
            return Cli.reconcile()
                    .assertExit(1)
                    .out()
                    .lines()
                    .filter(line -> line.startsWith("DISCREPANCY"))
                    .toList();
        } finally {
            database.tamper(undo);
        }
    }

    private static void playAt(int first, int end) {
        List<PlayerSession> regulars = fundedPlayers(7);
        for (int number = first; number < end; number += TABLES_AT_ONCE) {
            play(number, regulars).awaitClosed();
        }
    }

    /** Mostly the games for two, which are over in a moment; a few are for more, and some are voided. */
    private static GameSession play(int number, List<PlayerSession> regulars) {
        var choice = new Random(number);
        List<String> kinds = number % 25 == 0
                ? List.of("escaques", "astronomical-tables", "ludus-regularis")
                : List.of("azar", "grant-acedrex", "welschschach");
        Rules game = Catalogue.find(kinds.get(number % 3)).orElseThrow();
        int seats = game.seats().usual();
        NewTable table = SampleTables.of(game.id()).options(seats == 7 ? Map.of("rounds", 1) : Map.of());
        boolean againstTheHouse = number % 7 == 1 && game.id().equals("azar");
        GameSession match = againstTheHouse
                ? GameSession.seat(
                        NewTable.of("azar", "MRV", 10).bots(1), List.of(PlayerSession.guest(anyone(), "Guest")))
                : GameSession.seat(table, regulars.subList(0, seats));
        if (game.id().equals("grant-acedrex") || game.id().equals("welschschach")) {
            match.play(1, choice);
            regulars.get(choice.nextInt(2)).api().act(match.id(), "resign");
        } else if (match.play(12, choice).result() == null) {
            operator().voidGame(match.id(), "long enough");
        }
        return match;
    }
}
