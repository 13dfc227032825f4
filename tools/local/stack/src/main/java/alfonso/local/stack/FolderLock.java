package alfonso.local.stack;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import alfonso.local.process.CannotStart;
import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.util.Optional;

/** Keeps a second stack out of a data folder. The system frees it when its holder ends, however that comes about. */
public record FolderLock(FileChannel file) implements AutoCloseable {

    static FolderLock take(DataFolder home) {
        return takeIfFree(home)
                .orElseThrow(
                        () -> new CannotStart(
                                "The data folder " + home.path()
                                        + " is in use: Alfonso is already running there. Stop it, or choose another folder with --data"));
    }

    /** Empty while a stack runs there. */
    public static Optional<FolderLock> takeIfFree(DataFolder home) {
        try {
            var file = FileChannel.open(home.path().resolve("lock"), CREATE, WRITE);
            if (file.tryLock() == null) {
                file.close();
                return Optional.empty();
            }
            return Optional.of(new FolderLock(file));
        } catch (OverlappingFileLockException heldInThisJvm) {
            return Optional.empty();
        } catch (IOException e) {
            throw new CannotStart("Cannot write to the data folder " + home.path() + ": " + e, e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
