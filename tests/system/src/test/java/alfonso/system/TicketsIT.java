package alfonso.system;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.balanceOf;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.referee.GameDocument;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.TicketCalls;
import alfonso.system.fixtures.TicketCalls.Ticket;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicketsIT {

    private final NewTable pool = TicketCalls.newPool();
    private final PlayerSession ana = fundedPlayer();

    @Test
    void onlyTicketsWithOneClockMeetAndTheirGameHasIt() {
        NewTable pool = TicketCalls.newPool();
        TicketCalls.Ticket usual = TicketCalls.take(fundedPlayer(), pool);
        TicketCalls.Ticket slow = TicketCalls.take(fundedPlayer(), pool.turnSeconds(500));

        TicketCalls.take(fundedPlayer(), pool.turnSeconds(500));
        assertThat(TicketCalls.awaitGame(slow).turnSeconds()).isEqualTo(500);
        assertThat(TicketCalls.current(usual).status()).isEqualTo("waiting");

        TicketCalls.take(fundedPlayer(), pool.turnSeconds(30));
        assertThat(TicketCalls.awaitGame(usual).turnSeconds()).isEqualTo(30);
        assertRefused(
                409,
                "against-terms",
                () -> TicketCalls.take(
                        fundedPlayer(), TicketCalls.newPool("azar", EUR).turnSeconds(1)));
    }

    @Test
    void twoTicketsBecomeAGameThatSpendsTheirHolds() {
        PlayerSession bo = fundedPlayer();
        Hash commitment = Hash.of("ana's seed");
        ApiResponse answer = ana.api().send(TicketCalls.taking(pool.commitment(commitment)));
        Ticket first = answer.as(Ticket.class);
        assertThat(answer.status()).isEqualTo(201);
        assertThat(first.status()).isEqualTo("waiting");
        assertBalance(ana, FUNDS - first.buyIn(), first.buyIn());

        GameDocument game = TicketCalls.awaitGame(TicketCalls.take(bo, pool));

        assertThat(TicketCalls.current(first).game()).isEqualTo(game.id());
        assertThat(anyone().table(game.id()).status()).isEqualTo("started");
        GameCreated terms =
                (GameCreated) anyone().eventsAfter(game.id(), 0).get(0).data();
        assertThat(terms.seats())
                .extracting(SeatEntry::player, SeatEntry::commitment)
                .containsExactly(tuple(ana.id(), commitment), tuple(bo.id(), null));
        assertThat(List.of(terms.turnSeconds(), terms.rakeBps())).containsExactly(30, SharedStack.RAKE_BPS);
        assertThat(TicketCalls.cancel(ana, first).status()).isEqualTo("matched");
        operator().voidGame(game.id(), "a test");
        eventually(() -> assertBalance(ana, FUNDS, 0));
    }

    @Test
    void cancellingFreesTheBuyInAndCanBeRepeated() {
        Ticket ticket = TicketCalls.take(ana, pool);

        assertThat(TicketCalls.cancel(ana, ticket).status()).isEqualTo("cancelled");
        assertThat(TicketCalls.cancel(ana, ticket).status()).isEqualTo("cancelled");
        eventually(() -> assertBalance(ana, FUNDS, 0));
    }

    @Test
    void aPlayerWhoIsShortGetsNoTicket() {
        PlayerSession broke = newPlayer();

        assertRefused(409, "insufficient-funds", broke.api().send(TicketCalls.taking(pool)));
        assertThat(TicketCalls.of(broke)).isEmpty();
    }

    @Test
    void aTicketIsForItsPlayerAndTheOperator() {
        Ticket ticket = TicketCalls.take(ana, pool);
        PlayerSession stranger = newPlayer();
        String anas = "/v1/tickets?player=" + ana.id();

        assertRefused(403, "forbidden", stranger.api().send(ApiRequest.get("/v1/tickets/" + ticket.id())));
        assertRefused(403, "forbidden", stranger.api().send(ApiRequest.get(anas)));
        assertRefused(403, "forbidden", () -> TicketCalls.cancel(stranger, ticket));
        assertThat(TicketCalls.of(stranger)).isEmpty();
        assertThat(auditor().list(anas, Ticket.class)).containsExactly(ticket);
        assertThat(operator().list("/v1/tickets", Ticket.class)).contains(ticket);
    }

    @Test
    void nobodyIsMatchedWithThemselvesOrAcrossOptions() {
        NewTable azar = TicketCalls.newPool("azar", GBP);
        Ticket older = TicketCalls.take(ana, azar);
        Ticket newer = TicketCalls.take(ana, azar);
        Ticket otherDice = TicketCalls.take(fundedPlayer(), azar.options(Map.of("sides", 8)));
        PlayerSession bo = fundedPlayer();

        GameDocument game = TicketCalls.awaitGame(TicketCalls.take(bo, azar.options(Map.of("sides", 6))));

        assertThat(TicketCalls.playersOf(game)).containsExactly(ana.id(), bo.id());
        assertThat(Stream.of(older, newer, otherDice)
                        .map(ticket -> TicketCalls.current(ticket).status()))
                .containsExactly("matched", "waiting", "waiting");
    }

    @Test
    void afterWaitingTheHouseFillsTheRest() {
        PlayerSession player = fundedPlayer("MRV", FUNDS);
        Instant asked = Instant.now().truncatedTo(ChronoUnit.MILLIS);

        GameDocument game = TicketCalls.awaitGame(TicketCalls.take(
                player, TicketCalls.newPool("ludus-regularis", "MRV").size(3).with("botsAfterSeconds", 1)));

        assertThat(TicketCalls.playersOf(game)).containsExactly(player.id(), "house:1", "house:2");
        assertThat(anyone().eventsAfter(game.id(), 0).get(0).at()).isAfterOrEqualTo(asked.plusSeconds(1));
        assertThat(TicketCalls.of(player)).hasSize(1);
        operator().voidGame(game.id(), "a test");
        eventually(() -> assertThat(balanceOf(player, "MRV").available()).isEqualTo(FUNDS));
    }

    @ParameterizedTest
    @CsvSource({
        "botsAfterSeconds, 5, bots do not play for GBP",
        "botsAfterSeconds, -1, botsAfterSeconds",
        "size, 3, size must be 2",
        "turnSeconds, 0, turnSeconds"
    })
    void aBadMemberIsNamed(String member, int value, String detail) {
        ApiResponse answer = ana.api().send(TicketCalls.taking(pool.with(member, value)));

        assertThat(assertRefused(400, "invalid-request", answer).detail()).contains(detail);
    }

    @Test
    void twoHundredTicketsSentAtOnceAreAllSeatedOrStillWaitingEachOnce() {
        NewTable ofThree = TicketCalls.newPool("ludus-regularis", GBP).size(3);
        List<PlayerSession> players =
                AtOnce.race(Collections.<Supplier<PlayerSession>>nCopies(200, People::fundedPlayer));

        List<Ticket> sent = AtOnce.race(players, player -> TicketCalls.take(player, ofThree));

        Set<UUID> ids = sent.stream().map(Ticket::id).collect(Collectors.toSet());
        Supplier<List<Ticket>> now = () -> operator().list("/v1/tickets?limit=200", Ticket.class).stream()
                .filter(ticket -> ids.contains(ticket.id()))
                .toList();
        eventually(() -> assertThat(
                        now.get().stream().collect(Collectors.groupingBy(Ticket::status, Collectors.counting())))
                .isEqualTo(Map.of("matched", 198L, "waiting", 2L)));
        Map<UUID, List<String>> games = now.get().stream()
                .filter(ticket -> ticket.game() != null)
                .collect(Collectors.groupingBy(Ticket::game, Collectors.mapping(Ticket::player, Collectors.toList())));
        assertThat(games).hasSize(66);
        AtOnce.race(
                List.copyOf(games.keySet()),
                game -> assertThat(TicketCalls.playersOf(
                                operator().voidGame(game, "a test").game()))
                        .containsExactlyInAnyOrderElementsOf(games.get(game)));
        now.get().stream()
                .filter(ticket -> ticket.game() == null)
                .forEach(ticket -> operator()
                        .send(ApiRequest.delete("/v1/tickets/" + ticket.id()))
                        .orThrow());
        players.forEach(player -> eventually(() -> assertBalance(player, FUNDS, 0)));
    }
}
