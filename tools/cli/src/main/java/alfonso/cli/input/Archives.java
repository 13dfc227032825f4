package alfonso.cli.input;

import alfonso.gamelog.json.UnreadableException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Unpacks gzip, zip and tar. No entry's name becomes a path, and bytes that would go unread are an error. */
final class Archives {

    private static final Set<Integer> ZIP_METHODS =
            Set.of(ZipArchiveEntry.STORED, ZipArchiveEntry.DEFLATED, ZipMethod.ENHANCED_DEFLATED.getCode());

    private Archives() {}

    /** Not the JDK's reader, which ignores whatever follows the packed data. */
    static InputStream gunzip(InputStream in) throws IOException {
        try {
            return explaining(
                    "gzip",
                    GzipCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .get());
        } catch (IOException e) {
            throw damaged("gzip", e);
        }
    }

    static void unzip(String name, Path file, Consumer<InputFile> entries) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            if (zip.getFirstLocalFileHeaderOffset() > 0) {
                throw new PackedException("a zip file that is joined to another: give each by itself");
            }
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                if (!entry.isDirectory() || entry.getSize() > 0) {
                    entries.accept(new InputFile(name + "!/" + entry.getName(), false, () -> open(zip, entry), null));
                }
            }
        } catch (PackedException e) {
            throw e;
        } catch (IOException e) {
            throw damaged("zip", new IOException("its list of entries is cut off or broken", e));
        }
    }

    static void untar(String name, InputStream in, Consumer<InputFile> entries) throws IOException {
        try (TarArchiveInputStream tar = new TarArchiveInputStream(CloseShieldInputStream.wrap(in), "UTF-8")) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isCheckSumOK()) {
                    throw new IOException("an entry's header fails its checksum");
                }
                // A hard link repeats an entry that came before it.
                if (!entry.isDirectory() && !entry.isLink()) {
                    InputFile.Source source = entry.isSymbolicLink()
                            ? Archives::refuseLink
                            : () -> explaining("tar", CloseShieldInputStream.wrap(tar));
                    entries.accept(new InputFile(name + "!/" + entry.getName(), false, source, null));
                }
            }
            // Reading on also reaches the checksum of a gzip around it.
            for (int padding = in.read(); padding >= 0; padding = in.read()) {
                if (padding != 0) {
                    throw new IOException("more follows its end");
                }
            }
        } catch (IOException e) {
            throw damaged("tar", e);
        }
    }

    private static InputStream refuseLink() throws UnreadableException {
        throw new UnreadableException("a link, and not the file itself");
    }

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new PackedException("encrypted: unpack it first");
        }
        if (!ZIP_METHODS.contains(entry.getMethod())) {
            throw new PackedException("packed by zip method " + entry.getMethod() + ": unpack it first");
        }
        CRC32 crc = new CRC32();
        return explaining("zip", new ProxyInputStream(new CheckedInputStream(zip.getInputStream(entry), crc)) {
            @Override
            protected void afterRead(int count) throws IOException {
                if (count < 0 && crc.getValue() != entry.getCrc()) {
                    throw new IOException("the entry fails its checksum");
                }
            }
        });
    }

    private static InputStream explaining(String format, InputStream unpacked) {
        return new ProxyInputStream(unpacked) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw damaged(format, e);
            }
        };
    }

    private static IOException damaged(String format, IOException cause) {
        if (cause instanceof PackedException) {
            return cause;
        }
        String how = cause instanceof EOFException ? "it is cut short" : UnreadableException.describe(cause);
        IOException damaged = new PackedException("a damaged " + format + " file: " + how);
        damaged.initCause(cause);
        return damaged;
    }
}
