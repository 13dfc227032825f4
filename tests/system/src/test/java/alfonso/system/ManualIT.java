package alfonso.system;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.stack.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual to the files that it points at. */
class ManualIT {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
    private static final Pattern PATH = Pattern.compile(
            "`((?:api|clients|console|deploy|docs|gateway|libs|tests|tools|\\w+-service)/[\\w./-]*)[` ]");

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkAndPathLeadsSomewhere(Path page) throws IOException {
        String text = Files.readString(page);
        for (MatchResult link : LINK.matcher(text).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchorsOf(target)).as("%s", target).contains(link.group(2));
            }
        }
        assertThat(PATH.matcher(text).results().map(path -> path.group(1)))
                .filteredOn(path -> !path.contains("/target") && !path.startsWith("deploy/secrets/"))
                .allMatch(path -> Files.exists(Project.root().resolve(path)));
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> manual = Files.walk(Project.root().resolve("docs"))) {
            return Stream.concat(Stream.of("README.md", "CHANGELOG.md").map(Project.root()::resolve), manual)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    /** As GitHub makes them. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return HEADING.matcher(Files.readString(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
