package alfonso.platform.store.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.messages.Envelope;
import alfonso.messages.GameCommand;
import alfonso.messages.Topic;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.platform.store.fixtures.Broker;
import alfonso.platform.store.fixtures.Effects;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Transaction;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RecoveryTest {

    /** Takes each message of the topic for one that was lost, so the effects show what was read. */
    @Singleton
    static final class RecordingRestorer implements Restorer {

        private final Effects effects;
        private volatile boolean failing;

        RecordingRestorer(Effects effects) {
            this.effects = effects;
        }

        @Override
        public Topic topic() {
            return Topic.GAME_COMMANDS;
        }

        @Override
        public int restore(List<Received> batch, Transaction transaction) {
            Received.only(GameCommand.class, batch)
                    .forEach(lost -> effects.add(lost.game(), lost.claim().id()));
            return batch.size();
        }

        @Override
        public void finish(Transaction transaction) {
            if (failing) {
                throw new IllegalStateException("the restore failed");
            }
        }
    }

    private final UUID key = UUID.randomUUID();

    @Inject
    Recovery recovery;

    @Inject
    RecordingRestorer restorer;

    @Inject
    Effects effects;

    @Inject
    Broker broker;

    @Test
    void aStartReadsWhatFollowedTheLastCheckpointAndPassesOverJunk() {
        send();
        recovery.checkpoint();
        UUID first = send();
        broker.send(new Envelope(Topic.GAME_COMMANDS.id(), key.toString(), "command.void", "no JSON"));
        UUID second = send();

        recovery.catchUp(new StartupEvent());
        recovery.catchUp(new StartupEvent());

        assertThat(effects.of(key)).containsExactly(first, second);
    }

    @Test
    void aRestoreThatFailsKeepsNothingAndIsDoneAgain() {
        UUID lost = send();
        restorer.failing = true;
        assertThatThrownBy(() -> recovery.catchUp(new StartupEvent())).hasMessage("the restore failed");
        restorer.failing = false;
        assertThat(effects.of(key)).isEmpty();

        recovery.catchUp(new StartupEvent());

        assertThat(effects.of(key)).containsExactly(lost);
    }

    private UUID send() {
        IdempotencyClaim claim = IdempotencyClaim.unique();
        broker.send(new GameCommand.VoidGame(key, claim, "note", null));
        return claim.id();
    }
}
