package alfonso.gateway.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CommandBatcherTest {
    private final List<Runnable> timers = new ArrayList<>();
    private final List<String> sent = new ArrayList<>();
    private final CommandBatcher batcher = new CommandBatcher((delay, work) -> timers.add(work));

    @Test
    void aQuietGatewayHoldsNothingBack() {
        IntStream.range(0, CommandBatcher.FEW).forEach(number -> send("command"));

        assertThat(sent).hasSize(CommandBatcher.FEW);
        assertThat(timers).isEmpty();
    }

    @Test
    void commandsGatherBehindABusyRoadAndLeaveInOrderOnceItClears() {
        fillTheRoad();
        send("first", "second");
        assertThat(sent).isEmpty();

        batcher.answered();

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
        batcher.sendBehindAll(() -> sent.add("tick"));
        send("second");

        timers.get(0).run();

        assertThat(sent).containsExactly("first", "tick");
    }

    @Test
    void aCallThatEndsWhileItIsHeldLeavesTheCountRight() {
        fillTheRoad();
        send("abandoned");
        IntStream.rangeClosed(0, CommandBatcher.FEW).forEach(number -> batcher.answered());
        assertThat(sent).containsExactly("abandoned");

        fillTheRoad();
        send("held");

        assertThat(sent).containsExactly("abandoned");
    }

    private void fillTheRoad() {
        IntStream.range(0, CommandBatcher.FEW).forEach(number -> batcher.send(() -> {}));
    }

    private void send(String... commands) {
        List.of(commands).forEach(command -> batcher.send(() -> sent.add(command)));
    }
}
