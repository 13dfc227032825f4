package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.stack.Project;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The alert rules and the dashboard, and the series that they ask for. */
final class Monitoring {

    /** A name with underscores that is no function and no variable of Grafana's, and its matchers. */
    private static final Pattern SELECTOR = Pattern.compile("(?<![$\\w])([a-z]+(?:_[a-z]+)+)\\b(?!\\()(\\{[^}]*})?");

    /** Prometheus adds the job and the service. */
    private static final Pattern OWN_LABEL = Pattern.compile("\\b(?!job=|service=)\\w+=\"[^\"]*\"");

    record Selector(String metric, List<String> labels) {

        /** Whether this line of a scrape is a sample of such a series. */
        boolean matches(String line) {
            return (line.startsWith(metric + " ") || line.startsWith(metric + "{"))
                    && labels.stream().allMatch(line::contains);
        }
    }

    private Monitoring() {}

    static JsonNode alerts() throws IOException {
        return new YAMLMapper()
                .readTree(Project.root().resolve("deploy/monitoring/alerts.yml").toFile());
    }

    static List<Selector> selectors() throws IOException {
        JsonNode dashboard = new ObjectMapper()
                .readTree(Project.root()
                        .resolve("deploy/monitoring/dashboard.json")
                        .toFile());
        List<Selector> selectors = new ArrayList<>();
        for (JsonNode source : List.of(alerts(), dashboard)) {
            for (String expression : source.findValuesAsText("expr")) {
                List<Selector> found = SELECTOR.matcher(expression)
                        .results()
                        .map(Monitoring::selector)
                        .toList();
                assertThat(found).as(expression).isNotEmpty();
                selectors.addAll(found);
            }
        }
        return selectors;
    }

    private static Selector selector(MatchResult match) {
        return new Selector(
                match.group(1),
                OWN_LABEL
                        .matcher(match.group())
                        .results()
                        .map(MatchResult::group)
                        .toList());
    }
}
