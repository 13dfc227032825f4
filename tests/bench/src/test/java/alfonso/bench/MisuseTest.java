package alfonso.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bench --runs 0         | --runs must be from 1 to 99999, not 0
            bench --json perft     | Options go after "perft", and --json is before it
            """)
    void aMistakeIsNamedBeforeAnythingStarts(String command, String complaint) {
        var errors = new StringWriter();

        int exitCode = new Main().commandLine().setErr(new PrintWriter(errors)).execute(command.split(" "));

        assertThat(exitCode).isEqualTo(2);
        assertThat(errors.toString()).contains(complaint);
    }
}
