package alfonso.system.api;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds {@code docs/settings.md} to the settings that the services' source reads. */
class SettingsPageIT {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(alfonso\\.[a-z][a-z.-]*)(?::([^}]+))?");
    private static final Pattern GROUP =
            Pattern.compile("(?s)@ConfigMapping\\(prefix = \"(alfonso[a-z.-]*)\"\\)(.*?)\n *}");
    private static final Pattern MEMBER = Pattern.compile(
            "(?:@WithName\\(\"([^\"]*)\"\\)[^;]*?)?" + "(?:@WithDefault\\(\"([^\"]*)\"\\)[^;]*?)?(\\w+)\\(\\);");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(ALFONSO_\\w+)` \\| (?:`([^`]*)`)?");

    @Test
    void thePageHasEverySettingWithItsDefaultAndNoOther() throws IOException {
        Map<String, String> documented = new TreeMap<>();
        ROW.matcher(Files.readString(Project.root().resolve("docs/settings.md")))
                .results()
                .forEach(row -> documented.put(row.group(1), row.group(2)));
        assertThat(documented).containsExactlyInAnyOrderEntriesOf(settings());
    }

    /** By environment variable, with null for no default. */
    private static Map<String, String> settings() throws IOException {
        Map<String, String> settings = new TreeMap<>();
        String source = source();
        PLACEHOLDER
                .matcher(source)
                .results()
                .forEach(setting -> settings.put(variable(setting.group(1)), setting.group(2)));
        GROUP.matcher(source)
                .results()
                .forEach(group -> MEMBER.matcher(group.group(2))
                        .results()
                        .forEach(member -> settings.put(
                                variable(group.group(1) + "."
                                        + Objects.requireNonNullElse(member.group(1), member.group(3))),
                                member.group(2))));

        return settings;
    }

    private static String variable(String property) {
        return property.replaceAll("[.-]|(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }

    private static String source() throws IOException {
        List<String> modules = new ArrayList<>(List.of("libs/platform/base", "libs/platform/store"));
        Arrays.stream(Service.values()).map(Service::module).forEach(modules::add);
        StringBuilder source = new StringBuilder();
        for (String module : modules) {
            try (var files = Files.walk(Project.root().resolve(module).resolve("src/main"))) {
                for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|properties)"))
                        .toList()) {
                    source.append(Files.readString(file));
                }
            }
        }
        return source.toString();
    }
}
