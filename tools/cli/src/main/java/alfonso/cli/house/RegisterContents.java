package alfonso.cli.house;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.RegisterEntry;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** The games of a saved register, once its entries are proved to be those of its checkpoint. */
final class RegisterContents {
    /** The most that {@code GET /v1/logs} takes. */
    private static final int GAMES_A_BATCH = 100;

    private static final int EVENTS_A_BATCH = 50_000;

    private final Map<UUID, RegisteredGame> games = new LinkedHashMap<>();
    private final Map<String, Long> closedByReason = new TreeMap<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Long, Hash> roots;

    private final Set<Long> otherSizes;
    private final Map<Long, Instant> times = new HashMap<>();

    /** @param otherSizes those at which {@link #rootAt} is wanted */
    RegisterContents(HouseFolder folder, Checkpoint checkpoint, Set<Long> otherSizes)
            throws IOException, Finding.Fatal {

        this.otherSizes = otherSizes;
        EntryTiles tiles = folder::entries;
        roots = tiles.walk(checkpoint.size(), otherSizes, this::take);
        if (!checkpoint.root().equals(roots.get(checkpoint.size()))) {
            throw new Finding.Fatal(
                    Finding.Kind.REGISTER, "the entries in " + folder.path() + " are not those of its checkpoint");
        }
    }

    /** In the order in which they opened. */
    Collection<RegisteredGame> games() {
        return games.values();
    }

    Optional<RegisteredGame> find(UUID game) {
        return Optional.ofNullable(games.get(game));
    }

    Map<String, Long> closedByReason() {
        return closedByReason;
    }

    List<Finding> findings() {
        return findings;
    }

    /** Empty for a size that it has not reached. */
    Optional<Hash> rootAt(long size) {
        return Optional.ofNullable(roots.get(size));
    }

    /** That of the entry which follows one of the other sizes, or of the first. */
    Optional<Instant> timeOf(long position) {
        return Optional.ofNullable(times.get(position));
    }

    /** As many to a download as one call takes, or fewer where their logs are long. */
    static List<List<RegisteredGame>> inBatches(Stream<RegisteredGame> wanted) {
        List<List<RegisteredGame>> batches = new ArrayList<>();
        long events = 0;
        for (RegisteredGame game : wanted.toList()) {
            if (batches.isEmpty()
                    || batches.get(batches.size() - 1).size() == GAMES_A_BATCH
                    || events >= EVENTS_A_BATCH) {
                batches.add(new ArrayList<>());
                events = 0;
            }
            batches.get(batches.size() - 1).add(game);
            events += game.events();
        }
        return batches;
    }

    private void take(long position, byte[] bytes) {
        try {
            take(position, RegisterEntry.parse(bytes));
        } catch (IllegalArgumentException malformed) {
            findings.add(new Finding(
                    Finding.Kind.REGISTER,
                    null,
                    "entry %d is malformed: %s".formatted(position, malformed.getMessage())));
        }
    }

    private void take(long position, RegisterEntry entry) {
        if (position == 0 || otherSizes.contains(position)) {
            times.put(position, entry.at());
        }
        RegisteredGame game = games.get(entry.game());
        if (game == null && !entry.closes()) {
            games.put(entry.game(), new RegisteredGame(entry));
        } else if (game != null && entry.closes() && !game.isClosed()) {
            game.close(entry, position);
            closedByReason.merge(requireNonNull(entry.reason()), 1L, Long::sum);
        } else {
            String deed = game == null
                    ? "closes it before it has opened"
                    : (entry.closes() ? "closes" : "opens") + " it a second time";
            findings.add(new Finding(Finding.Kind.REGISTER, entry.game(), "entry " + position + " " + deed));
        }
    }
}
