package alfonso.system;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.local.stack.Service;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Topic;
import alfonso.messages.json.Json;
import alfonso.messages.money.Money;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.LobbyRows;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SuperuserSql;
import alfonso.system.fixtures.TicketCalls;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** No hold is left without an owner, and whatever a game waits for is asked for again. */
class StuckMoneyIT {

    @AutoClose
    private final KafkaProbe kafka = new KafkaProbe();

    private final PlayerSession ana = fundedPlayer();
    private final PlayerSession bo = fundedPlayer();
    private final UUID table = UUID.randomUUID();

    record Hold(
            UUID id,
            String player,
            long amount,
            UUID subject,
            UUID game,
            String objection,
            Instant confirmedAt,
            Instant placedAt) {}

    @Test
    void theOperatorFreesTheHoldOfASeatOrATicketAndItsOwnerLosesThatPlace() {
        UUID open = ana.api().open(SampleTables.chess()).id();
        TicketCalls.Ticket ticket = TicketCalls.take(ana, TicketCalls.newPool());
        assertThat(holdsOf(ana)).extracting(Hold::subject).containsExactly(open, ticket.id());

        holdsOf(ana).forEach(hold -> release(hold).orThrow());

        Checks.assertBalance(ana, FUNDS, 0);
        eventually(() -> assertThat(operator().table(open).seats()).isEmpty());
        eventually(() -> assertThat(TicketCalls.current(ticket).status()).isEqualTo("cancelled"));
    }

    @Test
    void aGameInPlayKeepsItsHoldsAndBadInputMovesNothing() {
        ChessMatch duel = ChessMatch.start();
        Hold hold = holdsOf(duel.white()).get(0);
        String path = "/v1/holds/" + hold.id() + "/release";

        assertThat(hold.game()).isEqualTo(duel.id());
        Checks.assertRefused(409, "hold-in-play", release(hold));
        Checks.assertRefused(400, "invalid-request", operator().send(ApiRequest.post(path, Map.of())));
        Checks.assertRefused(403, "forbidden", duel.white().api().send(ApiRequest.post(path, Map.of("note", "mine"))));
        Checks.assertRefused(
                404, "not-found", operator().send(ApiRequest.post("/v1/holds/none/release", Map.of("note", "none"))));
        assertThat(holdsOf(duel.white())).extracting(Hold::id).containsExactly(hold.id());
    }

    @Test
    void theSweepFreesAHoldThatNothingOwnsAndConfirmsOneThatATableHas() throws Exception {
        UUID open = ana.api().open(SampleTables.chess()).id();
        place(ana);

        SuperuserSql.on(Service.LEDGER).run("update open_holds set queried_at = 'epoch'");

        eventually(() -> assertThat(holdsOf(ana)).singleElement().satisfies(hold -> {
            assertThat(hold.subject()).isEqualTo(open);
            assertThat(hold.confirmedAt()).isAfter(hold.placedAt());
        }));
    }

    @Test
    void aTableWithABadHoldGetsNoGameAndItsOtherSeatsTheirMoney() {
        UUID open = ana.api().open(SampleTables.chess()).id();
        UUID hold = holdsOf(ana).get(0).id();
        LobbyRows.execute("update seats set hold = ? where hold = ?", UUID.randomUUID(), hold);

        Checks.assertRefused(409, "table-not-open", () -> bo.api().sit(open));

        assertThat(operator().table(open).status()).isEqualTo("cancelled");
        Checks.assertRefused(404, "not-found", () -> operator().game(open));
        eventually(() -> Checks.assertBalance(bo, FUNDS, 0));
        release(holdsOf(ana).get(0)).orThrow();
    }

    /** 5f04c39 began games without asking the ledger. */
    @Test
    void aStoredGameWithABadHoldCanBeVoided() throws Exception {
        KafkaProbe.awaitTakenIn(
                kafka.send(new LobbyEvent.TableFilled(table, chess(place(ana), UUID.randomUUID()), null)),
                Service.RULES);

        operator().voidGame(table, "A bad hold");

        GameSession match = GameSession.resume(table, List.of(ana, bo));
        match.awaitClosed();
        assertThat(match.audit().describe()).isEqualTo("valid");
        List.of(ana, bo).forEach(player -> Checks.assertBalance(player, FUNDS, 0));
    }

