package alfonso.local.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;

/** The folder in which local processes keep their data, with their output in logs/ and their ids in run/. */
public record DataFolder(Path path, boolean isTemporary) implements AutoCloseable {

    /** A folder that is kept. If it is missing, it is created for its owner alone. */
    public static DataFolder at(Path path) {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new CannotStart(path + " is a file, not a folder");
        }
        try {
            return new DataFolder(createPrivate(path).toRealPath(), false);
        } catch (IOException e) {
            throw new CannotStart("Cannot create the folder " + path + ": " + e, e);
        }
    }

    /** A new folder that closing deletes. */
    public static DataFolder temporary() {
        try {
            return new DataFolder(Files.createTempDirectory("alfonso-"), true);
        } catch (IOException e) {
            throw new CannotStart("Cannot create a temporary folder: " + e, e);
        }
    }

    /** The subfolder of that name, created if it is missing. */
    public Path folder(String name) {
        return at(path.resolve(name)).path();
    }

    @Override
    public void close() {
        if (isTemporary) {
            delete(path);
        }
    }

    /** Deletes a folder with all that it holds, if it is there. */
    public static void delete(Path tree) {
        if (Files.notExists(tree)) {
            return;
        }
        try (var paths = Files.walk(tree)) {
            for (Path each : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(each);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path createPrivate(Path folder) throws IOException {
        return Files.isDirectory(folder)
                ? folder
                : Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
}
