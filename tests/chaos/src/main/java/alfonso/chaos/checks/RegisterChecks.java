package alfonso.chaos.checks;

import alfonso.chaos.history.RegisterState;
import alfonso.chaos.history.RunHistory;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.CompactTree;
import alfonso.gamelog.register.RegisterEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The register's promises. Each method lists the breaches of one. */
final class RegisterChecks {
    private RegisterChecks() {}

    static Stream<String> checkpoints(RunHistory history) {
        RegisterState register = history.finalState().register();
        var tree = new CompactTree();
        List<Hash> roots = new ArrayList<>(List.of(tree.root()));
        for (RegisterEntry entry : register.entries()) {
            tree.add(entry.bytes());
            roots.add(tree.root());
        }
        long origins =
                register.served().stream().map(Checkpoint::origin).distinct().count();
        return Stream.concat(
                origins == 1 ? Stream.empty() : Stream.of("checkpoints were served under " + origins + " origins"),
                register.served().stream()
                        .filter(served -> served.size() >= roots.size()
                                || !roots.get((int) served.size()).equals(served.root()))
                        .map(served -> "the register does not begin with the %d entries of a checkpoint that was served"
                                .formatted(served.size())));
    }

    static Stream<String> house(RunHistory history) {
        RegisterState register = history.finalState().register();
        Map<UUID, Long> entries =
                register.entries().stream().collect(Collectors.groupingBy(RegisterEntry::game, Collectors.counting()));
        return Stream.concat(
                history.finalState().logs().keySet().stream()
                        .filter(game -> entries.getOrDefault(game, 0L) != 2)
                        .map(game -> "game %s has %d entries".formatted(game, entries.getOrDefault(game, 0L))),
                register.audited().exitCode() == 0
                        ? Stream.empty()
                        : Stream.of(register.audited().output()));
    }
}
