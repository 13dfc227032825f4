package alfonso.messages;

import alfonso.gamelog.crypto.Seed;
import alfonso.messages.access.IdempotencyClaim;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a caller, already authenticated by the gateway, asks of a game. */
public sealed interface GameCommand extends Message {

    UUID game();

    IdempotencyClaim claim();

    /** The operator's has none. */
    default @Nullable String player() {
        return null;
    }

    /** When its caller stopped waiting, for a command that could otherwise take effect in a position nobody meant. */
    default @Nullable Instant expiresAt() {
        return null;
    }

    @Override
    default UUID key() {
        return game();
    }

    /** With {@code seq}, only if nothing but offers of a draw has followed that event. */
    record Act(
            UUID game,
            IdempotencyClaim claim,
            String player,
            String action,
            @Nullable Long seq,
            @Nullable Instant expiresAt)
            implements GameCommand {}

    record RevealSeed(UUID game, IdempotencyClaim claim, String player, Seed seed) implements GameCommand {}

    /** @param staff who asks, as the activity has it. Absent from 5f04c39, where only the operator could */
    record VoidGame(
            UUID game,
            IdempotencyClaim claim,
            String note,
            @Nullable String staff,
            @Nullable Instant expiresAt) implements GameCommand {}
}
