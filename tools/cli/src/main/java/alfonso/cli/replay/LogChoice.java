package alfonso.cli.replay;

import alfonso.cli.input.HashChain;
import alfonso.cli.input.InputLog;
import alfonso.gamelog.audit.FaultException;
import alfonso.gamelog.audit.Replay;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.json.UnreadableException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the one log to replay out of all that an argument holds. */
final class LogChoice implements Closeable {

    private static final int MOST_SHOWN = 10;

    private final @Nullable UUID wanted;
    private final Set<String> games = new LinkedHashSet<>();
    private final List<InputLog> copies = new ArrayList<>();

    LogChoice(@Nullable UUID wanted) {
        this.wanted = wanted;
    }

    /** A log that names no game is kept, since it may be the one that is wanted. */
    void offer(InputLog log) throws IOException {
        String game = log.game();
        if (game != null) {
            games.add(game);
        }
        if (game == null || (wanted == null ? games.size() == 1 : game.equals(wanted.toString()))) {
            copies.add(log);
        } else {
            log.close();
        }
    }

    /** The longest copy of the game, or else one that is at fault or unreadable, which the others must not hide. */
    InputLog choose(String argument) throws IOException {
        if (wanted == null && games.size() > 1) {
            throw new UnreadableException(
                    "%s holds %d games. Choose one with --game: %s".formatted(argument, games.size(), someGames()));
        }
        if (copies.isEmpty()) {
            throw new UnreadableException(
                    "%s holds no log of game %s, only of %s".formatted(argument, wanted, someGames()));
        }
        InputLog longest = copies.get(0);
        if (copies.size() == 1) {
            return longest;
        }
        HashChain known = new HashChain();
        for (InputLog copy : copies) {
            HashChain chain;
            try {
                chain = chainOf(copy);
            } catch (FaultException | IOException toldByItsReplay) {
                return copy;
            }
            if (chain.contradicts(known)) {
                Verdict verdict = new Verdict(
                        Verdict.Kind.INVALID, null, chain.shared(known) + 1L, HashChain.contradiction(longest.name()));
                throw new UnreadableException(copy.name() + ": " + verdict.describe());
            }
            if (chain.length() > known.length()) {
                longest = copy;
                known = chain;
            }
        }
        return longest;
    }

    private static HashChain chainOf(InputLog log) throws IOException, FaultException {
        HashChain chain = new HashChain();
        try (Replay replay = Replay.of(log)) {
            while (chain.length() < replay.length()) {
                chain.add(replay.next().referee().lastEvent());
            }
        }
        return chain;
    }

    private String someGames() {
        return games.stream().limit(MOST_SHOWN).collect(Collectors.joining(", "))
                + (games.size() > MOST_SHOWN ? " and others, which audit --json lists" : "");
    }

    @Override
    public void close() throws IOException {
        for (InputLog copy : copies) {
            copy.close();
        }
    }
}
