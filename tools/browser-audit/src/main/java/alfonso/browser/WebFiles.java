package alfonso.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Run by the build: puts together the worker's script, and Verify as one file that needs no server. */
public final class WebFiles {

    private static final Pattern RELATIVE_IMPORT =
            Pattern.compile("(?m)^((?:import|export|})[^'\n]* from )'(\\.[^']+)';$");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ (\\w+) }}");

    private final Path root;
    private final ObjectNode modules = JsonNodeFactory.instance.objectNode();

    private WebFiles(Path root) {
        this.root = root;
    }

    /** The arguments are the project's folder, the compiler's output, and the folder that the gateway serves. */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]).toRealPath();
        Path compiled = Path.of(arguments[1]);
        Path served = Files.createDirectories(Path.of(arguments[2]));
        String worker = Files.readString(compiled.resolve("runtime.js")) + "\n"
                + Files.readString(root.resolve("console/verify/worker.js"));
        byte[] wasm = Files.readAllBytes(compiled.resolve("audit.wasm"));
        Files.writeString(served.resolve("worker.js"), worker);
        Files.write(served.resolve("audit.wasm"), wasm);
        Files.writeString(served.resolve("alfonso-verify.html"), new WebFiles(root).page(worker, wasm));
    }

    private String page(String worker, byte[] wasm) throws IOException {
        String main = include(root.resolve("console/verify/main.js"));
        Map<String, String> parts = Map.of(
                "styles",
                        read(root.resolve("console/src/styles/base.css"))
                                + read(root.resolve("console/src/styles/pages.css")),
                "modules", modules.toString(),
                "main", main,
                "worker", base64(worker.getBytes(UTF_8)),
                "wasm", base64(wasm));
        return PLACEHOLDER
                .matcher(read(root.resolve("console/verify/page.html")))
                .replaceAll(found -> Matcher.quoteReplacement(parts.get(found.group(1))));
    }

    /** A module in an import map has no address of its own, so each is named by its path in the project. */
    private String include(Path module) {
        String name = root.relativize(module).toString().replace('\\', '/');
        if (!modules.has(name)) {
            modules.put(name, "");
            String source = RELATIVE_IMPORT
                    .matcher(read(module))
                    .replaceAll(found -> Matcher.quoteReplacement(found.group(1) + "'"
                            + include(module.resolveSibling(found.group(2)).normalize()) + "';"));
            modules.put(name, "data:text/javascript;base64," + base64(source.getBytes(UTF_8)));
        }
        return name;
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }
}
