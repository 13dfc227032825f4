package alfonso.cli.house;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.json.Binding;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.register.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** What has been saved of one house: by {@code export} with its logs, or by {@code audit --all} for the next time.
 * Nothing else in it is named like a log, so {@code replay} and {@code certify} read an export too.
 */
record HouseFolder(Path path) {
    /**
     * @param seesEverything whether it was read with a key of the staff's
     * @param notary the address of the notary that was asked
     */
    record Visit(
            String url,
            Instant at,
            boolean seesEverything,
            @Nullable String notary) {}

    Path visitFile() {
        return path.resolve("visit");
    }

    Path keys() {
        return path.resolve("keys.json");
    }

    Path registerKey() {
        return path.resolve("register/key");
    }

    Path checkpoint() {
        return path.resolve("register/checkpoint");
    }

    /** The last one that did not fit {@link #checkpoint}. The two together are the evidence. */
    Path disputedCheckpoint() {
        return path.resolve("register/checkpoint.disputed");
    }

    Path tile(Tile tile) {
        return path.resolve("register/tile").resolve(tile.path());
    }

    Path notaryKeys() {
        return path.resolve("notary/keys.json");
    }

    Path notaryGames() {
        return path.resolve("notary/games");
    }

    Path notaryCheckpoint() {
        return path.resolve("notary/checkpoint");
    }

    /** Saving here replaces files, which must be nobody else's. */
    void requireOwnOrEmpty() throws IOException {
        boolean isOwn = Files.exists(visitFile()) || Files.exists(registerKey());
        if (Files.exists(path) && !isOwn && !(Files.isDirectory(path) && PathUtils.isEmptyDirectory(path))) {
            throw new IOException(path + " holds something else. Name a new folder");
        }
    }

    Visit visit() throws IOException {
        if (!Files.isRegularFile(visitFile())) {
            throw new IOException(
                    path + " is not a folder that \"alfonso export\" has made: it has no file named visit");
        }
        try {
            return Binding.read("visit", Files.readString(visitFile()), Visit.class);
        } catch (IllegalArgumentException malformed) {
            throw new IOException(path + ": " + malformed.getMessage(), malformed);
        }
    }

    List<byte[]> entries(Tile tile) throws IOException {
        try (InputStream in = Files.newInputStream(tile(tile))) {
            return tile.entriesIn(in.readNBytes(Tile.MAX_BYTES + 1));
        } catch (IOException e) {
            throw new IOException(tile(tile) + ": " + UnreadableException.describe(e), e);
        } catch (IllegalArgumentException malformed) {
            throw new IOException(path + ": " + malformed.getMessage(), malformed);
        }
    }

    /** Whole or not at all. */
    static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
    }

    static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }
}
