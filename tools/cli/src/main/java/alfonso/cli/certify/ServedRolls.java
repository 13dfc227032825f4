package alfonso.cli.certify;

import alfonso.cli.input.HashChain;
import alfonso.cli.input.HashChainStore;
import alfonso.cli.input.InputLog;
import alfonso.cli.terminal.Terminal;
import alfonso.cli.terminal.Words;
import alfonso.gamelog.audit.FaultException;
import alfonso.gamelog.audit.Replay;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.json.UnreadableException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;

/** The rolls in game logs, by kind of die. */
final class ServedRolls {
    private final Map<Integer, Battery> batteries = new TreeMap<>();
    private final Map<UUID, Counted> games = new HashMap<>();
    private final Set<String> schemes = new TreeSet<>();
    private final HashChainStore chains;
    private final PrintWriter notes;

    /** The longest log of a game so far. */
    private record Counted(String name, HashChainStore.Key chain) {}

    ServedRolls(HashChainStore chains, PrintWriter notes) {
        this.chains = chains;
        this.notes = notes;
    }

    /** A log at fault ends the run: leaving it out would let whoever supplies the logs choose the rolls. */
    void read(InputLog log) throws IOException {
        try (log;
                Replay replay = Replay.of(log)) {
            count(log.name(), replay);
        } catch (FaultException fault) {
            throw new IOException(
                    "%s: invalid at event %d: %s".formatted(log.name(), fault.position(), fault.problem()), fault);
        } catch (IOException e) {
            throw new IOException(log.name() + ": " + UnreadableException.describe(e), e);
        }
    }

    /** A copy of a game is replayed too, and adds only the rolls that come after those already counted. */
    private void count(String name, Replay replay) throws IOException, FaultException {
        Event first = replay.next().referee().lastEvent();
        Counted earlier = games.get(first.game());
        HashChain known = earlier == null ? new HashChain() : chains.get(earlier.chain());
        HashChain chain = new HashChain();
        chain.add(first);
        while (chain.length() < replay.length()) {
            Event event = replay.next().referee().lastEvent();
            chain.add(event);
            if (event.data() instanceof DiceCommitted committed) {
                schemes.add(committed.scheme());
            }
            if (event.seq() > known.length() && event.data() instanceof DiceRolled roll) {
                see(roll);
            }
        }
        if (earlier != null && chain.contradicts(known)) {
            throw new UnreadableException("invalid at event %d: %s"
                    .formatted(chain.shared(known) + 1, HashChain.contradiction(earlier.name())));
        }
        if (chain.length() > known.length()) {
            games.put(first.game(), new Counted(name, chains.put(chain)));
        } else {
            notes.println(Terminal.text("Passed over " + name + ": game " + first.game() + " is already counted"));
        }
    }

    CertificationReport report() {
        String description = "the rolls served in the logs of " + Words.count(games.size(), "game");
        return CertificationReport.of(
                new CertificationReport.Source(
                        schemes.isEmpty() ? Dice.SCHEME : String.join(", ", schemes), games.size(), null, description),
                batteries.values().stream().map(Battery::result).toList());
    }

    private void see(DiceRolled roll) {
        Map<Integer, List<Integer>> byKind = new HashMap<>();
        for (int die = 0; die < roll.sides().size(); die++) {
            byKind.computeIfAbsent(roll.sides().get(die), sides -> new ArrayList<>())
                    .add(roll.values().get(die));
        }
        byKind.forEach((sides, values) ->
                batteries.computeIfAbsent(sides, Battery::new).see(values));
    }
}
