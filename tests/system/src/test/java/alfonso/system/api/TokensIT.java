package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.EventStream;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.Restarts;
import alfonso.system.fixtures.SharedStack;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An ending is answered a second after it is stored. From that answer on, no gateway takes the token. */
class TokensIT {

    private static final ApiRequest ME = ApiRequest.get("/v1/me");

    private final List<URI> gateways = SharedStack.get().addresses().gateways();

    @ParameterizedTest
    @ValueSource(strings = {"by the player", "by the operator", "by a suspension"})
    void anEndedTokenFailsAtEveryGatewayAndItsStreamsClose(String how) {
        ChessMatch duel = ChessMatch.start();
        PlayerSession ana = duel.white();
        String streamToken = Calls.streamTokenOf(ana.api());
        ApiRequest news = ApiRequest.get("/v1/players/" + ana.id() + "/stream?token=" + streamToken);
        ApiRequest game = Calls.signed(ApiRequest.get("/v1/games/" + duel.id() + "/stream"), Calls.tokenOf(ana));
        List<EventStream> streams = gateways.stream()
                .flatMap(gateway -> Stream.of(news, game).map(call -> Streams.open(gateway, call)))
                .toList();
        assertThat(streams).hasSize(4).allMatch(stream -> stream.status() == 200);
        assertThat(statuses(ana.api())).containsExactly(200, 200);
        Instant asked = Instant.now();

        switch (how) {
            case "by the player" -> ana.api().send(ending(ana)).orThrow();
            case "by the operator" -> operator().send(ending(ana)).orThrow();
            default -> People.suspend(ana, true);
        }

        eventually(() -> assertThat(statuses(ana.api())).containsExactly(401, 401));
        streams.forEach(EventStream::toEnd);
        System.out.printf(
                "Ended %s: refused and closed everywhere %d ms after the call was sent%n",
                how, Duration.between(asked, Instant.now()).toMillis());
        gateways.forEach(gateway -> assertRefused(401, "unauthenticated", Streams.whole(gateway, news)));
        assertThat(statuses(duel.black().api())).containsExactly(200, 200);
        assertThat(People.signedInAgain(ana)
                        .api()
                        .act(duel.id(), "resign")
                        .game()
                        .result())
                .isNotNull();
    }

    @Test
    void eachEndingEndsTheTokensSinceTheLastAndOutlastsARestart() {
        PlayerSession first = newPlayer();
        PlayerSession guest = People.guest();
        PlayerSession suspended = newPlayer();
        AtOnce.race(
                List.of(first, guest),
                player -> player.api().send(ending(player)).orThrow());
        People.suspend(suspended, true);
        PlayerSession second = People.signedInAgain(first);
        second.api().send(ending(first)).orThrow();
        PlayerSession third = People.signedInAgain(first);

        Restarts.restart(List.of(Service.GATEWAY));

        assertThat(List.of(first, second, guest, suspended))
                .allSatisfy(ended -> assertThat(statuses(ended.api())).containsExactly(401, 401));
        assertThat(statuses(third.api())).containsExactly(200, 200);
    }

    @Test
    void renamingASuspendedPlayerLeavesTheTokenWithWhichTheyFinish() {
        PlayerSession ana = newPlayer();
        People.suspend(ana, true);
        PlayerSession again = People.signedInAgain(ana);

        People.suspend(ana, true);

        assertThat(statuses(again.api())).containsExactly(200, 200);
    }

    private List<Integer> statuses(Api caller) {
        return gateways.stream()
                .map(gateway ->
                        caller.through(new Transport(List.of(gateway))).send(ME).status())
                .toList();
    }

    private static ApiRequest ending(PlayerSession player) {
        return ApiRequest.delete("/v1/players/" + player.id() + "/tokens");
    }
}
