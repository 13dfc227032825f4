package alfonso.system;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static alfonso.system.fixtures.SampleTables.STAKE;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.referee.GameDocument;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TablesIT {
    private static final NewTable FOR_THREE = SampleTables.of("ludus-regularis").size(3);

    private final PlayerSession ana = fundedPlayer();
    private final PlayerSession ben = fundedPlayer();

    @Test
    void openingATableSeatsThePlayerAndHoldsTheBuyIn() {
        ApiResponse answer = ana.api().send(ApiRequest.post("/v1/tables", NewTable.of("escaques", GBP, 10)));
        Bodies.Table table = answer.as(Bodies.Table.class);

        assertThat(answer.status()).isEqualTo(201);
        assertThat(table)
                .extracting("status", "rules", "options", "currency", "stake", "buyIn", "rakeBps")
                .containsExactly("open", "escaques", Map.of("rounds", 200), GBP, 10L, 120L, SharedStack.RAKE_BPS);
        assertThat(table).extracting("turnSeconds", "autoRoll", "size", "bots").containsExactly(30, false, 7, 0);
        assertThat(table.seats()).extracting(Bodies.TableSeat::player).containsExactly(ana.id());
        assertThat(table.expiresAt()).isInTheFuture();
        assertThat(anyone().table(table.id())).isEqualTo(table);
        assertThat(anyone().list("/v1/tables", Bodies.Table.class)).contains(table);
        assertBalance(ana, FUNDS - 120, 120);
    }

    @Test
    void theLastSeatStartsAGameThatCanBeReadAtOnce() {
        Bodies.Table empty = operator().open(SampleTables.chess());
        ana.api().sit(empty.id());

        Bodies.Table full = ben.api().sit(empty.id());

        assertThat(empty.seats()).isEmpty();
        assertThat(full.status()).isEqualTo("started");
        assertThat(anyone().game(full.id()).seats())
                .extracting(GameDocument.Seat::player)
                .containsExactly(ana.id(), ben.id());
        assertRefused(409, "table-not-open", () -> fundedPlayer().api().sit(full.id()));
        assertRefused(409, "table-not-open", () -> ben.api().leave(full.id(), ben.id()));
        assertRefused(409, "table-not-open", () -> operator().cancel(full.id()));
    }

    @Test
    void leavingFreesTheSeatAndTheBuyIn() {
        UUID table = ana.api().open(FOR_THREE).id();
        ben.api().sit(table);
        assertBalance(ben, FUNDS - STAKE, STAKE);

        ben.api().leave(table, ben.id());

        assertThat(anyone().table(table).seats())
                .extracting(Bodies.TableSeat::player)
                .containsExactly(ana.id());
        eventually(() -> assertBalance(ben, FUNDS, 0));
        assertThat(ben.api().sit(table).seats()).hasSize(2);
    }

    @Test
    void onlyItsCreatorCancelsATableAndThatFreesEveryBuyIn() {
        UUID table = ana.api().open(FOR_THREE).id();
        ben.api().sit(table);
        assertRefused(403, "forbidden", () -> ben.api().cancel(table));

        ana.api().cancel(table);

        assertThat(anyone().table(table).status()).isEqualTo("cancelled");
        eventually(() -> assertBalance(ana, FUNDS, 0));
        eventually(() -> assertBalance(ben, FUNDS, 0));
        assertRefused(409, "table-not-open", () -> ben.api().sit(table));
    }

    @Test
    void nobodySitsTwice() {
        UUID table = ana.api().open(FOR_THREE).id();

        assertRefused(409, "already-seated", () -> ana.api().sit(table));
        assertBalance(ana, FUNDS - STAKE, STAKE);
    }

    @Test
    void aPlayerWhoIsShortGetsNoSeatAndBlocksNobody() {
        PlayerSession poor = fundedPlayer(GBP, STAKE - 1);
        UUID table = ana.api().open(SampleTables.chess()).id();

        assertRefused(409, "insufficient-funds", () -> poor.api().sit(table));
        assertRefused(409, "insufficient-funds", () -> poor.api().open(SampleTables.chess()));

        assertBalance(poor, STAKE - 1, 0);
        assertThat(ben.api().sit(table).status()).isEqualTo("started");
    }

    @Test
    void heldMoneyCannotBeWithdrawn() {
        ana.api().open(SampleTables.chess());

        assertRefused(409, "insufficient-funds", () -> operator().withdraw(ana.id(), GBP, FUNDS));
    }

    @Test
    void aKeyOpensOneTableAndBelongsToItsCaller() {
        ApiRequest open = ApiRequest.post("/v1/tables", SampleTables.chess());

        UUID first = ana.api().send(open).as(Bodies.Table.class).id();

        assertThat(ana.api().send(open).as(Bodies.Table.class).id()).isEqualTo(first);
        assertThat(ben.api().send(open).as(Bodies.Table.class).id()).isNotEqualTo(first);
        assertBalance(ana, FUNDS - STAKE, STAKE);
    }

    @Test
    void aPlayerHasAtMostTwentyOpenTables() {
        IntStream.range(0, 20).forEach(count -> ana.api().open(SampleTables.chess()));

        assertRefused(409, "limit-reached", () -> ana.api().open(SampleTables.chess()));
        assertBalance(ana, FUNDS - 20 * STAKE, 20 * STAKE);
    }

    @Test
    void anUnknownTableIsNotFound() {
        assertRefused(404, "not-found", () -> anyone().table(UUID.randomUUID()));
        assertRefused(404, "not-found", () -> ana.api().sit(UUID.randomUUID()));
    }
}
