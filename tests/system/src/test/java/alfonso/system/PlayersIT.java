package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayersIT {

    @Test
    void theOperatorCreatesAndRenamesAPlayer() {
        String id = People.newId();

        assertThat(operator().putPlayer(id, "Ana")).isEqualTo(new Bodies.Player(id, "Ana", false, null, null));
        assertThat(operator().putPlayer(id, "أنا 🎲")).isEqualTo(new Bodies.Player(id, "أنا 🎲", false, null, null));
    }

    @Test
    void suspendingNeedsNoNameButRegisteringDoes() {
        String id = People.newId();
        ApiRequest suspension = ApiRequest.put("/v1/players/" + id, Map.of("suspended", true));
        assertRefused(400, "invalid-request", operator().send(suspension));
        operator().putPlayer(id, "Ana");

        assertThat(operator().send(suspension).as(Bodies.Player.class))
                .isEqualTo(new Bodies.Player(id, "Ana", true, null, null));
    }

    @Test
    void aNameIsLimitedInCodePoints() {
        assertThat(operator().putPlayer(People.newId(), "🎲".repeat(64)).name()).hasSize(128);
        assertRefused(400, "invalid-request", () -> operator().putPlayer(People.newId(), "🎲".repeat(65)));
    }

    @Test
    void aTokenOpensItsOwnPlayersAccountAndNoOther() {
        PlayerSession ana = fundedPlayer();
        ApiResponse issued = operator().send(ApiRequest.post("/v1/players/" + ana.id() + "/tokens", ""));
        Bodies.Token token = issued.as(Bodies.Token.class);

        assertThat(issued.status()).isEqualTo(201);
        assertThat(token.expiresAt()).isInTheFuture();
        assertThat(anyone().as(token.token()).balances(ana.id())).isNotEmpty();
        assertRefused(403, "forbidden", () -> newPlayer().api().balances(ana.id()));
        assertRefused(403, "forbidden", () -> ana.api().deposit(ana.id(), GBP, 1));
    }

    @Test
    void aMissingOrFalseTokenIsUnauthenticated() {
        String id = newPlayer().id();

        assertRefused(401, "unauthenticated", () -> anyone().balances(id));
        assertRefused(401, "unauthenticated", () -> anyone().as("0".repeat(64)).balances(id));
    }

    @Test
    void anUnknownPlayerGetsNoTokenAndNoMoney() {
        assertRefused(404, "not-found", () -> operator().newToken(People.newId()));
        assertRefused(404, "not-found", () -> operator().deposit(People.newId(), GBP, 1));
    }

    @Test
    void theAuditorReadsButCannotWrite() {
        PlayerSession ana = fundedPlayer();

        assertThat(auditor().balances(ana.id())).containsExactly(new Bodies.Balance(GBP, FUNDS, 0));
        assertRefused(403, "forbidden", () -> auditor().withdraw(ana.id(), GBP, 1));
    }

    @Test
    void aGuestHasPlayMoneyAtOnce() {
        ApiResponse answer = anyone().send(ApiRequest.post("/v1/guests", Map.of("name", "Violante")));
        Bodies.Guest guest = answer.as(Bodies.Guest.class);

        assertThat(answer.status()).isEqualTo(201);
        assertThat(guest.player().name()).isEqualTo("Violante");
        assertThat(anyone().as(guest.token()).balances(guest.player().id()))
                .singleElement()
                .satisfies(balance -> {
                    assertThat(balance.currency()).isEqualTo("MRV");
                    assertThat(balance.available()).isPositive();
                });
    }

    @Test
    void anAnonymousCallersKeyCannotFetchAnothersGuest() {
        ApiRequest call = ApiRequest.post("/v1/guests", Map.of("name", "Violante"));

        assertThat(anyone().send(call).as(Bodies.Guest.class).player())
                .isNotEqualTo(anyone().send(call).as(Bodies.Guest.class).player());
    }

    @Test
    void aSuspendedPlayerCannotSitDown() {
        PlayerSession ana = fundedPlayer();

        People.suspend(ana, true);
        PlayerSession again = People.signedInAgain(ana);

        assertRefused(403, "suspended", () -> again.api().open(SampleTables.chess()));
        Checks.assertBalance(again, FUNDS, 0);
    }
}
