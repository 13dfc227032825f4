package alfonso.gateway.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConvoyTest {
    private final List<Runnable> timers = new ArrayList<>();
    private final List<String> sent = new ArrayList<>();
    private final Convoy convoy = new Convoy((delay, work) -> timers.add(work));

    @Test
    void aQuietGatewayHoldsNothingBack() {
        IntStream.range(0, Convoy.FEW).forEach(number -> send("command"));

        assertThat(sent).hasSize(Convoy.FEW);
        assertThat(timers).isEmpty();
    }

    @Test
    void commandsGatherBehindABusyRoadAndLeaveInOrderOnceItClears() {
        fillTheRoad();
        send("first", "second");
        assertThat(sent).isEmpty();

        convoy.answered();

        assertThat(sent).containsExactly("first", "second");
    }

    @Test
    void answersThatNeverComeHoldNobodyPastTheTimer() {
        fillTheRoad();
        send("first", "second");

        assertThat(timers).hasSize(1);
        timers.get(0).run();

        assertThat(sent).containsExactly("first", "second");
    }

    @Test
    void theTimerOfAGroupThatHasLeftSendsNothing() {
        fillTheRoad();
        send("first");
        convoy.sendBehindAll(() -> sent.add("tick"));
        send("second");

        timers.get(0).run();

        assertThat(sent).containsExactly("first", "tick");
    }

    @Test
    void aCallThatEndsWhileItIsHeldLeavesTheCountRight() {
        fillTheRoad();
        send("abandoned");
        IntStream.rangeClosed(0, Convoy.FEW).forEach(number -> convoy.answered());
        assertThat(sent).containsExactly("abandoned");

        fillTheRoad();
        send("held");

        assertThat(sent).containsExactly("abandoned");
    }

    private void fillTheRoad() {
        IntStream.range(0, Convoy.FEW).forEach(number -> convoy.send(() -> {}));
    }

    private void send(String... commands) {
        List.of(commands).forEach(command -> convoy.send(() -> sent.add(command)));
    }
}
