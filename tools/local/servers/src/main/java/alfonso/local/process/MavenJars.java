package alfonso.local.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The jars that the build fetched for a server, as a class path into Maven's local repository. */
public final class MavenJars {
    private MavenJars() {}

    public static String of(String server) {
        try (var list = requireNonNull(MavenJars.class.getResourceAsStream(server + ".classpath"), server)) {
            String classPath = new String(list.readAllBytes(), UTF_8).strip();
            for (String jar : classPath.split(File.pathSeparator, -1)) {
                if (!Files.isReadable(Path.of(jar))) {
                    throw new CannotStart(jar + " has gone since the build. Run ./mvnw clean package -DskipTests");
                }
            }
            return classPath;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
