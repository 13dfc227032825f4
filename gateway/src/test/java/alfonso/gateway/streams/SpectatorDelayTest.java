package alfonso.gateway.streams;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.LogSlice;
import alfonso.messages.json.RawJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpectatorDelayTest {

    private static final RawJson GAME =
            RawJson.of(Map.of("seq", 1, "seats", List.of(Map.of("player", "ana", "stakes", 1))));

    private final List<Runnable> timers = new ArrayList<>();
    private final List<LogSlice> heard = new ArrayList<>();

    @Test
    void aPlayerInACrowdAndASpectatorAmongFewHearAtOnce() {
        of("ana").hear(event(5), 1000);
        of("bo").hear(event(6), SpectatorDelay.FEW);

        assertThat(heard).containsExactly(event(5), event(6));
    }

    @Test
    void aSpectatorInACrowdHearsLaterOfAllThatCameMeanwhile() {
        SpectatorDelay delay = of("bo");
        delay.hear(event(5), 1000);
        delay.hear(event(6), 1000);
        delay.hear(event(5), 1000);
        delay.hear(event(7), 2);
        assertThat(heard).isEmpty();

        timers.forEach(Runnable::run);

        assertThat(heard)
                .containsExactly(new LogSlice(4, List.of(RawJson.of(5), RawJson.of(6), RawJson.of(7)), 7, false, GAME));
    }

    @Test
    void aGapIsLeftForTheReaderToNotice() {
        SpectatorDelay delay = of(null);
        delay.hear(event(5), 1000);
        delay.hear(event(7), 1000);

        timers.forEach(Runnable::run);

        assertThat(heard).containsExactly(event(7));
    }

    private SpectatorDelay of(String player) {
        return new SpectatorDelay(player, (work, millis) -> timers.add(work), heard::add);
    }

    private static LogSlice event(int seq) {
        return new LogSlice(seq - 1, List.of(RawJson.of(seq)), seq, false, GAME);
    }
}
