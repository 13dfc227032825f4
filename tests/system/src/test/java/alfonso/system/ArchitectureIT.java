package alfonso.system;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads the services' compiled classes. A rule that finds no class to check fails. */
class ArchitectureIT {
    private static final String CLOCK_OR_CHANCE =
            "java\\.time\\.\\w+\\.now\\(.*|java\\.time\\.(Clock|InstantSource)\\..*"
                    + "|java\\.lang\\.System\\.(currentTimeMillis|nanoTime).*|java\\.util\\.Date\\..*"
                    + "|java\\..*Random\\w*\\..*|java\\.lang\\.Math\\.random.*|java\\.util\\.UUID\\.randomUUID.*"
                    + "|java\\.util\\.Collections\\.shuffle.*";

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

    private static JavaClasses classesOf(Service service) {
        return new ClassFileImporter()
                .importPath(Project.root().resolve(service.module()).resolve("target/classes"));
    }
}
