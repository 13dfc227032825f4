package alfonso.lobby.tables.domain;

import static alfonso.lobby.fixtures.Examples.NOON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.lobby.fixtures.Examples;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.Effects.Grant;
import alfonso.lobby.seats.domain.HoldAnswer;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.LobbyEvent.Invited;
import alfonso.messages.LobbyEvent.TableFilled;
import alfonso.messages.money.Money;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TableDeciderTest {

    private final Examples examples = new Examples();
    private final UUID foundingCall = examples.newId();
    private Table table;

    @Test
    void aTableOpensOnceItsCreatorAndTheHouseHavePaid() {
        List<HoldWanted> wanted = Examples.events(found(examples.plan(3, 1, "ana", null)), HoldWanted.class);
        assertThat(wanted)
                .extracting(HoldWanted::player, HoldWanted::buyIn)
                .containsExactly(tuple("ana", new Money("MRV", 10)), tuple(null, new Money("MRV", 10)));

        assertThat(pays("ana").grants()).isEmpty();
        assertThat(table.phase()).isEqualTo(Table.Phase.FORMING);

        assertThat(pays("house:1").grants()).containsExactly(new Grant(foundingCall, "ana", table.id(), true));
        assertThat(table.phase()).isEqualTo(Table.Phase.OPEN);
    }

    @Test
    void aTableThatTheHouseCannotPayForIsDroppedWithoutTellingItsBalance() {
        found(examples.plan(3, 1, "ana", null));
        UUID anasHold = holdOf("ana");

        Effects effects = cannotPay("house:1");

        assertThat(table.phase()).isEqualTo(Table.Phase.DROPPED);
        assertThat(effects.events()).containsExactly(new HoldUnwanted(table.id(), anasHold));
        assertThat(effects.refusals().get(foundingCall).detail())
                .isEqualTo("the house cannot pay the buy-ins of the bots");
    }

    @Test
    void theGameCarriesTheTermsAndEachSeatsHoldAndCommitment() {
        found(examples.plan(3, 1, "ana", List.of("bo")));
        pays("ana");
        pays("house:1");
        sits("bo");

        GameCreated game = Examples.events(pays("bo"), TableFilled.class).get(0).game();

        assertThat(game.seats())
                .containsExactly(
                        new SeatEntry("ana", Hash.of("ana"), null, holdOf("ana")),
                        new SeatEntry("bo", Hash.of("bo"), null, holdOf("bo")),
                        new SeatEntry("house:1", null, true, holdOf("house:1")));
        assertThat(game.viewers()).containsExactly("ana", "bo");
        assertThat(List.of(game.stake(), game.rakeBps(), game.turnSeconds(), game.autoRoll()))
                .isEqualTo(List.of(10L, 250, 45, true));
    }

    @Test
    void theCallThatFillsATableIsAnsweredOnlyOnceTheGameExists() {
        openFor(2);
        Reservation bo = sits("bo");

        assertThat(pays("bo").grants()).isEmpty();
        assertThat(when(TableDecider::gameCreated).grants())
                .containsExactly(new Grant(bo.call(), "bo", table.id(), false));
        assertThat(table.phase()).isEqualTo(Table.Phase.STARTED);
    }

    @Test
    void nothingFreesAHoldOfAFilledTable() {
        openFor(2);
        sits("bo");
        pays("bo");

        Effects effects = when(decider -> {
            assertThat(decider.leave("bo").map(Problem::code)).contains(ProblemCode.TABLE_NOT_OPEN);
            assertThat(decider.cancel().map(Problem::code)).contains(ProblemCode.TABLE_NOT_OPEN);
            decider.evict("bo", Examples.SUSPENDED);
            decider.passTime(NOON.plus(Duration.ofDays(1)));
        });

        assertThat(effects.events()).isEmpty();
        assertThat(table.seated()).hasSize(2);
    }

    @Test
    void theLastSeatPassesDownTheLineUntilSomebodyPays() {
        openFor(2);
        Reservation broke = sits("broke");
        Reservation second = sits("second");
        Reservation third = sits("third");

        Effects passed = cannotPay("broke");
        assertThat(passed.refusals().get(broke.call()).code()).isEqualTo(ProblemCode.INSUFFICIENT_FUNDS);
        assertThat(passed.events())
                .containsExactly(second.wanted(table.id(), table.plan().terms().buyIn()));

        Effects filled = pays("second");
        assertThat(filled.refusals().get(third.call()).code()).isEqualTo(ProblemCode.TABLE_NOT_OPEN);
        assertThat(filled.events()).singleElement().isInstanceOf(TableFilled.class);
    }

    @Test
    void anUnconfirmedSeatIsNotShownButCannotBeTakenTwice() {
        openFor(3);
        sits("bo");

        assertThat(table.seated()).extracting(Reservation::player).containsExactly("ana");
        assertThat(new TableDecider(table).sit(examples.reservation("bo", NOON)).map(Problem::code))
                .contains(ProblemCode.ALREADY_SEATED);
    }

    @Test
    void aSeatThatTheLedgerLeavesUnansweredIsFreedAfterThirtySeconds() {
        openFor(2);
        Reservation bo = sits("bo");
        assertThat(table.dueAt()).contains(NOON.plusSeconds(30));
        assertThat(when(decider -> decider.passTime(NOON.plusMillis(29_999))).events())
                .isEmpty();

        Effects effects = when(decider -> decider.passTime(NOON.plusSeconds(30)));
        assertThat(effects.events()).containsExactly(new HoldUnwanted(table.id(), bo.hold()));
        assertThat(effects.abandoned()).containsExactly(bo.call());

        when(decider -> decider.hear(HoldAnswer.placed(table.id(), bo.hold())));
        assertThat(table.seated()).extracting(Reservation::player).containsExactly("ana");
    }

    @Test
    void anExpiredTableTakesNobodyEvenBeforeItIsCancelled() {
        openFor(2);

        Optional<Problem> refusal = new TableDecider(table)
                .sit(examples.reservation("bo", table.plan().expiresAt()));

        assertThat(refusal).contains(ProblemCode.TABLE_NOT_OPEN.because("the table has expired"));
    }

    @Test
    void aTableStaysOpenWhenItsLastPlayerLeaves() {
        openFor(2);
        UUID hold = holdOf("ana");

        assertThat(when(decider -> decider.leave("ana")).events()).containsExactly(new HoldUnwanted(table.id(), hold));
        assertThat(table.phase()).isEqualTo(Table.Phase.OPEN);
        assertThat(table.seats()).isEmpty();
    }

    @Test
    void theInviteesAreToldOnceTheTableHasOpened() {
        assertThat(Examples.events(found(examples.plan(3, 0, "ana", List.of("ana", "bo", "cy"))), Invited.class))
                .isEmpty();

        assertThat(pays("ana").events()).containsExactly(new Invited(table.id(), List.of("bo", "cy")));
        sits("bo");
        assertThat(pays("bo").events()).isEmpty();
    }

    @Test
    void decliningFreesASeatAndCancelsOnlyATableThatCannotFill() {
        found(examples.plan(4, 1, "ana", List.of("bo", "cy", "di")));
        pays("ana");
        pays("house:1");
        UUID bosHold = sits("bo").hold();

        assertThat(declines("bo").events()).containsExactly(new HoldUnwanted(table.id(), bosHold));
        assertThat(declines("bo").events()).isEmpty();
        assertThat(table.phase()).isEqualTo(Table.Phase.OPEN);

        assertThat(Examples.events(declines("cy"), HoldUnwanted.class)).hasSize(2);
        assertThat(table.phase()).isEqualTo(Table.Phase.CANCELLED);
        assertThat(table.declined()).containsExactly("bo", "cy");
    }

    @Test
    void whoeverDeclinedMayStillSitDown() {
        found(examples.plan(2, 0, "ana", List.of("bo", "cy")));
        pays("ana");
        declines("bo");

        sits("bo");

        assertThat(table.declined()).isEmpty();
        assertThat(new TableDecider(table).decline("ana").map(Problem::code)).contains(ProblemCode.NOT_FOUND);
    }

    private Effects declines(String player) {
        return when(decider -> assertThat(decider.decline(player)).isEmpty());
    }

    private Effects found(TablePlan plan) {
        TableDecider decider = TableDecider.found(plan, foundingCall, Hash.of("ana"), NOON, examples::newId);
        table = decider.table();
        return decider.effects();
    }

    private void openFor(int size) {
        found(examples.plan(size, 0, "ana", null));
        pays("ana");
    }

    private Reservation sits(String player) {
        Reservation reservation = examples.reservation(player, NOON);
        when(decider -> assertThat(decider.sit(reservation)).isEmpty());
        return reservation;
    }

    private Effects pays(String player) {
        return when(decider -> decider.hear(HoldAnswer.placed(table.id(), holdOf(player))));
    }

    private Effects cannotPay(String player) {
        return when(decider -> decider.hear(Examples.refused(table.id(), holdOf(player), "3 are available")));
    }

    private UUID holdOf(String player) {
        return table.seats().stream()
                .filter(seat -> seat.player().equals(player))
                .findFirst()
                .orElseThrow()
                .reservation()
                .hold();
    }

    private Effects when(Consumer<TableDecider> decision) {
        TableDecider decider = new TableDecider(table);
        decision.accept(decider);
        table = decider.table();
        return decider.effects();
    }
}
