package alfonso.lobby.terms;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a request for a table and one for a ticket have in common. */
public interface RequestedTerms {

    String rules();

    String currency();

    long stake();

    @Nullable
    Map<String, Object> options();

    @Nullable
    Integer size();
}
