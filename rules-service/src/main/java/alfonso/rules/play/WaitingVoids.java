package alfonso.rules.play;

import alfonso.gamelog.referee.Referee;
import alfonso.messages.GameCommand;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.domain.LiveGame;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/**
 * Voids that wait for a roll. Once a notary has given its share, a log that ends without that roll looks as if the operator had
 * seen it and cancelled. A void waits no longer than its caller does, so a crash that forgets it costs only a retry.
 */
@Singleton
public final class WaitingVoids {
    /** A roll that has not come by then may never, and the money must not wait for it. */
    private static final Duration LONGEST_WAIT_FOR_A_ROLL = Duration.ofSeconds(30);

    private final Cache<UUID, GameCommand.VoidGame> byGame = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    /** Tells whether the command is a void that has to wait, and if so keeps it. */
    public boolean holdBack(GameCommand command, LockedGames games, Instant now) {
        if (command instanceof GameCommand.VoidGame voiding
                && !games.isClosed(command.game())
                && games.find(command.game())
                        .map(LiveGame::referee)
                        .filter(referee -> awaitsShare(referee, now))
                        .isPresent()) {
            byGame.put(command.game(), voiding);
            return true;
        }
        return false;
    }

    public Optional<GameCommand.VoidGame> of(UUID game, Instant now) {
        return Optional.ofNullable(byGame.getIfPresent(game))
                .filter(voiding -> voiding.expiresAt() == null || now.isBefore(voiding.expiresAt()));
    }

    private static boolean awaitsShare(Referee referee, Instant now) {
        return referee.hasNotary()
                && referee.awaitsRoll()
                && now.isBefore(referee.lastEvent().at().plus(LONGEST_WAIT_FOR_A_ROLL));
    }
}
