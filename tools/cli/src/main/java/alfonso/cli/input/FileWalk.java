package alfonso.cli.input;

import alfonso.gamelog.json.UnreadableException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Visits the plain files that an argument stands for, through folders, gzip, zip and tar. */
final class FileWalk {

    private static final String STANDARD_INPUT = "-";
    private static final int HEAD_BYTES = 1 << 16;

    /** An archive can be made to contain itself. */
    private static final int MAX_LAYERS = 5;

    interface Visitor {
        /** {@code content} is the whole file, and {@code head} a copy of its first bytes. */
        void visit(InputFile file, byte[] head, InputStream content) throws IOException;

        /** The file could not be read, here or in {@link #visit}. */
        void failed(InputFile file, IOException cause);
    }

    private final Visitor visitor;

    private FileWalk(Visitor visitor) {
        this.visitor = visitor;
    }

    /** A folder's files come in order of name, and an archive's in its own order. */
    static void walk(Path argument, Visitor visitor) throws IOException {
        FileWalk walk = new FileWalk(visitor);
        if (argument.toString().equals(STANDARD_INPUT)) {
            walk.read(new InputFile(STANDARD_INPUT, true, () -> CloseShieldInputStream.wrap(System.in), null), 0);
        } else if (Files.isDirectory(argument)) {
            within(argument).forEach(path -> walk.read(onDisk(path, false), 0));
        } else {
            walk.read(onDisk(argument, true), 0);
        }
    }

    private static List<Path> within(Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return walk.filter(path -> !Files.isDirectory(path)).sorted().toList();
        } catch (UncheckedIOException e) {
            throw new UnreadableException("cannot list all of " + folder + ": " + e.getMessage(), e);
        }
    }

    private static InputFile onDisk(Path path, boolean named) {
        boolean regular = Files.isRegularFile(path);
        InputFile.Source source = () -> {
            // A pipe that nobody named may never be written to.
            if (!regular && !named && Files.exists(path)) {
                throw new UnreadableException("not a regular file");
            }
            return regular ? Files.newInputStream(path) : pipe(path);
        };
        return new InputFile(path.toString(), named, source, regular ? path : null);
    }

    /** The JDK answers {@code available} by seeking, which a pipe refuses. */
    private static InputStream pipe(Path path) throws IOException {
        return new ProxyInputStream(Files.newInputStream(path)) {
            @Override
            public int available() {
                return 0;
            }
        };
    }

    private void read(InputFile file, int layers) {
        try (InputStream in = new BufferedInputStream(file.source().open())) {
            in.mark(HEAD_BYTES);
            byte[] head = in.readNBytes(HEAD_BYTES);
            in.reset();
            PackingFormat format = PackingFormat.of(head);
            if (isPlain(file, format)) {
                visitor.visit(file, head, in);
            } else if (layers == MAX_LAYERS) {
                throw new PackedException("packed more than " + MAX_LAYERS + " times over");
            } else {
                unpack(file, format, in, layers + 1);
            }
        } catch (IOException e) {
            visitor.failed(file, e);
        }
    }

    /** A spreadsheet or a jar is a zip file too, and is no place for logs. */
    private static boolean isPlain(InputFile file, PackingFormat format) {
        return switch (format) {
            case PLAIN -> file.isMacMetadata() || !PackingFormat.OTHER_EXTENSIONS.contains(file.extension());
            case ZIP ->
                !file.named()
                        && List.of("jar", "docx", "xlsx", "pptx", "odt", "ods").contains(file.extension());
            default -> false;
        };
    }

    private void unpack(InputFile file, PackingFormat format, InputStream in, int layers) throws IOException {
        switch (format) {
            case GZIP -> read(new InputFile(file.name(), file.named(), () -> Archives.gunzip(in), null), layers);
            case TAR -> Archives.untar(file.name(), in, entry -> read(entry, layers));
            case ZIP -> {
                try (LogInput zip = LogInput.of(file, in)) {
                    Archives.unzip(file.name(), zip.file(), entry -> read(entry, layers));
                }
            }
            default -> throw new PackedException("packed in a form other than gzip, zip or tar: unpack it first");
        }
    }
}
