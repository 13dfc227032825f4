package alfonso.system;

import static alfonso.client.Summaries.sumOf;
import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.books;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static alfonso.system.fixtures.SampleTables.STAKE;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.TicketCalls;
import alfonso.system.fixtures.TicketCalls.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Calls go to two gateways and two lobbies in turn. After each round, all the money is back and none is held. */
class RacesIT {

    private static final int ROUNDS = 50;
    private static final int SIDE_BY_SIDE = 10;

    @AfterEach
    void theBooksBalance() {
        assertThat(sumOf(books(GBP))).isZero();
    }

    @Test
    void sixBuyInsOnFundsForFive() {
        rounds(round -> {
            PlayerSession ana = fundedPlayer(GBP, 5 * STAKE);

            List<ApiResponse> answers = AtOnce.race(
                    Collections.nCopies(6, STAKE), stake -> ana.api().send(opening(stake)));

            assertThat(answers)
                    .extracting(ApiResponse::code)
                    .containsExactlyInAnyOrder("", "", "", "", "", "insufficient-funds");
            assertBalance(ana, 0, 5 * STAKE);
            answers.stream().filter(ApiResponse::succeeded).forEach(RacesIT::cancel);
            eventually(() -> assertBalance(ana, 5 * STAKE, 0));
        });
    }

    @Test
    void tenPlayersForOneLastSeatOfWhomHalfCannotPay() {
        PlayerSession host = fundedPlayer();
        List<PlayerSession> funded = fundedPlayers(5);
        List<PlayerSession> crowd = Stream.concat(
                        Stream.generate(People::newPlayer).limit(5), funded.stream())
                .toList();
        rounds(round -> {
            UUID table = host.api().open(SampleTables.chess()).id();

            List<ApiResponse> answers = AtOnce.race(
                    crowd, player -> player.api().send(ApiRequest.post("/v1/tables/" + table + "/seats", Map.of())));

            List<String> codes = answers.stream().map(ApiResponse::code).toList();
            assertThat(codes.subList(0, 5)).isSubsetOf("insufficient-funds", "table-not-open");
            assertThat(codes.subList(5, 10)).containsOnly("", "table-not-open").containsOnlyOnce("");
            assertThat(TicketCalls.playersOf(
                            operator().voidGame(table, "a test").game()))
                    .containsExactly(host.id(), crowd.get(codes.indexOf("")).id());
        });
        Stream.concat(Stream.of(host), funded.stream())
                .forEach(player -> eventually(() -> assertBalance(player, FUNDS, 0)));
    }

    @Test
    void aWithdrawalAgainstABuyIn() {
        rounds(round -> {
            PlayerSession ana = fundedPlayer(GBP, STAKE);
            // The buy-in has further to go, so the withdrawal starts a little later in each round.
            Instant withdrawAt = Instant.now().plusMillis(10L * round);

            List<ApiResponse> answers = AtOnce.race(List.<Supplier<ApiResponse>>of(
                    () -> ana.api().send(opening(STAKE)),
                    () -> at(withdrawAt, () -> operator().send(moving(ana, "withdrawals", STAKE)))));

            assertThat(answers).extracting(ApiResponse::code).containsExactlyInAnyOrder("", "insufficient-funds");
            boolean seated = answers.get(0).succeeded();
            if (seated) {
                cancel(answers.get(0));
            }
            eventually(() -> assertBalance(ana, seated ? STAKE : 0, 0));
        });
    }

    @Test
    void oneKeyTenTimesAtOnce() {
        rounds(round -> {
            PlayerSession ana = newPlayer();

            List<ApiResponse> deposits =
                    AtOnce.race(Collections.nCopies(10, moving(ana, "deposits", FUNDS)), operator()::send);
            List<ApiResponse> tables = AtOnce.race(Collections.nCopies(10, opening(STAKE)), ana.api()::send);

            assertThat(deposits)
                    .extracting(ApiResponse::body)
                    .containsOnly(deposits.get(0).orThrow().body());
            assertThat(tables)
                    .extracting(ApiResponse::body)
                    .containsOnly(tables.get(0).orThrow().body());
            assertBalance(ana, FUNDS - STAKE, STAKE);
            cancel(tables.get(0));
            eventually(() -> assertBalance(ana, FUNDS, 0));
        });
    }

    @Test
    void oneKeyWithTwoBodiesAtOnce() {
        rounds(round -> {
            PlayerSession ana = newPlayer();
            String key = UUID.randomUUID().toString();

            long funds = theOneThatWentThrough(AtOnce.race(
                            List.of(FUNDS, 2 * FUNDS),
                            amount -> operator()
                                    .send(moving(ana, "deposits", amount).withKey(key))))
                    .as(Bodies.Transfer.class)
                    .amount();
            ApiResponse table = theOneThatWentThrough(AtOnce.race(
                    List.of(STAKE, 2 * STAKE),
                    stake -> ana.api().send(opening(stake).withKey(key))));

            long buyIn = table.as(Bodies.Table.class).buyIn();
            assertBalance(ana, funds - buyIn, buyIn);
            cancel(table);
            eventually(() -> assertBalance(ana, funds, 0));
        });
    }

