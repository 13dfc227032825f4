package alfonso.gamelog.audit;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.fixtures.Vectors;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class VerdictVectorsTest {

    static Audit audit() throws IOException {
        try (InputStream keys = Files.newInputStream(Vectors.FOLDER.resolve("keys.json"))) {
            return new Audit(KeySet.read(keys));
        }
    }

    @ParameterizedTest(name = "{0} is {1} {2}")
    @CsvFileSource(resources = "/vectors/verdicts.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachLogGetsItsVerdictAndPosition(String log, String kind, Long seq) throws IOException {
        Verdict verdict =
                audit().check(LogSource.of(Vectors.FOLDER.resolve("logs").resolve(log)));

        assertThat(verdict.kind()).as(verdict.describe()).hasToString(kind);
        assertThat(verdict.seq()).isEqualTo(seq);
        assertThat(verdict.game())
                .isEqualTo(Vectors.tree(Vectors.log(log).get(0)).get("game").asText());
    }
}
