package alfonso.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            up --port 70000        | --port must be from 0 to 65535, not 70000
            """)
    void aMistakeIsNamedBeforeAnythingStarts(String command, String complaint) {
        var errors = new StringWriter();

        int exitCode = new Main().commandLine().setErr(new PrintWriter(errors)).execute(command.split(" "));

        assertThat(exitCode).isEqualTo(2);
        assertThat(errors.toString()).contains(complaint);
    }
}
