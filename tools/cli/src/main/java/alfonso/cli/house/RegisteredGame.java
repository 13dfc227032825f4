package alfonso.cli.house;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import alfonso.gamelog.register.MerkleTree;
import alfonso.gamelog.register.RegisterEntry;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the register says of one game, and what its log has shown. An audit holds one for every game, so it is small. */
final class RegisteredGame {
    /** What an open game is taken to weigh in a download. */
    private static final int EVENTS_OF_AN_OPEN_GAME = 1000;

    private final UUID id;
    private final long openedAtMillis;
    private final byte[] firstHash;
    private byte @Nullable [] closingLeaf;
    private long closingPosition = -1;
    private long events = EVENTS_OF_AN_OPEN_GAME;
    private boolean seen;
    private @Nullable NotaryUse notaryUse;

    RegisteredGame(RegisterEntry opening) {
        id = opening.game();
        openedAtMillis = opening.at().toEpochMilli();
        firstHash = Hex.bytes(opening.hash().hex());
    }

    void close(RegisterEntry closing, long position) {
        closingLeaf = leafOf(closing);
        closingPosition = position;
        events = requireNonNull(closing.seq());
    }

    /** {@code shown} is null for a log that is at fault. */
    void see(@Nullable NotaryUse shown) {
        seen = true;
        notaryUse = shown;
    }

    UUID id() {
        return id;
    }

    Instant openedAt() {
        return Instant.ofEpochMilli(openedAtMillis);
    }

    boolean beginsWith(Hash first) {
        return Arrays.equals(firstHash, Hex.bytes(first.hex()));
    }

    boolean isClosed() {
        return closingLeaf != null;
    }

    long closingPosition() {
        return closingPosition;
    }

    long events() {
        return events;
    }

    boolean isSeen() {
        return seen;
    }

    Optional<NotaryUse> notaryUse() {
        return Optional.ofNullable(notaryUse);
    }

    /** A log that has gone on since the checkpoint is no fault. */
    Optional<Finding> faultOf(LogSummary log) {
        Optional<String> difference = Optional.empty();
        if (log.opening() != null
                && !(beginsWith(log.opening().hash()) && log.opening().at().equals(openedAt()))) {
            difference = Optional.of("its log does not begin as the register says");
        } else if (isClosed()
                && log.isSound()
                && (log.closing() == null || !Arrays.equals(closingLeaf, leafOf(log.closing())))) {
            difference = Optional.of("its log does not end as the register says");
        }
        return difference
                .map(problem -> new Finding(Finding.Kind.ALTERED, id, problem))
                .or(() -> log.fault(id));
    }

    private static byte[] leafOf(RegisterEntry entry) {
        return Hex.bytes(MerkleTree.leaf(entry.bytes()).hex());
    }
}
