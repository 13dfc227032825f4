package alfonso.gamelog.audit;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.fixtures.Vectors;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class VerdictVectorsTest {

    static Audit audit() throws IOException {
        return audit(Vectors.FOLDER);
    }

    private static Audit audit(Path folder) throws IOException {
        try (InputStream keys = Files.newInputStream(folder.resolve("keys.json"))) {
            return new Audit(KeySet.read(keys));
        }
    }

    @ParameterizedTest(name = "{0} is {1} {2}")
    @CsvFileSource(resources = "/vectors/verdicts.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachLogGetsItsVerdictAndPosition(String log, String kind, Long seq) throws IOException {
        assertVerdict(Vectors.FOLDER, log, kind, seq);
    }

    @ParameterizedTest(name = "{0} is {1} {2}")
    @CsvFileSource(resources = "/vectors/notary/verdicts.tsv", delimiter = '\t', numLinesToSkip = 1)
    void soDoesEachWithANotary(String log, String kind, Long seq) throws IOException {
        assertVerdict(Vectors.FOLDER.resolve("notary"), log, kind, seq);
    }

    private static void assertVerdict(Path folder, String log, String kind, Long seq) throws IOException {
        Path file = folder.resolve("logs").resolve(log);
        Verdict verdict = audit(folder).check(LogSource.of(file));

        assertThat(verdict.kind()).as(verdict.describe()).hasToString(kind);
        assertThat(verdict.seq()).isEqualTo(seq);
        assertThat(verdict.game())
                .isEqualTo(Vectors.tree(Files.readAllLines(file).get(0))
                        .get("game")
                        .asText());
    }
}
