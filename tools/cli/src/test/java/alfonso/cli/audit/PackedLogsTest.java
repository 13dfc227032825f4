package alfonso.cli.audit;

import static alfonso.cli.CliRun.KEYS;
import static alfonso.cli.CliRun.log;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.cli.CliRun;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Logs in gzip, zip and tar files, and under odd names. */
class PackedLogsTest {

    @TempDir
    Path folder;

    static Stream<Arguments> forgeries() throws IOException {
        byte[] forged = bytes("escaques-edited-roll");
        return Stream.of(
                Arguments.of("a.jsonl.gz", gzip(forged), ""),
                Arguments.of("A.JSONL.GZ", gzip(forged), ""),
                Arguments.of("unpacked-by-a-browser.jsonl.gz", forged, ""),
                Arguments.of("a.jsonl.1", forged, ""),
                Arguments.of("._a.jsonl", forged, ""),
                Arguments.of("joined.gz", join(gzip(bytes("escaques-void")), gzip(forged)), " (log 2, line 58)"),
                Arguments.of("A.ZIP", zip(Map.of("logs/a.txt", forged)), "!/logs/a.txt"),
                Arguments.of("a.tgz", gzip(tar(Map.of("a.jsonl", forged))), "!/a.jsonl"),
                Arguments.of("a.tar", tar(Map.of("b.zip", zip(Map.of("c.gz", gzip(forged))))), "!/b.zip!/c.gz"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forgeries")
    void aForgedLogInAFolderIsFound(String name, byte[] content, String within) throws IOException {
        Files.copy(log("azar"), folder.resolve("honest.jsonl"));
        Path file = write(name, content);

        CliRun run = audit(folder);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains(file + within + ": invalid at event 23");
    }

    static Stream<Arguments> unreadables() throws IOException {
        byte[] log = bytes("escaques-void");
        byte[] gzip = gzip(log);
        byte[] zip = zip(Map.of("a.jsonl", log));
        byte[] tar = tar(Map.of("a.jsonl", log));
        byte[] edited =
                new String(zip, ISO_8859_1).replace("escaques", "escaquez").getBytes(ISO_8859_1);
        byte[] deep = gzip(gzip(gzip(gzip(gzip(gzip)))));
        return Stream.of(
                Arguments.of("cut.gz", Arrays.copyOf(gzip, gzip.length / 2), "a damaged gzip file"),
                Arguments.of("more.gz", join(gzip, log), "a damaged gzip file"),
                Arguments.of("cut.zip", Arrays.copyOf(zip, zip.length / 2), "a damaged zip file"),
                Arguments.of("edited.zip", edited, "a damaged zip file: the entry fails its checksum"),
                Arguments.of("two.zip", join(zip, zip), "a zip file that is joined to another"),
                Arguments.of("cut.tar", Arrays.copyOf(tar, tar.length / 2), "a damaged tar file"),
                Arguments.of("two.tar", join(tar, tar), "a damaged tar file: more follows its end"),
                Arguments.of("deep", deep, "packed more than 5 times over"),
                Arguments.of("a.xz", new byte[] {(byte) 0xFD, '7', 'z', 'X', 'Z', 0}, "packed in a form other than"),
                Arguments.of("a.rar", "Rar!".getBytes(UTF_8), "packed in a form other than"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unreadables")
    void whatCannotBeUnpackedIsNotPassedOver(String name, byte[] content, String problem) throws IOException {
        Files.copy(log("azar"), folder.resolve("honest.jsonl"));
        write(name, content);

        CliRun run = audit(folder);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("unreadable: " + problem);
    }

    @Test
    void anArchiveFromAMacMayHoldItsKeysButTheyAreUsedOnlyIfNamed() throws IOException {
        byte[] otherKeys = Files.readString(KEYS).replace("dice-", "old-").getBytes(UTF_8);
        Path zip = write(
                "march.zip",
                zip(Map.of(
                        "march/a.jsonl",
                        bytes("azar"),
                        "march/keys.json",
                        otherKeys,
                        "__MACOSX/march/._a.jsonl",
                        new byte[] {0, 5, 22, 7})));

        CliRun run = audit(zip);

        assertThat(run.out()).startsWith(zip + "!/march/a.jsonl: valid\n1 log: 1 valid");
        assertThat(run.err()).contains("keys.json: it is a key set").doesNotContain("MACOSX");
        assertThat(CliRun.of("audit", zip, "--keys", zip).out()).contains("not in the key set");
        write("keys.json.gz", gzip(Files.readAllBytes(KEYS)));
        assertThat(CliRun.of("audit", zip, "--keys", folder).err()).contains("key sets that differ");
    }

    @Test
    void anArchiveWithNoLogIsNotValid() throws IOException {
        CliRun run = audit(write("a.zip", zip(Map.of("notes.txt", "March".getBytes(UTF_8)))));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("unreadable: an archive with no log in it");
    }

    @Test
    void standardInputAndTheKeysMayBePacked() throws IOException {
        Path keys = write("keys.json.gz", gzip(Files.readAllBytes(KEYS)));
        InputStream original = System.in;
        try {
            System.setIn(new ByteArrayInputStream(gzip(bytes("azar"))));
            assertThat(CliRun.of("audit", "-", "--keys", keys).out()).startsWith("-: valid");
            System.setIn(new ByteArrayInputStream(zip(Map.of("a.jsonl", bytes("azar")))));
            assertThat(CliRun.of("replay", "-").out())
                    .isEqualTo(CliRun.of("replay", log("azar")).out());
        } finally {
            System.setIn(original);
        }
    }

    @Test
    void theLimitIsOnTheUnpackedSize() throws IOException {
        byte[] mebibyte = gzip(" ".repeat(1 << 20).getBytes(UTF_8));
        Path bomb = folder.resolve("bomb.jsonl.gz");
        try (OutputStream out = Files.newOutputStream(bomb)) {
            out.write(gzip(bytes("azar")));
            for (int written = 0; written < 256; written++) {
                out.write(mebibyte);
            }
        }

        assertThat(audit(bomb).out()).contains("unreadable: larger than 256 MiB");
    }

    private static CliRun audit(Path logs) {
        return CliRun.of("audit", logs, "--keys", KEYS);
    }

    private Path write(String name, byte[] content) throws IOException {
        return Files.write(folder.resolve(name), content);
    }

    private static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(log(name));
    }

    private static byte[] join(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }

    /** With no compression, so that a test can edit an entry in place. */
    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return packed.toByteArray();
    }

    private static byte[] tar(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(packed)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
        return packed.toByteArray();
    }
}
