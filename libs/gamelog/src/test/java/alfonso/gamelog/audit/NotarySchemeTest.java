package alfonso.gamelog.audit;

import static alfonso.gamelog.fixtures.ScriptedGame.DICE;
import static alfonso.gamelog.fixtures.ScriptedGame.GAME;
import static alfonso.gamelog.fixtures.ScriptedGame.LEDGER;
import static alfonso.gamelog.fixtures.ScriptedGame.SERVER_SEED;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.NotaryRevealed;
import alfonso.gamelog.fixtures.Forgery;
import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.referee.Refusal;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Signer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The checks of a notary's part that no vector reaches. The cheat holds the dice service's key, and not the notary's. */
class NotarySchemeTest {
    private static final Signer NOTARY = new Signer(Signatory.NOTARY, ScriptedGame.seed("notary key"));
    private static final Seed NOTARY_SEED = ScriptedGame.seed("notary");
    private static final Audit AUDIT =
            new Audit(new KeySet(List.of(DICE.publicKey(), LEDGER.publicKey(), NOTARY.publicKey())));

    private final ScriptedGame table = new ScriptedGame("azar", Map.of(), "pp", false);
    private final Hash created = table.referee().lastEvent().hash();

    @Test
    void aCommitmentForAnotherBeginningIsRefused() {
        assertThat(table.refusalOf(commitment(Hash.ZERO))).isEqualTo(Refusal.Code.NOT_DUE);
    }

    @Test
    void theSchemeAndTheNotaryGoTogether() {
        DiceCommitted honest = commitment(created);

        assertThat(table.refusalOf(new DiceCommitted(Dice.NOTARY_SCHEME, honest.commitment(), null, created, "", "")))
                .isEqualTo(Refusal.Code.NOT_DUE);
        assertThat(table.refusalOf(
                        new DiceCommitted(Dice.SCHEME, honest.commitment(), honest.notary(), created, "", "")))
                .isEqualTo(Refusal.Code.NOT_DUE);
    }

    @Test
    void aRollWithNoShareIsRefused() {
        table.take(commitment(created));

        assertThat(table.refusalOf(table.nextRoll())).isEqualTo(Refusal.Code.NOT_DUE);
    }

    @Test
    void theSeedComesOnlyWithTheNotarysForThisEnding() {
        Hash ending =
                table.take(commitment(created)).cancel().referee().lastEvent().hash();

        assertThat(table.refusalOf(DICE.reveal(GAME, SERVER_SEED, ending))).isEqualTo(Refusal.Code.NOT_DUE);
        assertThat(table.refusalOf(reveal(NOTARY.revealAsNotary(GAME, NOTARY_SEED, ShareTrail.NONE, created), ending)))
                .isEqualTo(Refusal.Code.NOT_DUE);
        table.take(reveal(NOTARY.revealAsNotary(GAME, NOTARY_SEED, ShareTrail.NONE, ending), ending));
        assertThat(AUDIT.check(LogSource.of(table.close().text())).describe()).isEqualTo("valid");
    }

    @Test
    void aCountOfSharesThatTheOperatorHasCorrectedLacksTheNotarysSignature() {
        Hash ending =
                table.take(commitment(created)).cancel().referee().lastEvent().hash();
        NotaryRevealed truth = NOTARY.revealAsNotary(GAME, NOTARY_SEED, ShareTrail.NONE.after(created), ending);

        table.take(reveal(new NotaryRevealed(NOTARY_SEED, 0, Hash.ZERO, ending, truth.key(), truth.sig()), ending));

        assertThat(AUDIT.check(LogSource.of(table.close().text())).describe())
                .contains("dice.revealed: notary: the signature does not verify");
    }

    @Test
    void underTheFirstSchemeTheseMembersMeanNothing() {
        Forgery log = new Forgery(table.begin().close());
        log.edit(2, event -> event.withObjectProperty("data").put("notary", "none"));
        log.edit(
                log.first("dice.rolled"),
                event -> event.withObjectProperty("data").put("share", "0".repeat(64)));

        assertThat(AUDIT.check(LogSource.of(log.text())).describe()).isEqualTo("valid");
    }

    private DiceCommitted commitment(Hash notarysAfter) {
        return DICE.commit(
                GAME,
                SERVER_SEED.commitment(),
                NOTARY.commitAsNotary(GAME, NOTARY_SEED.commitment(), notarysAfter),
                created);
    }

    private static DiceRevealed reveal(NotaryRevealed notary, Hash ending) {
        return DICE.reveal(GAME, SERVER_SEED, notary, ending);
    }
}
