package alfonso.messages.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewerTest {

    private static final Set<String> PUBLIC = Set.of("MRV");

    private static final Map<String, Viewer> VIEWERS = Map.of(
            "nobody", new Viewer(Viewer.Kind.STRANGER, null, PUBLIC),
            "guest", new Viewer(Viewer.Kind.STRANGER, "gil", PUBLIC),
            "player", new Viewer(Viewer.Kind.REGISTERED, "bo", PUBLIC),
            "party", new Viewer(Viewer.Kind.STRANGER, "ana", PUBLIC),
            "staff", new Viewer(Viewer.Kind.STAFF, null, PUBLIC));

    @ParameterizedTest
    @CsvSource({
        "MRV, false, true,  nobody guest player party staff",
        "MRV, false, false, nobody guest player party staff",
        "MRV, true,  true,  party staff",
        "MRV, true,  false, party staff",
        "EUR, false, true,  player party staff",
        "EUR, false, false, party staff",
        "EUR, true,  true,  party staff",
        "EUR, true,  false, party staff"
    })
    void whoSeesATableOrAGame(String currency, boolean byInvitation, boolean open, String who) {
        VisibilityFacts subject = new VisibilityFacts(currency, byInvitation, open, List.of("ana"));

        assertThat(those(viewer -> viewer.sees(subject))).containsExactlyInAnyOrder(who.split(" "));
    }

    @Test
    void aStrangerSeesOnlyThosePlayersWhoHaveSatAtAPublicTable() {
        assertThat(those(viewer -> viewer.seesPlayer("ana", List.of("EUR"))))
                .containsExactlyInAnyOrder("player", "party", "staff");
        assertThat(those(viewer -> viewer.seesPlayer("ana", List.of("EUR", "MRV"))))
                .hasSize(VIEWERS.size());
    }

    private static List<String> those(Predicate<Viewer> sees) {
        return VIEWERS.keySet().stream()
                .filter(name -> sees.test(VIEWERS.get(name)))
                .toList();
    }
}
