package alfonso.games;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.games.catalogue.Catalogue;
import alfonso.games.common.Stakes;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** What must hold for every game in the catalogue, with any size and options, however it is played. */
class RandomGamesTest {

    private static final int MOST_INPUTS = 200_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Each try plays one game of each kind. */
    @Property(tries = 1000, seed = "1283", shrinking = ShrinkingMode.OFF)
    void everyGameEndsAndConservesStakes(@ForAll long seed) {
        Catalogue.all().forEach(rules -> play(rules, seed, state -> {}));
    }

    @Property(tries = 3, seed = "1616", shrinking = ShrinkingMode.OFF)
    void everyStateHasAViewThatSurvivesJson(@ForAll long seed) {
        SplittableRandom sample = new SplittableRandom(seed);
        Catalogue.all()
                .forEach(rules -> play(rules, seed, state -> {
                    if (state.awaiting() instanceof Awaiting.Nothing || sample.nextInt(10) == 0) {
                        View view = state.view();
                        assertThat(throughJson(view)).isEqualTo(view);
                        assertThat(view.draw(Collections.nCopies(state.stakes().size(), "100% ana")))
                                .isNotBlank();
                    }
                }));
    }

    @Property(tries = 200, seed = "965", shrinking = ShrinkingMode.OFF)
    void onlyAListedActionIsAcceptedAndNoTextThrows(@ForAll long seed, @ForAll("texts") List<String> texts) {
        for (Rules rules : Catalogue.all()) {
            SplittableRandom random = new SplittableRandom(seed);
            GameState state = anySetup(rules, random).start();
            for (int inputs = random.nextInt(40);
                    inputs > 0 && !(state.awaiting() instanceof Awaiting.Nothing);
                    inputs--) {
                state = anyStep(state, random).state();
            }
            int seat = random.nextInt(2);
            for (String text : texts) {
                boolean listed = state.awaiting() instanceof Awaiting.Action turn
                        && turn.seat() == seat
                        && turn.actions().contains(text);
                assertThat(state.act(seat, text) instanceof Result.Ok)
                        .as("%s in %s", text, rules.id())
                        .isEqualTo(listed);
            }
        }
    }

    @Provide
    Arbitrary<List<String>> texts() {
        Arbitrary<String> square = Combinators.combine(
                        Arbitraries.chars().range('a', 'n'),
                        Arbitraries.integers().between(0, 14))
                .as((file, rank) -> file + rank.toString());
        return Arbitraries.oneOf(
                        Arbitraries.strings(),
                        Arbitraries.strings().withChars("0123456789+-ae").ofMaxLength(14),
                        Combinators.combine(square, square).as(String::concat),
                        Combinators.combine(
                                        Arbitraries.integers().between(-1, 60),
                                        Arbitraries.integers().between(0, 9))
                                .as((point, die) -> point + "+" + die),
                        Arbitraries.just(Actions.ROLL))
                .list()
                .ofSize(40);
    }

    private static void play(Rules rules, long seed, Consumer<GameState> onEachState) {
        SplittableRandom random = new SplittableRandom(seed);
        Setup setup = anySetup(rules, random);
        GameState state = setup.start();
        List<Integer> byPayments = Stakes.each(setup.seats(), rules.buyInStakes());
        for (int inputs = 0; inputs < MOST_INPUTS && !(state.awaiting() instanceof Awaiting.Nothing); inputs++) {
            onEachState.accept(state);
            // A plain comparison first, since an assertion for each of millions of states is slow.
            if (!state.stakes().equals(byPayments) || Collections.min(byPayments) < 0) {
                assertThat(state.stakes()).as(rules.id()).isEqualTo(byPayments).allMatch(stakes -> stakes >= 0);
            }
            Step step = anyStep(state, random);
            for (Payment payment : step.payments()) {
                byPayments = Stakes.after(byPayments, payment);
            }
            state = step.state();
        }
        onEachState.accept(state);
        assertThat(state.awaiting()).as(rules.id()).isInstanceOf(Awaiting.Nothing.class);
        assertThat(((Awaiting.Nothing) state.awaiting()).winners()).isNotEmpty().isSorted();
        assertThat(state.stakes()).allMatch(stakes -> stakes >= 0);
        assertThat(state.stakes().stream().mapToInt(Integer::intValue).sum())
                .isEqualTo(setup.seats() * rules.buyInStakes());
    }

    private static Setup anySetup(Rules rules, SplittableRandom random) {
        Map<String, Object> options = new HashMap<>();
        for (Option option : rules.options()) {
            if (option instanceof Option.Choice choice) {
                options.put(
                        option.name(),
                        choice.values().get(random.nextInt(choice.values().size())));
            } else if (option instanceof Option.Range range && random.nextBoolean()) {
                options.put(option.name(), range.min() + random.nextInt(10));
            }
        }
        return Setup.of(rules, random.nextInt(rules.seats().min(), rules.seats().max() + 1), options)
                .orElseThrow();
    }

    private static Step anyStep(GameState state, SplittableRandom random) {
        if (state.awaiting() instanceof Awaiting.Action turn) {
            return state.act(turn.seat(), Playout.Strategy.RANDOM.choose(state, turn, random))
                    .orElseThrow();
        }
        return state.roll(((Awaiting.Roll) state.awaiting())
                .sides().stream().map(sides -> random.nextInt(sides) + 1).toList());
    }

    private static View throughJson(View view) {
        try {
            return JSON.readValue(JSON.writeValueAsString(view), view.getClass());
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }
}
