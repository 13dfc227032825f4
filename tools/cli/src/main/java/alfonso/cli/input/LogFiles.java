package alfonso.cli.input;

import alfonso.cli.terminal.Terminal;
import alfonso.cli.terminal.Words;
import alfonso.gamelog.io.LogReader;
import alfonso.gamelog.io.LogSplitter;
import alfonso.gamelog.json.UnreadableException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the logs that a command's arguments name: in files, folders and archives, one or several to a file. */
public final class LogFiles {

    /** The help for an argument that is read here. */
    public static final String HELP =
            "A file of one or more logs, a folder, or - for standard input. Gzip, zip and tar are unpacked.";

    private static final Pattern LOG_NAME = Pattern.compile(
            "[^.].*\\.((jsonl|ndjson|json)(\\.gz)?|zip|tar|tgz|tar\\.gz|bz2|xz|zst|7z)", Pattern.DOTALL);
    private static final int MOST_NOTES = 20;

    public interface Handler {
        /** Must close the log, now or later. An exception ends the reading. */
        void accept(InputLog log) throws IOException;
    }

    private final Handler handler;
    private final PrintWriter notes;
    private long found;
    private long passedOver;

    private LogFiles(Handler handler, PrintWriter notes) {
        this.handler = handler;
        this.notes = notes;
    }

    /** Hands over at least one log for each argument, if only an unreadable one. Other files are named in notes. */
    public static void read(List<Path> arguments, PrintWriter notes, Handler handler) throws IOException {
        LogFiles files = new LogFiles(handler, notes);
        try {
            for (Path argument : arguments) {
                files.read(argument);
            }
        } catch (UncheckedIOException fromHandler) {
            throw fromHandler.getCause();
        }
        if (files.passedOver > MOST_NOTES) {
            notes.println("Passed over " + Words.count(files.passedOver - MOST_NOTES, "more file"));
        }
    }

    /** The same for logs that follow each other in one download, which may have none. */
    public static void read(String name, LogInput download, Handler handler) throws IOException {
        if (Files.size(download.file()) > 0) {
            try (InputStream content = download.open()) {
                new LogFiles(handler, new PrintWriter(Writer.nullWriter()))
                        .split(new InputFile(name, true, download::open, download.file()), content);
            } catch (UncheckedIOException fromHandler) {
                throw fromHandler.getCause();
            }
        }
    }

    private void read(Path argument) throws IOException {
        long before = found;
        FileWalk.walk(argument, new FileWalk.Visitor() {
            @Override
            public void visit(InputFile file, byte[] head, InputStream content) throws IOException {
                if (file.named() || beginsWithEvent(head)) {
                    split(file, content);
                } else if (KeyFiles.parse(head).isPresent()) {
                    passOver(file, "it is a key set");
                } else if (hasLogName(file)) {
                    split(file, content);
                } else if (!file.isMacMetadata()) {
                    passOver(file, "it is not named as a log, and does not begin with an event");
                }
            }

            @Override
            public void failed(InputFile file, IOException cause) {
                boolean packed =
                        cause instanceof PackedException || file.extension().equals("gz");
                if (file.named() || hasLogName(file) || packed) {
                    hand(InputLog.unreadable(file.name(), cause));
                } else {
                    passOver(file, UnreadableException.describe(cause));
                }
            }
        });
        if (found == before) {
            String what = Files.isDirectory(argument) ? "a folder" : "an archive";
            hand(InputLog.unreadable(argument.toString(), new UnreadableException(what + " with no log in it")));
        }
    }

    private void split(InputFile file, InputStream content) {
        try (LogInput input = LogInput.of(file, content);
                LogSplitter logs = new LogSplitter(input)) {
            LogSplitter.Start start = logs.peek();
            if (start == null) {
                throw new UnreadableException("empty: it holds no events");
            }
            for (int number = 1; start != null; number++) {
                InputLog log = InputLog.take(logs, start, file.name(), number);
                hand(log);
                // Past broken JSON there is no telling where a value begins.
                start = log.digest() == null ? null : logs.peek();
            }
        } catch (IOException e) {
            hand(InputLog.unreadable(file.name(), e));
        }
    }

    /** The handler's failure travels unchecked, so that it is not taken for a failure to read the file. */
    private void hand(InputLog log) {
        found++;
        try {
            handler.accept(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void passOver(InputFile file, String why) {
        if (++passedOver <= MOST_NOTES) {
            notes.println(Terminal.text("Passed over " + file.name() + ": " + why));
        }
    }

    private static boolean hasLogName(InputFile file) {
        return LOG_NAME.matcher(file.baseName()).matches();
    }

    private static boolean beginsWithEvent(byte[] head) {
        try (LogReader reader = new LogReader(() -> new ByteArrayInputStream(head))) {
            return reader.next()
                    .filter(first -> !first.member("game").isMissingNode()
                            && !first.member("hash").isMissingNode())
                    .isPresent();
        } catch (IOException notJson) {
            return false;
        }
    }
}
