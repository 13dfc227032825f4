package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.newPlayer;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.gamelog.referee.Status;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.Restarts;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A gateway with room for only a few calls, which throws fill: they keep their places while the dice service is frozen. */
class SheddingIT {

    private static final int CALLS_IN_FLIGHT = 8;

    /** The most that one caller may have under way at this gateway. */
    private static final int EACH = 2;

    private static final String NO_GAME = "/v1/games/" + UUID.randomUUID();
    private static final ApiRequest ORDINARY = ApiRequest.get("/v1/me");

    private static ExtraGateway gateway;
    private static Api door;
    private static Api operatorHere;

    private final List<Supplier<ApiResponse>> throwers = new ArrayList<>();
    private final List<CompletableFuture<ApiResponse>> held = new ArrayList<>();

    @BeforeAll
    static void startGateway(@TempDir Path secrets) throws IOException {
        gateway = new ExtraGateway(
                secrets,
                Map.of(
                        "ALFONSO_LIMITS_CALLS_IN_FLIGHT",
                        String.valueOf(CALLS_IN_FLIGHT),
                        "ALFONSO_GUESTS_ENABLED",
                        "true"));
        door = new Api(new Transport(List.of(gateway.url())));
        operatorHere = door.as(SharedStack.get().secrets().operatorKey());
    }

    @AfterAll
    static void stopGateway() {
        if (gateway != null) {
            gateway.close();
        }
    }

    @Test
    void aFillingGatewayShedsReadsBeforeMovesAndNeverStaff() {
        prepareThrows();
        Api player = here(newPlayer());
        ApiRequest move =
                ApiRequest.post(NO_GAME + "/actions", Map.of("action", "roll")).withoutKey();

        Restarts.whileFrozen(Service.DICE, () -> {
            holdThrows(CALLS_IN_FLIGHT / 4);
            eventually(() -> assertRefused(503, "unavailable", player.sendOnce(ORDINARY)));
            assertRefused(503, "unavailable", door.sendOnce(ApiRequest.get(NO_GAME)));
            assertRefused(404, "not-found", player.sendOnce(ApiRequest.get(NO_GAME)));
            assertRefused(429, "rate-limited", throwers.get(0).get());

            holdThrows(CALLS_IN_FLIGHT / 2);
            eventually(() -> assertRefused(503, "unavailable", player.sendOnce(ApiRequest.get(NO_GAME))));
            assertRefused(404, "not-found", player.sendOnce(move));

            holdThrows(CALLS_IN_FLIGHT);
            eventually(() -> {
                ApiResponse shed = player.sendOnce(ApiRequest.post(NO_GAME + "/actions", "{}"));
                assertRefused(503, "unavailable", shed);
                assertThat(shed.headers().firstValue("Retry-After")).contains("1");
            });
            assertRefused(
                    404,
                    "not-found",
                    operatorHere.sendOnce(ApiRequest.post(NO_GAME + "/void", Map.of("note", "a test"))));
            assertRefused(404, "not-found", door.sendOnce(ApiRequest.get(NO_GAME + "/stream")));
        });

        assertThat(held).map(CompletableFuture::join).allMatch(ApiResponse::succeeded);
        assertThat(player.send(ORDINARY).status()).isEqualTo(200);
    }

    @Test
    void aClockGivesBackTheTimeForWhichMovesWereRefused() {
        prepareThrows();
        ChessMatch duel = ChessMatch.start(SampleTables.chess().turnSeconds(4));
        Api white = here(duel.white());

        Restarts.whileFrozen(Service.DICE, () -> {
            holdThrows(CALLS_IN_FLIGHT);
            eventually(() -> {
                assertRefused(
                        503,
                        "unavailable",
                        white.sendOnce(ApiRequest.post("/v1/games/" + duel.id() + "/actions", "{}")));
                assertThat(Instant.now())
                        .isAfter(duel.opening().turn().deadline().plusSeconds(1));
            });
        });

        assertThat(white.act(duel.id(), duel.firstMove()).game().status()).isEqualTo(Status.RUNNING);
        held.forEach(CompletableFuture::join);
    }

    @Test
    void anAddressMayMake30GuestsAnHour() {
        assertRefused(400, "invalid-request", () -> door.newGuest(""));
        IntStream.range(0, 30).forEach(guest -> door.newGuest("Guest"));

        assertThat(assertRefused(409, "limit-reached", () -> door.newGuest("Guest"))
                        .detail())
                .contains("30 new guests an hour");
    }

    /** A repeat of a throw waits for the same roll. */
    private void prepareThrows() {
        for (ChessMatch azar :
                AtOnce.race(Collections.nCopies(CALLS_IN_FLIGHT / EACH, SampleTables.of("azar")), ChessMatch::start)) {
            Api caster = here(azar.white());
            ApiRequest roll = ApiRequest.post("/v1/games/" + azar.id() + "/actions", Map.of("action", "roll"));
            throwers.addAll(Collections.nCopies(EACH, () -> caster.sendOnce(roll)));
        }
    }

    private void holdThrows(int inAll) {
        while (held.size() < inAll) {
            Supplier<ApiResponse> thrower = throwers.get(held.size());
            held.add(CompletableFuture.supplyAsync(
                    () -> Stream.generate(thrower)
                            .limit(1000)
                            .filter(answer -> !answer.invitesRetry())
                            .findFirst()
                            .orElseThrow(),
                    AtOnce.OWN_THREAD));
        }
    }

    /** This gateway has a token secret of its own. */
    private static Api here(PlayerSession player) {
        return door.as(operatorHere.newToken(player.id()).token());
    }
}
