package alfonso.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file, a pipe or an archive's entry, which can be read once.
 *
 * @param name as it is shown, such as {@code march.zip!/a.jsonl.gz}
 * @param named whether the user named it, and it was not merely found in a folder or an archive
 * @param path where the same bytes lie on disk, if they do
 */
record InputFile(
        String name, boolean named, Source source, @Nullable Path path) {

    interface Source {
        InputStream open() throws IOException;
    }

    /** The last part of the name, in lower case. */
    String baseName() {
        return name.substring(FilenameUtils.indexOfLastSeparator(name) + 1).toLowerCase(Locale.ROOT);
    }

    String extension() {
        return baseName().contains(".") ? baseName().substring(baseName().lastIndexOf('.') + 1) : "";
    }

    /** What macOS leaves beside the files that it copies or packs. */
    boolean isMacMetadata() {
        return baseName().startsWith("._") || baseName().equals(".ds_store");
    }
}
