package alfonso.notary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.NotaryRevealed;
import alfonso.gamelog.notary.NotarisedGame;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.MerkleTree;
import alfonso.gamelog.register.NoteSignature;
import alfonso.gamelog.register.NoteSigner;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.register.WitnessRequest;
import alfonso.gamelog.signing.Signer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotaryTest {
    private static final UUID GAME = new UUID(0, 7);
    private static final Hash CREATED = Hash.of("created");
    private static final Hash ENDED = Hash.of("ended");
    private static final NotaryQuestion COMMIT = new NotaryQuestion(NotaryQuestion.Type.COMMIT, GAME, null, CREATED);
    private static final NotaryQuestion REVEAL = new NotaryQuestion(NotaryQuestion.Type.REVEAL, GAME, null, ENDED);

    @TempDir
    Path path;

    private NotaryFolder folder;

    @BeforeEach
    void open() throws Exception {
        folder = NotaryFolder.open(path);
    }

    @AfterEach
    void close() throws SQLException {
        folder.store().close();
    }

    @Test
    void itsSharesFollowFromItsSeedAndItsTrailFromTheRequests() throws SQLException {
        List<NotaryAnswer> answers = ask(COMMIT, share(0, "a"), share(1, "b"), share(0, "a"), REVEAL);
        NotaryRevealed revealed = answers.get(4).revealed();

        assertThat(answers.get(0).committed().commitment())
                .isEqualTo(revealed.seed().commitment());
        assertThat(answers.subList(1, 4))
                .map(NotaryAnswer::share)
                .containsExactlyElementsOf(Stream.of(0, 1, 0)
                        .map(roll -> Dice.share(revealed.seed(), GAME, roll))
                        .toList());
        assertThat(revealed.rolls()).isEqualTo(2);
        assertThat(revealed.trail()).isEqualTo(Hash.of(Hash.of(Hash.ZERO + ":" + Hash.of("a")) + ":" + Hash.of("b")));
    }

    @Test
    void theSameQuestionGetsTheSameAnswerAfterARestart() throws Exception {
        List<NotaryAnswer> first = ask(COMMIT, share(0, "a"), REVEAL);
        close();
        open();

        assertThat(ask(COMMIT, share(0, "a"), REVEAL)).isEqualTo(first).allMatch(answer -> answer.refusal() == null);
    }

    @Test
    void noQuestionIsAnsweredForASecondHistoryOrOutOfTurn() throws SQLException {
        assertThat(ask(share(0, "a"), REVEAL))
                .map(NotaryAnswer::refusal)
                .containsOnly("it has not committed to this game");
        ask(COMMIT, share(0, "a"));

        assertThat(ask(
                        new NotaryQuestion(NotaryQuestion.Type.COMMIT, GAME, null, ENDED),
                        share(0, "b"),
                        share(2, "c"),
                        share(-1, "c")))
                .map(NotaryAnswer::refusal)
                .containsExactly(
                        "it has committed to this game with another beginning",
                        "it gave the share of roll 0 for another request",
                        "the next share is that of roll 1",
                        "the next share is that of roll 1");
        assertThat(ask(REVEAL, share(1, "b"), new NotaryQuestion(NotaryQuestion.Type.REVEAL, GAME, null, CREATED)))
                .map(NotaryAnswer::refusal)
                .containsExactly(
                        null,
                        "it has revealed this game's seed",
                        "it has revealed this game's seed for another ending");
    }

    @Test
    void aRecallGivesNoNewShare() throws SQLException {
        var recall = new NotaryQuestion(NotaryQuestion.Type.RECALL, GAME, 0L, Hash.of("a"));
        List<NotaryAnswer> answers = ask(COMMIT, recall, share(0, "a"), recall);

        assertThat(answers.get(1).refusal()).isEqualTo("it has not given that share");
        assertThat(answers.get(3).share()).isNotNull().isEqualTo(answers.get(2).share());
    }

    @Test
    void itListsEveryGameOncePageAfterPage() throws SQLException {
        List<UUID> games = Stream.generate(UUID::randomUUID).limit(1001).toList();
        ask(games.stream()
                .map(game -> new NotaryQuestion(NotaryQuestion.Type.COMMIT, game, null, CREATED))
                .toArray(NotaryQuestion[]::new));

        NotarisedGame.Page first = folder.store().gamesAfter(0);
        NotarisedGame.Page last = folder.store().gamesAfter(Long.parseLong(first.next()));

        assertThat(Stream.concat(first.items().stream(), last.items().stream()).map(NotarisedGame::game))
                .isEqualTo(games);
        assertThat(last.next()).isNull();
    }

    @Test
    void itDoesNotStartBesideAnotherNorWithHalfItsFolder() throws Exception {
        ask(COMMIT);
        assertThatThrownBy(() -> NotaryFolder.open(path)).hasMessageContaining("SQLITE_BUSY");
        close();

        Path kept = Files.move(path.resolve("signing-key"), path.resolve("kept"));
        assertThatThrownBy(() -> NotaryFolder.open(path)).hasMessageContaining("signing-key is missing");
        Files.move(kept, path.resolve("signing-key"));
        Files.delete(path.resolve("notary.db"));
        assertThatThrownBy(() -> NotaryFolder.open(path)).hasMessageContaining("could be answered twice");
    }

    @Test
    void asAWitnessItCosignsOneHistoryOnly() throws SQLException {
        var register = new NoteSigner(new Seed("1".repeat(64)));
        var witness = new Witness(
                folder.store(),
                new NoteSigner(folder.key()),
                "lab.example",
                List.of(register.keyNamed("a", VerifierKey.Kind.REGISTER)));
        Hash one = MerkleTree.leaf(new byte[1]);
        SignedCheckpoint first = register.sign(new Checkpoint("a", 1, one));
        SignedCheckpoint second = register.sign(new Checkpoint("a", 2, MerkleTree.rootOf(List.of(one, one))));
        SignedCheckpoint fork = register.sign(new Checkpoint("a", 2, MerkleTree.rootOf(List.of(ENDED, one))));

        assertThat(add(witness, 0, List.of(), register.sign(new Checkpoint("b", 1, one)))
                        .status())
                .isEqualTo(404);
        assertThat(add(witness, 0, List.of(), new NoteSigner(folder.key()).sign(first.checkpoint()))
                        .status())
                .isEqualTo(403);
        assertThat(first.with(NoteSignature.parseAll(
                                add(witness, 0, List.of(), first).body()))
                        .isSignedBy(witness.key()))
                .isTrue();
        assertThat(add(witness, 0, List.of(), second)).isEqualTo(new Reply(409, "text/x.tlog.size", "1\n"));
        assertThat(add(witness, 1, List.of(one), fork).status()).isEqualTo(422);
        assertThat(add(witness, 1, List.of(one), second).status()).isEqualTo(200);
        assertThat(add(witness, 2, List.of(), fork).status()).isEqualTo(422);
        assertThat(add(witness, 2, List.of(), first).status()).isEqualTo(400);
        assertThat(SignedCheckpoint.parse(witness.latest("a").body()).checkpoint())
                .isEqualTo(second.checkpoint());
    }

    private static Reply add(Witness witness, long oldSize, List<Hash> proof, SignedCheckpoint signed)
            throws SQLException {
        return witness.add(new WitnessRequest(oldSize, proof, signed), Instant.EPOCH);
    }

    private static NotaryQuestion share(long roll, String request) {
        return new NotaryQuestion(NotaryQuestion.Type.SHARE, GAME, roll, Hash.of(request));
    }

    private List<NotaryAnswer> ask(NotaryQuestion... questions) throws SQLException {
        return new Notary(folder.store(), new Signer(Signatory.NOTARY, folder.key()))
                .answer(List.of(questions), Instant.EPOCH);
    }
}
