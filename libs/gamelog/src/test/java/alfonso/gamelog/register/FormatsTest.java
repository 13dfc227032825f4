package alfonso.gamelog.register;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.json.Binding;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.notary.NotarisedGame;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Signer;
import alfonso.gamelog.signing.Verifier;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What another party sends is either read in its one spelling, or refused in plain words. */
class FormatsTest {
    private static final UUID GAME = new UUID(0, 7);
    private static final NoteSigner REGISTER = new NoteSigner(new Seed("1".repeat(64)));
    private static final NoteSigner WITNESS = new NoteSigner(new Seed("2".repeat(64)));
    private static final Signer NOTARY = new Signer(Signatory.NOTARY, new Seed("3".repeat(64)));
    private static final VerifierKey KEY = REGISTER.keyNamed("casino.example/register", VerifierKey.Kind.REGISTER);
    private static final RegisterEntry ENTRY =
            new RegisterEntry(RegisterEntry.Type.CLOSED, GAME, Instant.EPOCH, Hash.ZERO, 12L, "void");
    private static final SignedCheckpoint SIGNED =
            REGISTER.sign(new Checkpoint(KEY.name(), 2, MerkleTree.node(Hash.ZERO, MerkleTree.leaf(ENTRY.bytes()))));
    private static final Receipt RECEIPT = new Receipt(ENTRY, 1, List.of(Hash.ZERO), SIGNED);
    private static final List<String> SPLINTERS = List.of(
            "",
            "\n",
            "\n\n",
            "\r",
            " ",
            "+",
            "=",
            "0",
            "-1",
            "\0",
            "\u2014",
            "\"",
            "null",
            "{}",
            "9".repeat(30),
            "A",
            "/");

