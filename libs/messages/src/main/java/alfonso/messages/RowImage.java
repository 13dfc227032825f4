package alfonso.messages;

import alfonso.messages.json.RawJson;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A row of a database as it now stands. Its form follows the table's, so only the database's own service reads it.
 *
 * @param key follows from the relation and the id, so compaction keeps each row's latest image alone
 * @param id the columns of the primary key
 * @param version higher in a later image of the same row
 * @param row absent once the row has been deleted
 */
public record RowImage(
        UUID key,
        String relation,
        RawJson id,
        long version,
        @Nullable RawJson row) implements Message {}
