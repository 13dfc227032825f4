package alfonso.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            chaos --parties 0      | --parties must be from 1 to
            chaos --only kill-all  | 'kill-all' is not one of [kill-gateway, kill-lobby,
            """)
    void aMistakeIsNamedBeforeAnythingStarts(String command, String complaint) {
        var errors = new StringWriter();

        int exitCode = new Main().commandLine().setErr(new PrintWriter(errors)).execute(command.split(" "));

        assertThat(exitCode).isEqualTo(2);
        assertThat(errors.toString()).contains(complaint);
    }
}
