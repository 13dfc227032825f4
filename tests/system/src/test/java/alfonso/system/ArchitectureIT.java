package alfonso.system;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the modules' source and compiled classes. A rule that finds no class to check fails. */
class ArchitectureIT {
    private static final String CLOCK_OR_CHANCE =
            "java\\.time\\.\\w+\\.now\\(.*|java\\.time\\.(Clock|InstantSource)\\..*"
                    + "|java\\.lang\\.System\\.(currentTimeMillis|nanoTime).*|java\\.util\\.Date\\..*"
                    + "|java\\..*Random\\w*\\..*|java\\.lang\\.Math\\.random.*|java\\.util\\.UUID\\.randomUUID.*"
                    + "|java\\.util\\.Collections\\.shuffle.*|.*\\.Seed\\.random.*";

    private static final Map<Path, JavaClasses> CLASSES = new HashMap<>();

    private static final String HQL = ".*\\.create\\w*Query\\(.*"
            + "|.*\\.(find|list|stream|count|update|delete)\\(java\\.lang\\.String, \\[Ljava\\.lang\\.Object;\\)";

    private static final String DOMAIN_WORDS =
            "game|player|seat|stake|ticket|transfer|dice|ledger|lobby|currency|currencies|money|rake|bot|seed|payout|referee|rating|settlement|wallet|chess";

    /** In a comment or in SQL these are plain English. */
    private static final String DOMAIN_WORDS_IN_NAMES = DOMAIN_WORDS + "|table|hold|roll|turn|rule";

    @ParameterizedTest
    @MethodSource("modulesWithSource")
    void noTwoPackagesDependOnEachOther(Path module) {
        slices().matching("alfonso.(**)").should().beFreeOfCycles().check(classesIn(module));
    }

    @ParameterizedTest
    @EnumSource
    void noTwoFeaturesOfAServiceDependOnEachOther(Service service) {
        slices().matching("alfonso.*.(*)..").should().beFreeOfCycles().check(classesOf(service));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void noTwoClassesOfAModuleShareAName(Path module) throws IOException {
        assertThat(filesIn(module.resolve("src")))
                .map(file -> file.getFileName().toString())
                .filteredOn(name -> name.endsWith(".java"))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"libs/platform/base", "libs/platform/store"})
    void thePlatformHasNoWordOfTheDomain(String folder) throws IOException {
        Path module = Project.root().resolve(folder);
        for (Path file : filesIn(module.resolve("src/main"))) {
            assertThat(wordsIn(Files.readString(file))).as("%s", file).noneMatch(word -> isOneOf(DOMAIN_WORDS, word));
        }
        assertThat(classesIn(module))
                .flatMap(type -> Stream.concat(
                                Stream.of(type.getName()),
                                type.getMembers().stream().map(JavaMember::getName))
                        .toList())
                .isNotEmpty()
                .noneMatch(name -> wordsIn(name).stream().anyMatch(word -> isOneOf(DOMAIN_WORDS_IN_NAMES, word)));
    }

    @ParameterizedTest
    @MethodSource("serverModules")
    void settingsComeOnlyThroughAConfigMapping(Path module) {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.microprofile.config..")
                .check(classesIn(module));
    }

    @ParameterizedTest
    @MethodSource("serverModules")
    void everyQueryIsSql(Path module) {
        noClasses()
                .should()
                .callMethodWhere(describe(
                        "it takes Hibernate's query language",
                        (JavaMethodCall call) -> call.getTarget().getFullName().matches(HQL)))
                .check(classesIn(module));
    }

    @ParameterizedTest
    @EnumSource
    void noServiceUsesAnother(Service service) {
        String[] others = Stream.of(Service.values())
                .filter(other -> other != service)
                .map(other -> "alfonso." + other.id() + "..")
                .toArray(String[]::new);

        assertThat(classesOf(service)).allMatch(type -> type.getName().startsWith("alfonso." + service.id() + "."));
        noClasses().should().dependOnClassesThat().resideInAnyPackage(others).check(classesOf(service));
    }

    @ParameterizedTest
    @MethodSource("alfonso.local.stack.Service#inner")
    void aDomainUsesNoFrameworkAndNoIo(Service service) {
        noClasses()
                .that()
                .resideInAPackage("..domain..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.quarkus..",
                        "io.smallrye..",
                        "io.vertx..",
                        "org.eclipse.microprofile..",
                        "jakarta..",
                        "org.hibernate..",
                        "org.apache.kafka..",
                        "alfonso.platform..",
                        "java.sql..",
                        "java.net..",
                        "java.nio.file..")
                .check(classesOf(service));
    }

    @ParameterizedTest
    @MethodSource("alfonso.local.stack.Service#inner")
    void aDomainUsesNoClockAndNoRandomness(Service service) {
        noClasses()
                .that()
                .resideInAPackage("..domain..")
                .should()
                .accessTargetWhere(describe(
                        "it is a clock or a source of randomness",
                        (JavaAccess<?> access) ->
                                access.getTarget().getFullName().matches(CLOCK_OR_CHANCE)))
                .check(classesOf(service));
    }

    static List<Path> modules() throws IOException {
        return Pattern.compile("<module>(.*)</module>")
                .matcher(Files.readString(Project.root().resolve("pom.xml")))
                .results()
                .map(module -> Project.root().resolve(module.group(1)))
                .toList();
    }

    static Stream<Path> modulesWithSource() throws IOException {
        return modules().stream().filter(module -> Files.exists(module.resolve("src/main")));
    }

    static Stream<Path> serverModules() {
        return Stream.concat(
                        Stream.of("libs/platform/base", "libs/platform/store"),
                        Stream.of(Service.values()).map(Service::module))
                .map(Project.root()::resolve);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }

    /** The parts of camel-case names count too. */
    private static List<String> wordsIn(String text) {
        return List.of(text.split("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])"));
    }

    private static boolean isOneOf(String words, String word) {
        return word.matches("(?i)(" + words + ")s?");
    }

    private static JavaClasses classesOf(Service service) {
        return classesIn(Project.root().resolve(service.module()));
    }

    private static JavaClasses classesIn(Path module) {
        return CLASSES.computeIfAbsent(module.resolve("target/classes"), new ClassFileImporter()::importPath);
    }
}
