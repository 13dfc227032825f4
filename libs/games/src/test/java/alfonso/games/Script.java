package alfonso.games;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.games.catalogue.Catalogue;
import java.util.List;
import java.util.Map;

/** Drives a game through its public interface, one input at a time. */
public record Script(GameState state, List<Payment> payments) {

    public static Script start(String id, Map<String, ?> options) {
        Rules rules = Catalogue.find(id).orElseThrow();
        return from(
                Setup.of(rules, rules.seats().usual(), options).orElseThrow().start());
    }

    public static Script from(GameState state) {
        return new Script(state, List.of());
    }

    public Script roll(Integer... values) {
        assertThat(state.awaiting()).isInstanceOf(Awaiting.Roll.class);
        return after(state.roll(List.of(values)));
    }

    /** The awaited seat's {@code roll}, and then its dice. */
    public Script cast(Integer... values) {
        return play(Actions.ROLL).roll(values);
    }

    /** Each of the actions, which spaces separate, by the seat whose turn it is. */
    public Script play(String actions) {
        Script script = this;
        for (String action : actions.split(" ")) {
            script = script.act(script.turn().seat(), action);
        }
        return script;
    }

    public Script act(int seat, String action) {
        return after(state.act(seat, action).orElseThrow());
    }

    public Illegal refusal(int seat, String action) {
        return state.act(seat, action)
                .fold(
                        step -> {
                            throw new AssertionError(action + " was allowed");
                        },
                        illegal -> illegal);
    }

    public String whyNot(String action) {
        return refusal(turn().seat(), action).why();
    }

    public Awaiting.Action turn() {
        return (Awaiting.Action) state.awaiting();
    }

    public void assertEnded(String reason, Integer... winners) {
        assertThat(state.awaiting()).isEqualTo(new Awaiting.Nothing(reason, List.of(winners)));
    }

    public String drawing() {
        List<String> names = List.of("ana", "ben", "cid", "dan", "eva", "fay", "gil", "hal");
        return state.view().draw(names.subList(0, state.stakes().size())) + "\n";
    }

    private static Script after(Step step) {
        return new Script(step.state(), step.payments());
    }
}
