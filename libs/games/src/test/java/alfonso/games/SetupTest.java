package alfonso.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.games.catalogue.Catalogue;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SetupTest {

    @Test
    void anUnknownGameIsRefusedWithTheKnownOnes() {
        assertThat(Catalogue.find("poker"))
                .asString()
                .contains("rules \"poker\" is unknown; the games are: escaques, astronomical-tables, grant-acedrex, ");
    }

    @Test
    void newTablesGetTheLatestVersionAndEveryOlderOneIsKept() {
        assertThat(Catalogue.all())
                .extracting(Rules::id, Rules::version)
                .contains(tuple("azar", 1), tuple("grant-acedrex", 2), tuple("welschschach", 2))
                .doesNotContain(tuple("grant-acedrex", 1), tuple("welschschach", 1));
        assertThat(Catalogue.find("welschschach", 1).orElseThrow().version()).isOne();
        assertThat(Catalogue.versionsOf("grant-acedrex")).containsExactly(1, 2);
        assertThat(Catalogue.find("azar", 2)).isEqualTo(Result.refused("azar has no rulesVersion 2"));
    }

    @Test
    void defaultsAreFilledIn() {
        assertThat(setup("grant-acedrex", 2, Map.of("dice", true))
                        .orElseThrow()
                        .options()
                        .values())
                .isEqualTo(Map.of("reading", "musser", "dice", true));
    }

    @Test
    void aRefusalListsWhatIsAllowed() {
        assertThat(setup("ludus-regularis", 9, Map.of()))
                .isEqualTo(Result.refused("ludus-regularis takes 2 to 8 seats, not 9"));
        assertThat(setup("azar", 2, Map.of("dice", 6)))
                .isEqualTo(Result.refused("azar has no option \"dice\"; its options are: sides"));
        assertThat(setup("azar", 2, Map.of("sides", "6")))
                .isEqualTo(Result.refused("options.sides must be 6 or 8, not \"6\""));
        assertThat(setup("escaques", 7, Map.of("rounds", 1001)))
                .isEqualTo(Result.refused("options.rounds must be a whole number from 1 to 1000, not 1001"));
    }

    private static Result<Setup, String> setup(String id, int seats, Map<String, ?> options) {
        return Setup.of(Catalogue.find(id).orElseThrow(), seats, options);
    }
}
