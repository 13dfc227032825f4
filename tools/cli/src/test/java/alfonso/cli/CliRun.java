package alfonso.cli;

import alfonso.gamelog.json.LogJson;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command line, in this process. */
public record CliRun(int exit, String out, String err) {

    public static final Path VECTORS = Path.of("../../libs/gamelog/src/test/resources/vectors");
    public static final Path KEYS = VECTORS.resolve("keys.json");

    public static CliRun of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new CliRun(exit, out.toString(), err.toString());
    }

    public static Path log(String name) {
        return VECTORS.resolve("logs/" + name + ".jsonl");
    }

    public JsonNode json() throws IOException {
        return LogJson.MAPPER.readTree(out);
    }
}