    @Test
    void aCancellationAgainstAMatch() {
        PlayerSession ana = fundedPlayer(GBP, 10 * FUNDS);
        PlayerSession bo = fundedPlayer(GBP, 10 * FUNDS);
        rounds(round -> {
            NewTable pool = TicketCalls.newPool();
            Ticket anas = TicketCalls.take(ana, pool);
            Instant cancelAt = Instant.now().plusMillis(10L * round);

            List<Ticket> tickets = AtOnce.race(List.<Supplier<Ticket>>of(
                    () -> at(cancelAt, () -> TicketCalls.cancel(ana, anas)), () -> TicketCalls.take(bo, pool)));

            Ticket ended = tickets.get(0);
            Ticket bos = TicketCalls.cancel(bo, tickets.get(1));
            assertThat(ended.status()).isIn("cancelled", "matched").isEqualTo(bos.status());
            assertThat(ended.game()).isEqualTo(bos.game());
            assertThat(TicketCalls.current(anas)).isEqualTo(ended);
            if (ended.game() != null) {
                assertThat(TicketCalls.playersOf(
                                operator().voidGame(ended.game(), "a test").game()))
                        .containsExactly(ana.id(), bo.id());
            }
        });
        Stream.of(ana, bo).forEach(player -> eventually(() -> assertBalance(player, 10 * FUNDS, 0)));
    }

    @Test
    void aMoveAgainstItsClock() throws Exception {
        Map<String, Instant> missedDeadlines = new ConcurrentHashMap<>();
        try (var kafka = new KafkaProbe()) {
            raceClocks(missedDeadlines);

            assertThat(kafka.heard())
                    .filteredOn(record -> record.topic().equals("game-commands")
                            && record.key() != null
                            && missedDeadlines.containsKey(record.key()))
                    .hasSizeGreaterThanOrEqualTo(missedDeadlines.size())
                    .allSatisfy(move -> assertThat(Instant.ofEpochMilli(move.timestamp()))
                            .as("the sending of a move that did not count")
                            .isAfterOrEqualTo(missedDeadlines.get(move.key())));
        }
    }

    /** Notes, by game, the deadline of each move that the clock beat. */
    private static void raceClocks(Map<String, Instant> missedDeadlines) {
        AtOnce.rounds(ROUNDS, ROUNDS / 2, round -> {
            GameSession match = GameSession.seat(SampleTables.chess().turnSeconds(1), fundedPlayers(2));
            GameDocument opening = firstTurnOf(match);
            GameDocument.Turn turn = opening.turn();
            ApiRequest move = ApiRequest.post(
                    "/v1/games/" + match.id() + "/actions",
                    Map.of("action", turn.actions().get(0), "seq", opening.seq()));
            Api mover = match.at(opening, turn.seat()).orElseThrow().api();

            ApiResponse answer = at(turn.deadline().plusMillis(20L * round - 100), () -> mover.send(move));

            Checks.assertSettled(match);
            List<PlayerActed> actions = Checks.logged(match, PlayerActed.class);
            if (answer.succeeded()) {
                assertThat(actions)
                        .containsExactly(
                                new PlayerActed(turn.seat(), turn.actions().get(0), Actor.PLAYER),
                                new PlayerActed(1 - turn.seat(), "resign", Actor.CLOCK));
            } else {
                assertRefused(409, "stale-seq", answer);
                missedDeadlines.put(match.id().toString(), turn.deadline());
                assertThat(actions).containsExactly(new PlayerActed(turn.seat(), "resign", Actor.CLOCK));
            }
        });
    }

    /** On a busy machine the clock may run out before the first look. */
    private static GameDocument firstTurnOf(GameSession match) {
        GameDocument game = match.awaitTurn();
        if (game.turn() != null) {
            return game;
        }
        Event resignation = match.events().stream()
                .filter(event -> event.data() instanceof PlayerActed)
                .findFirst()
                .orElseThrow();
        return anyone().gameAt(match.id(), resignation.seq() - 1);
    }

    private static void rounds(IntConsumer round) {
        AtOnce.rounds(ROUNDS, SIDE_BY_SIDE, round);
    }

    /** Aims a call at a moment, so that the rounds sweep across a race. No assertion depends on the aim. */
    private static <T> T at(Instant moment, Supplier<T> call) {
        long millis = Duration.between(Instant.now(), moment).toMillis();
        return CompletableFuture.supplyAsync(
                        call,
                        CompletableFuture.delayedExecutor(
                                millis, TimeUnit.MILLISECONDS, work -> new Thread(work).start()))
                .join();
    }

    private static ApiResponse theOneThatWentThrough(List<ApiResponse> answers) {
        assertThat(answers).extracting(ApiResponse::code).containsExactlyInAnyOrder("", "idempotency-key-reused");
        return answers.stream().filter(ApiResponse::succeeded).findFirst().orElseThrow();
    }

    private static ApiRequest opening(long stake) {
        return ApiRequest.post("/v1/tables", SampleTables.chess().with("stake", stake));
    }

    private static ApiRequest moving(PlayerSession player, String kind, long amount) {
        return ApiRequest.post("/v1/players/" + player.id() + "/" + kind, Map.of("currency", GBP, "amount", amount));
    }

    private static void cancel(ApiResponse table) {
        operator().cancel(table.as(Bodies.Table.class).id());
    }
}
