package alfonso.client;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Part of a list, and the cursor of the rest if there is more. */
public record ResultPage<T>(List<T> items, @Nullable String next) {}
