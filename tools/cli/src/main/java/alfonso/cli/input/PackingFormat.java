package alfonso.cli.input;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;

/** How a file is packed. Its first bytes say, since standard input has no name and browsers unpack without renaming. */
enum PackingFormat {
    TAR(TarArchiveInputStream::matches),
    GZIP(GzipCompressorInputStream::matches),
    ZIP(ZipArchiveInputStream::matches),
    BZIP2(BZip2CompressorInputStream::matches),
    XZ(XZUtils::matches),
    ZSTD(ZstdUtils::matches),
    SEVEN_ZIP(SevenZFile::matches),
    PLAIN((head, length) -> true);

    /** The extensions of other packed files, which must not be passed over as if they held no log. */
    static final List<String> OTHER_EXTENSIONS = List.of("rar", "lz4", "lzma", "lz", "br", "z");

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final BiPredicate<byte[], Integer> signature;

    PackingFormat(BiPredicate<byte[], Integer> signature) {
        this.signature = signature;
    }

    static PackingFormat of(byte[] head) {
        return Arrays.stream(values())
                .filter(format -> format.signature.test(head, head.length))
                .findFirst()
                .orElseThrow();
    }
}
