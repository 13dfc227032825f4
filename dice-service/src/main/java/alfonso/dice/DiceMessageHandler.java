package alfonso.dice;

import static java.util.Objects.requireNonNull;

import alfonso.dice.notary.NotaryClient;
import alfonso.dice.rolls.DiceStateStore;
import alfonso.dice.rolls.domain.DiceDecider;
import alfonso.dice.rolls.domain.DiceState;
import alfonso.dice.rolls.domain.DraftAnswer;
import alfonso.dice.statistics.FaceCounts;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.messages.DiceEvent;
import alfonso.messages.GameReminder;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Stores that an answer was given in the transaction that sends it, so that no event gets two different ones. */
@Singleton
final class DiceMessageHandler implements MessageHandler {

    private static final Logger LOG = Logger.getLogger(DiceMessageHandler.class);

    /** Well short of the time after which a void no longer waits for a roll. A game that still waits sends a new reminder. */
    private static final Duration REQUEST_LASTS = Duration.ofSeconds(10);

    /** An answer to give, whether nobody has had it yet, and whether its game is known to have waited for it a moment ago. */
    private record Due(DraftAnswer answer, boolean isNew, boolean isFresh) {
        Due and(Due other) {
            return new Due(answer, isNew || other.isNew, isFresh || other.isFresh);
        }

        DraftAnswer draft() {
            return isFresh ? answer : answer.withNoNewShare();
        }
    }

    private final DiceDecider decider;
    private final DiceStateStore states;
    private final NotaryClient notary;

    DiceMessageHandler(DiceDecider decider, DiceStateStore states, NotaryClient notary) {
        this.decider = decider;
        this.states = states;
        this.notary = notary;
    }

    @Override
    public boolean wants(MessageType type) {
        return DiceDecider.FOLLOWS.contains(type.name()) || type.form() == GameReminder.class;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        Map<UUID, DiceState> byGame = states.lock(batch.stream()
                .map(received -> received.message().key())
                .distinct()
                .toList());
        // By the hash of the event that asks, since a batch may hold a request and reminders of it.
        Map<Hash, Due> due = new LinkedHashMap<>();
        Instant freshSince = transaction.now().minus(REQUEST_LASTS);
        Consumer<Due> add = each -> due.merge(each.answer().asked().hash(), each, Due::and);
        Received.only(Logged.class, batch)
                .forEach(logged -> follow(logged.event(), byGame)
                        .ifPresent(draft -> add.accept(
                                new Due(draft, true, logged.event().at().isAfter(freshSince)))));
        for (GameReminder reminder : Received.only(GameReminder.class, batch)) {
            if (reminder.awaited().stream().anyMatch(DiceDecider.ANSWERS::contains)) {
                boolean isFresh = reminder.at() != null && reminder.at().isAfter(freshSince);
                Event question = reminder.events().get(reminder.events().size() - 1);
                Optional.ofNullable(byGame.get(reminder.game()))
                        .ifPresent(state -> decider.repeat(state, question)
                                .ifPresent(draft -> add.accept(new Due(draft, state.unserved(), isFresh))));
                reminder.events()
                        .forEach(event ->
                                follow(event, byGame).ifPresent(draft -> add.accept(new Due(draft, true, isFresh))));
            }
        }
        due.values()
                .removeIf(each -> each.draft()
                        .isOvertaken(
                                requireNonNull(byGame.get(each.draft().asked().game()))));
        answer(due.values(), byGame, transaction);
        transaction.writeLast(DiceStateStore.saving(byGame));
    }

    private void answer(Collection<Due> due, Map<UUID, DiceState> byGame, Transaction transaction) {
        Map<NotaryQuestion, NotaryAnswer> fromNotary = notary.ask(due.stream()
                .flatMap(each -> Stream.ofNullable(each.draft().question()))
                .toList());
        List<DiceRolled> served = new ArrayList<>();
        for (Due each : due) {
            Optional<DiceEvent> answer = each.draft().complete(fromNotary);
            answer.ifPresent(transaction::publish);
            Event asked = each.draft().asked();
            if (each.isNew() && asked.data() instanceof DiceRequested) {
                answer.ifPresent(roll -> served.add((DiceRolled) roll.data()));
                byGame.computeIfPresent(asked.game(), (game, state) -> state.withLastRoll(answer.isPresent()));
            }
        }
        transaction.writeLast(FaceCounts.counting(served));
    }

    /** An event that cannot be answered is not parked. If its game still waits, a reminder brings it again. */
    private Optional<DraftAnswer> follow(Event event, Map<UUID, DiceState> byGame) {
        return decider.follow(byGame.get(event.game()), event)
                .fold(
                        reply -> {
                            byGame.put(event.game(), reply.state());
                            return reply.answer();
                        },
                        why -> {
                            LogContext.about(
                                    event.game(),
                                    () -> LOG.warnf(
                                            "No answer to event %d of game %s: %s", event.seq(), event.game(), why));
                            return Optional.empty();
                        });
    }
}
