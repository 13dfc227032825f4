package alfonso.system.upgrade;

import java.util.List;
import java.util.stream.Stream;

/** The ids of a fixture's registered players. Each pair keeps to one kind of game, so that a test can tell them apart. */
final class FixturePlayers {
    static final List<String> EUR_ONLY = List.of("ana", "bruno");
    static final List<String> PUBLIC = List.of("carla", "diego");
    static final List<String> PRIVATE_ONLY = List.of("elena", "fermin");
    static final String SUSPENDED = "gil";

    /** Has sat at no table. */
    static final String BYSTANDER = "hugo";

    /** Takes no other part, so a test may revoke her token. */
    static final String REVOCABLE = "ines";

    static final List<String> ALL = Stream.of(EUR_ONLY, PUBLIC, PRIVATE_ONLY, List.of(SUSPENDED, BYSTANDER, REVOCABLE))
            .flatMap(List::stream)
            .toList();

    private FixturePlayers() {}
}
