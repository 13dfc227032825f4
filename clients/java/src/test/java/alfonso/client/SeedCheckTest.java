package alfonso.client;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SeedCheckTest {
    private static final UUID GAME = new UUID(0, 1);
    private static final Seed SEED = new Seed("1".repeat(64));
    private static final Signer DICE = new Signer(Signatory.DICE, new Seed("2".repeat(64)));
    private static final KeySet KEYS = new KeySet(List.of(DICE.publicKey()));

    private final Referee opened = opened(10);

    @Test
    void passesALogThatHoldsBothCommitments() {
        assertThat(SeedCheck.problemWith(GAME, committedBy(DICE), KEYS, "ana", SEED))
                .isEmpty();
    }

    @Test
    void failsBeforeTheServerHasCommitted() {
        assertThat(SeedCheck.problemWith(GAME, List.of(opened.lastEvent()), KEYS, "ana", SEED))
                .isPresent();
    }

    @Test
    void failsWhenTheSeatLacksTheCommitment() {
        assertThat(SeedCheck.problemWith(GAME, committedBy(DICE), KEYS, "ben", SEED))
                .isPresent();
    }

    @Test
    void failsWhenTheCommitmentVouchesForOtherTerms() {
        List<Event> spliced = List.of(opened(11).lastEvent(), committedBy(DICE).get(1));

        assertThat(SeedCheck.problemWith(GAME, spliced, KEYS, "ana", SEED)).isPresent();
    }

    @Test
    void failsUnderAnUnpublishedKey() {
        var stranger = new Signer(Signatory.DICE, new Seed("3".repeat(64)));

        assertThat(SeedCheck.problemWith(GAME, committedBy(stranger), KEYS, "ana", SEED))
                .isPresent();
    }

    private static Referee opened(long stake) {
        Setup setup =
                Setup.of(Catalogue.find("azar").orElseThrow(), 2, Map.of()).orElseThrow();
        var seats =
                List.of(new SeatEntry("ana", SEED.commitment(), null, null), new SeatEntry("ben", null, null, null));
        return Referee.open(GAME, GameCreated.of(setup, "MRV", stake, 0, 30, false, seats, null), Instant.EPOCH)
                .referee();
    }

    private List<Event> committedBy(Signer signer) {
        DiceCommitted committed =
                signer.commit(GAME, Hash.of("server seed"), opened.lastEvent().hash());
        return List.of(
                opened.lastEvent(),
                opened.accept(committed, Instant.EPOCH).orElseThrow().events().get(0));
    }
}