    @Test
    void theBuyInsOfAGameThatHasVanishedComeBack() throws Exception {
        UUID anas = place(ana);
        UUID bos = place(bo);

        SuperuserSql.on(Service.LEDGER)
                .run("insert into open_games (id, terms, holds, queried_at) values ('%s', '%s', '{%s,%s}', 'epoch')"
                        .formatted(table, Json.write(chess(anas, bos)), anas, bos));

        eventually(() -> List.of(ana, bo).forEach(player -> Checks.assertBalance(player, FUNDS, 0)));
        assertThat(Checks.assertSettled(GameSession.resume(table, List.of(ana, bo)))
                        .result()
                        .reason())
                .isEqualTo("void");
    }

    /** The game goes on by reminders while its events stay parked at the dice service, the ledger and the lobby. */
    @Test
    void aGameIsPlayedAndPaidThoughEveryEventOfItsLogIsDiscarded() {
        UUID game = ana.api().open(SampleTables.chess()).id();
        List<Service> readers = List.of(Service.DICE, Service.LEDGER, Service.LOBBY);
        readers.forEach(reader -> block(reader, Topic.GAME_EVENTS, game));
        try {
            bo.api().sit(game);
            GameSession match = GameSession.resume(game, List.of(ana, bo));
            match.awaitTurn();
            ana.api().act(game, "resign");
            Checks.assertSettled(match);
        } finally {
            readers.forEach(reader -> discardAll(reader, game));
        }
    }

    @Test
    void aDiscardedFundingSeedAndSettlementAreEachGivenAgain() {
        UUID game = ana.api().open(SampleTables.chess()).id();
        block(Service.RULES, Topic.LEDGER_EVENTS, game);
        CompletableFuture<?> seat = CompletableFuture.runAsync(() -> bo.api().sit(game), AtOnce.OWN_THREAD);
        discardOnceParked(game, "table.funded");
        seat.join();
        GameSession match = GameSession.resume(game, List.of(ana, bo));
        match.awaitTurn();

        block(Service.RULES, Topic.LEDGER_EVENTS, game);
        block(Service.RULES, Topic.DICE_EVENTS, game);
        ana.api().act(game, "resign");
        discardOnceParked(game, "dice.revealed", "game.settled");

        Checks.assertSettled(match);
    }

    /** As an unreadable message would, but leaving the topic clean. */
    private void block(Service reader, Topic topic, UUID key) {
        SuperuserSql.on(reader)
                .run(
                        "insert into parked_messages (topic, partition, kafka_offset, key, type, payload, reason, parked_at) values ('%s', %d, 0, '%s', '', '', '', now())"
                                .formatted(topic.id(), kafka.partitionOf(key), key));
    }

    private static void discardOnceParked(UUID key, String... types) {
        for (String type : types) {
            eventually(() -> assertThat(SuperuserSql.on(Service.RULES)
                            .number("select count(*) from parked_messages where key = '%s' and type = '%s'"
                                    .formatted(key, type)))
                    .isPositive());
        }
        discardAll(Service.RULES, key);
    }

    private static void discardAll(Service reader, UUID key) {
        SuperuserSql.on(reader)
                .run("begin; lock inbox_positions; delete from parked_messages where key = '%s'; commit"
                        .formatted(key));
    }

    /** A hold for a table that the lobby has never heard of. */
    private UUID place(PlayerSession player) throws Exception {
        UUID hold = UUID.randomUUID();
        KafkaProbe.awaitTakenIn(
                kafka.send(new LobbyEvent.HoldWanted(table, hold, player.id(), new Money(GBP, SampleTables.STAKE))),
                Service.LEDGER);
        return hold;
    }

    private GameCreated chess(UUID anas, UUID bos) {
        Setup setup = Setup.of(Catalogue.find("welschschach").orElseThrow(), 2, Map.of())
                .orElseThrow();
        return GameCreated.of(
                setup,
                GBP,
                SampleTables.STAKE,
                0,
                600,
                false,
                List.of(new SeatEntry(ana.id(), null, null, anas), new SeatEntry(bo.id(), null, null, bos)),
                null);
    }

    private static List<Hold> holdsOf(PlayerSession player) {
        return auditor().list("/v1/holds?limit=1&player=" + player.id(), Hold.class);
    }

    private static ApiResponse release(Hold hold) {
        return operator().send(ApiRequest.post("/v1/holds/" + hold.id() + "/release", Map.of("note", "A test")));
    }
}
