package alfonso.rules.catalogue;

import alfonso.games.Option;
import alfonso.games.Rules;
import alfonso.games.SeatRange;
import alfonso.games.catalogue.Catalogue;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The games that can be played. */
@Path("/v1/rules")
public class RulesResource {

    /** {@code buyIn} is in stakes. */
    public record Description(
            String id, int version, String title, SeatRange seats, int buyIn, List<OptionDescription> options) {

        static Description of(Rules rules) {
            return new Description(
                    rules.id(),
                    rules.version(),
                    rules.title(),
                    rules.seats(),
                    rules.buyInStakes(),
                    rules.options().stream().map(OptionDescription::of).toList());
        }
    }

    /** Has either {@code values}, or {@code min} and {@code max}. */
    public record OptionDescription(
            String name,
            @JsonProperty("default") Object defaultValue,
            @Nullable List<Object> values,
            @Nullable Integer min,
            @Nullable Integer max) {

        static OptionDescription of(Option option) {
            return option instanceof Option.Range range
                    ? new OptionDescription(range.name(), range.defaultValue(), null, range.min(), range.max())
                    : new OptionDescription(
                            option.name(), option.defaultValue(), ((Option.Choice) option).values(), null, null);
        }
    }

    @GET
    public Page<Description> catalogue(@BeanParam Paging paging) {
        return paging.slice(Catalogue.all().stream().map(Description::of).toList());
    }
}
