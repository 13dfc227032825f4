package alfonso.lobby.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.SeatEntry;
import alfonso.messages.LobbyEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** A plain model of the ledger and the waiting callers. It fails as soon as the lobby breaks a promise to either. */
final class World {

    private enum Fate {
        HELD,
        REFUSED,
        FREED,
        IN_A_GAME
    }

    private final Random random;
    private final Map<UUID, Fate> holds = new HashMap<>();
    private final List<HoldAnswer> answers = new ArrayList<>();
    private final Set<UUID> heard = new HashSet<>();
    private final Set<UUID> waitingCalls = new HashSet<>();

    World(Random random) {
        this.random = random;
    }

    void expectAnswerTo(UUID call) {
        waitingCalls.add(call);
    }

    void take(Effects effects) {
        effects.events().forEach(this::take);
        Stream.of(
                        effects.grants().stream().map(Effects.Grant::call).toList(),
                        effects.refusals().keySet(),
                        effects.abandoned())
                .flatMap(Collection::stream)
                .forEach(call -> assertThat(waitingCalls.remove(call))
                        .as("one answer to a call")
                        .isTrue());
    }

    /** One of the ledger's latest answers, in any order and any number of times. */
    Optional<HoldAnswer> someAnswer() {
        if (answers.isEmpty()) {
            return Optional.empty();
        }
        HoldAnswer answer = answers.get(answers.size() - 1 - random.nextInt(Math.min(answers.size(), 5)));
        heard.add(answer.hold());
        return Optional.of(answer);
    }

    boolean sawAGame() {
        return holds.containsValue(Fate.IN_A_GAME);
    }

    void assertNothingIsLeft() {
        assertThat(holds).doesNotContainValue(Fate.HELD);
        assertThat(waitingCalls).isEmpty();
    }

    private void take(LobbyEvent event) {
        if (event instanceof LobbyEvent.HoldWanted wanted) {
            boolean pays = random.nextInt(5) > 0;
            assertThat(holds.put(wanted.hold(), pays ? Fate.HELD : Fate.REFUSED))
                    .as("a new hold")
                    .isNull();
            answers.add(
                    pays
                            ? HoldAnswer.placed(wanted.subject(), wanted.hold())
                            : Examples.refused(wanted.subject(), wanted.hold(), "too little"));
        } else if (event instanceof LobbyEvent.HoldUnwanted unwanted) {
            assertThat(holds.put(unwanted.hold(), Fate.FREED)).isIn(Fate.HELD, Fate.REFUSED);
        } else if (event instanceof LobbyEvent.TableFilled filled) {
            assertThat(filled.game().seats()).anyMatch(seat -> !seat.isBot());
            for (SeatEntry seat : filled.game().seats()) {
                assertThat(heard).contains(seat.hold());
                assertThat(holds.put(seat.hold(), Fate.IN_A_GAME)).isEqualTo(Fate.HELD);
            }
        }
    }
}