    @Test
    void eachIsWrittenAsItsSpecificationHasIt() {
        assertThat(new String(ENTRY.bytes(), UTF_8))
                .isEqualTo(
                        "{\"at\":\"1970-01-01T00:00:00.000Z\",\"game\":\"%s\",\"hash\":\"%s\",\"reason\":\"void\",\"seq\":12,\"type\":\"closed\"}",
                        GAME, Hash.ZERO);
        assertThat(RECEIPT.text())
                .matches(
                        "c2sp.org/tlog-proof@v1\nextra \\S+\nindex 1\nA{43}=\n\ncasino.example/register\n2\n\\S{44}\n\n\u2014 casino.example/register \\S{92}\n");
        assertThat(Receipt.parse(RECEIPT.text()).problemUnder(VerifierKey.parse(KEY + "\n", VerifierKey.Kind.REGISTER)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 5, 256, 0/005", "1, 1234067, 8, 1/x001/x234/067.p/8", "-1, 1000, 255, entries/x001/000.p/255"})
    void aTileHasOnePath(int level, long index, int width, String path) {
        assertThat(new Tile(level, index, width).path()).isEqualTo(path);
        assertThat(Tile.parse(path)).contains(new Tile(level, index, width));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0/5",
                "00/005",
                "0/x000/005",
                "0/005.p/0",
                "0/005.p/256",
                "0/005.p/07",
                "0/001/005",
                "8/0/005",
                "../key"
            })
    void andNoOther(String path) {
        assertThat(Tile.parse(path)).isEmpty();
    }

    @Test
    void aCosignatureCoversItsTimeAndIsNoSignatureOfTheRegister() {
        VerifierKey witness = WITNESS.keyNamed("lab.example", VerifierKey.Kind.WITNESS);
        NoteSignature line = WITNESS.cosign(witness.name(), SIGNED, Instant.ofEpochSecond(255));
        var later =
                new NoteSignature(line.name(), line.keyId(), "1" + line.value().substring(1));

        assertThat(line.value()).startsWith("00000000000000ff").hasSize(144);
        assertThat(witness.message("text\n", 255)).asString(UTF_8).isEqualTo("cosignature/v1\ntime 255\ntext\n");
        assertThat(SignedCheckpoint.parse(SIGNED.with(List.of(line)).note()).isSignedBy(witness))
                .isTrue();
        assertThat(SIGNED.with(List.of(later)).isSignedBy(witness)).isFalse();
        assertThatThrownBy(() -> VerifierKey.parse(witness.toString(), VerifierKey.Kind.REGISTER))
                .hasMessageContaining("not a register's");
    }

    @Test
    void whatIsPastALimitIsRefused() {
        assertThatThrownBy(() -> SignedCheckpoint.parse(
                        SIGNED.note() + SIGNED.signatures().get(0).line().repeat(1200)))
                .hasMessageContaining("larger than 128 KiB");
        assertThatThrownBy(() ->
                        WitnessRequest.parse(new WitnessRequest(1, Collections.nCopies(64, Hash.ZERO), SIGNED).text()))
                .hasMessageContaining("at most 63");
        assertThatThrownBy(() -> RegisterEntry.parse(new byte[1025])).hasMessageContaining("at most 1024");
    }

    @Property(tries = 1500, seed = "1283")
    void aChangedReceiptIsRefusedOrProvesNothing(@ForAll long seed) {
        String text = mangled(RECEIPT.text(), seed);
        ifRead(() -> Receipt.parse(text)).ifPresent(receipt -> {
            assertThat(receipt.text()).isEqualTo(text);
            assertThat(receipt.problemUnder(KEY).isEmpty()).isEqualTo(text.equals(RECEIPT.text()));
        });
    }

    @Property(tries = 1000, seed = "1283")
    void theOtherTextsAreReadOnlyInTheirOneSpelling(@ForAll long seed) {
        String request = mangled(new WitnessRequest(1, List.of(Hash.ZERO), SIGNED).text(), seed);
        ifRead(() -> WitnessRequest.parse(request))
                .ifPresent(read -> assertThat(read.text()).isEqualTo(request));
        String key = mangled(KEY.toString(), seed);
        ifRead(() -> VerifierKey.parse(key, VerifierKey.Kind.REGISTER))
                .ifPresent(read -> assertThat(read).isEqualTo(KEY));
        byte[] entry = mangled(new String(ENTRY.bytes(), UTF_8), seed).getBytes(UTF_8);
        ifRead(() -> RegisterEntry.parse(entry))
                .ifPresent(read -> assertThat(read.bytes()).isEqualTo(entry));
        String path = mangled("0/x001/234.p/12", seed);
        Tile.parse(path).ifPresent(read -> assertThat(read.path()).isEqualTo(path));
    }

    @Property(tries = 500, seed = "1283")
    void soAreTiles(@ForAll long seed) {
        byte[] entries = mangled(
                        new String(Tile.ofEntries(List.of("one".getBytes(UTF_8), "two".getBytes(UTF_8))), UTF_8), seed)
                .getBytes(UTF_8);
        ifRead(() -> new Tile(Tile.ENTRIES, 0, 2).entriesIn(entries))
                .ifPresent(read -> assertThat(Tile.ofEntries(read)).isEqualTo(entries));
        byte[] hashes = mangled("h".repeat(64), seed).getBytes(UTF_8);
        ifRead(() -> new Tile(0, 0, 2).hashesIn(hashes))
                .ifPresent(read -> assertThat(Tile.ofHashes(read)).isEqualTo(hashes));
    }

    @Property(tries = 1000, seed = "1283")
    void aChangedAnswerOfTheNotarysIsRefused(@ForAll long seed) {
        var question = new NotaryQuestion(NotaryQuestion.Type.REVEAL, GAME, null, Hash.ZERO);
        var answer = NotaryAnswer.of(NOTARY.revealAsNotary(GAME, new Seed("4".repeat(64)), ShareTrail.NONE, Hash.ZERO));
        var verifier = new Verifier(new KeySet(List.of(NOTARY.publicKey())));

        String answers = mangled(LogJson.write(new NotaryAnswer.Batch(List.of(answer))), seed);
        ifRead(() -> Binding.read("it", answers, NotaryAnswer.Batch.class))
                .ifPresent(read -> assertThat(read.answers())
                        .allMatch(each ->
                                each.problemAsAnswerTo(question, verifier).isEmpty() == each.equals(answer)));
        String questions = mangled(LogJson.write(new NotaryQuestion.Batch(List.of(question))), seed);
        ifRead(() -> Binding.read("it", questions, NotaryQuestion.Batch.class))
                .ifPresent(read -> assertThat(read.questions()).doesNotContainNull());
        String page = mangled(
                LogJson.write(new NotarisedGame.Page(
                        List.of(new NotarisedGame(GAME, Hash.ZERO, Instant.EPOCH, 1, Hash.ZERO, null)), "1")),
                seed);
        ifRead(() -> Binding.read("it", page, NotarisedGame.Page.class))
                .ifPresent(read -> assertThat(read.items()).doesNotContainNull());
    }

    private static String mangled(String text, long seed) {
        Random random = new Random(seed);
        int from = random.nextInt(text.length());
        int to = Math.min(text.length(), from + random.nextInt(random.nextInt(8) == 0 ? 200 : 3));
        return text.substring(0, from) + SPLINTERS.get(random.nextInt(SPLINTERS.size())) + text.substring(to);
    }

    private static <T> Optional<T> ifRead(Supplier<T> parsing) {
        try {
            return Optional.of(parsing.get());
        } catch (IllegalArgumentException refused) {
            assertThat(refused.getMessage()).isNotBlank().doesNotContain("Exception", "java.", "jackson", "alfonso.");
            return Optional.empty();
        }
    }
}
