package alfonso.dice.rolls.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiceDeciderTest {

    private static final UUID GAME = new UUID(0, 7);
    private static final Seed OLD_MASTER = new Seed("a".repeat(64));
    private static final Seed NEW_MASTER = new Seed("b".repeat(64));
    private static final Seed ANAS_SEED = new Seed("c".repeat(64));
    private static final Seed SERVER_SEED = Dice.serverSeed(OLD_MASTER, GAME);
    private static final Signer SIGNER = new Signer(Signatory.DICE, new Seed("d".repeat(64)));

    private final List<Event> log = new ArrayList<>();
    private DiceDecider decider = decider(OLD_MASTER);
    private Referee referee;
    private DiceState state;

    @BeforeEach
    void givenAGameThatWaitsForOneSeed() {
        Setup azar = Setup.of(Catalogue.find("azar").orElseThrow(), 2, Map.of()).orElseThrow();
        List<SeatEntry> seats = List.of(
                new SeatEntry("ana", ANAS_SEED.commitment(), null, null), new SeatEntry("ben", null, null, null));
        GameCreated terms = GameCreated.of(azar, "MRV", 1, 0, 30, false, seats, null);
        accept(follow(Referee.open(GAME, terms, Instant.EPOCH)).orElseThrow());
    }

    @Test
    void aRollMixesTheServerSeedWithThePlayers() {
        DiceRolled rolled = (DiceRolled) accept(new SeedRevealed(0, ANAS_SEED)).orElseThrow();

        assertThat(rolled.values())
                .isEqualTo(Dice.roll(SERVER_SEED, GAME, Hash.of(ANAS_SEED.hex() + ","), 0, List.of(6, 6)));
        assertThat(rolled.after()).isEqualTo(referee.lastEvent().hash());
    }

    @Test
    void aRepeatedLogGetsNoSecondAnswer() {
        accept(new SeedRevealed(0, ANAS_SEED));

        assertThat(log)
                .hasSize(4)
                .allSatisfy(event -> assertThat(decider.follow(state, event).orElseThrow())
                        .isEqualTo(new DiceDecider.Reply(state, Optional.empty())));
    }

    @Test
    void anIndexIsNotAnsweredAgainForAnotherHistoryNorAheadOfItsTurn() {
        accept(new SeedRevealed(0, ANAS_SEED));

        assertThat(refusalOf(request(0))).isEqualTo("roll 0 is asked for, and the next is 1");
        assertThat(refusalOf(request(2))).isEqualTo("roll 2 is asked for, and the next is 1");
    }

    @Test
    void nothingIsRolledWhileASeedIsMissing() {
        assertThat(refusalOf(request(0))).contains("a player's seed is missing");
    }

    @Test
    void theEndRevealsTheSeedAndStopsTheRolls() {
        accept(new SeedRevealed(0, ANAS_SEED));

        DiceRevealed revealed = (DiceRevealed)
                follow(referee.cancel(Instant.EPOCH).orElseThrow()).orElseThrow();

        assertThat(revealed.serverSeed()).isEqualTo(SERVER_SEED);
        assertThat(decider.follow(state, request(1)).orElseThrow().answer()).isEmpty();
    }

    @Test
    void aRunningGameKeepsItsMasterSecretAcrossARotation() {
        decider = decider(NEW_MASTER, OLD_MASTER);

        DiceRevealed revealed = (DiceRevealed)
                follow(referee.cancel(Instant.EPOCH).orElseThrow()).orElseThrow();

        assertThat(revealed.serverSeed()).isEqualTo(SERVER_SEED);
    }

    @Test
    void aMasterSecretThatWasDroppedTooSoonIsNamedAndNothingIsRolled() {
        accept(new SeedRevealed(0, ANAS_SEED));
        decider = decider(NEW_MASTER);

        assertThat(refusalOf(request(1))).contains("not in ALFONSO_MASTER_SECRETS");
    }

    @Test
    void aLostAnswerIsGivenAgainForTheSameEventAndNoOther() {
        assertThat(decider.repeat(decider.follow(null, log.get(0)).orElseThrow().state(), log.get(0))
                        .map(DiceDeciderTest::signed))
                .contains((Signed) log.get(1).data());
        Signed rolled = accept(new SeedRevealed(0, ANAS_SEED)).orElseThrow();
        Event asked = referee.lastEvent();

        assertThat(decider.repeat(state, asked).map(DiceDeciderTest::signed)).contains(rolled);
        assertThat(decider.repeat(
                        state, new Event(GAME, asked.seq(), asked.at(), asked.data(), asked.prev(), Hash.of("a fork"))))
                .isEmpty();
        assertThat(decider.repeat(
                        state,
                        new Event(
                                GAME,
                                99,
                                asked.at(),
                                GameEnded.refund("void", referee.created()),
                                Hash.ZERO,
                                Hash.ZERO)))
                .isEmpty();
    }

    @Test
    void onceTheSeedIsOutItIsRevealedAgainAndNoRollIsRepeated() {
        accept(new SeedRevealed(0, ANAS_SEED));
        Event asked = referee.lastEvent();
        Signed revealed = follow(referee.cancel(Instant.EPOCH).orElseThrow()).orElseThrow();

        assertThat(decider.repeat(state, referee.lastEvent()).map(DiceDeciderTest::signed))
                .contains(revealed);
        assertThat(decider.repeat(state, asked)).isEmpty();
    }

    @Test
    void aGameKeepsTheSchemeOfItsLogWhateverTheSettingIsNow() {
        decider = new DiceDecider(decider.masters(), SIGNER, /* hasNotary= */ true);
        DiceDecider.Reply rebuilt = decider.follow(null, log.get(0)).orElseThrow();
        state = decider.follow(rebuilt.state(), log.get(1)).orElseThrow().state();

        assertThat(rebuilt.answer().orElseThrow().isOvertaken(state)).isTrue();
        assertThat(((DiceRolled) accept(new SeedRevealed(0, ANAS_SEED)).orElseThrow()).share())
                .isNull();
    }

    @Test
    void aGameWithANotaryGetsNoRollWithoutItAndAsksNoShareOnceVoided() {
        state = new DiceState(
                2, state.commitment(), true, List.of(Optional.empty(), Optional.empty()), 0, 0, false, false, null);
        DiceDecider.Reply asked = decider.follow(state, request(0)).orElseThrow();
        DraftAnswer draft = asked.answer().orElseThrow();
        Event voided =
                new Event(GAME, 100, Instant.EPOCH, GameEnded.refund("void", referee.created()), Hash.ZERO, Hash.ZERO);

        assertThat(draft.complete(Map.of())).isEmpty();
        assertThat(((DiceRolled) draft.complete(Map.of(draft.question(), NotaryAnswer.of(Hash.ZERO)))
                                .orElseThrow()
                                .data())
                        .values())
                .isEqualTo(Dice.roll(SERVER_SEED, GAME, Hash.of(","), Hash.ZERO, 0, List.of(6)));
        assertThat(draft.withNoNewShare().question().type()).isEqualTo(NotaryQuestion.Type.RECALL);
        assertThat(draft.isOvertaken(asked.state())).isFalse();
        assertThat(draft.isOvertaken(
                        decider.follow(asked.state(), voided).orElseThrow().state()))
                .isTrue();
    }

    private static DiceDecider decider(Seed... masters) {
        return new DiceDecider(new MasterSecrets(List.of(masters)), SIGNER, /* hasNotary= */ false);
    }

    private static Signed signed(DraftAnswer draft) {
        return draft.complete(Map.of()).orElseThrow().data();
    }

    private static Event request(long index) {
        return new Event(GAME, 99, Instant.EPOCH, new DiceRequested(index, List.of(6)), Hash.ZERO, Hash.of("forged"));
    }

    private String refusalOf(Event event) {
        return decider.follow(state, event).fold(reply -> "it was answered", why -> why);
    }

    private Optional<Signed> accept(EventData input) {
        return follow(referee.accept(input, Instant.EPOCH).orElseThrow());
    }

    /** The decider's answer to the last of these events. */
    private Optional<Signed> follow(Progress progress) {
        referee = progress.referee();
        Optional<DraftAnswer> answer = Optional.empty();
        for (Event event : progress.events()) {
            log.add(event);
            DiceDecider.Reply reply = decider.follow(state, event).orElseThrow();
            state = reply.state();
            answer = reply.answer();
        }
        return answer.map(DiceDeciderTest::signed);
    }
}
