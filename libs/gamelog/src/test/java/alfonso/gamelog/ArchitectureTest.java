package alfonso.gamelog;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("alfonso.gamelog");

    private static final Pattern IMPURE = Pattern.compile(
            "java\\.time\\.\\w+\\.now\\(.*|java\\.lang\\.(System|Runtime|Thread)\\..*|.*\\.(random|randomUUID|shuffle)\\(.*");

    @Test
    void usesNoFramework() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "alfonso.gamelog..",
                        "alfonso.games",
                        "alfonso.games.catalogue",
                        "java..",
                        "javax.crypto..",
                        "com.fasterxml.jackson..",
                        "org.bouncycastle..",
                        "org.jspecify..")
                .check(LIBRARY);
    }

    @Test
    void hasNoClockNoRandomnessAndNoNetwork() {
        // Others may call Seed.random, and no class here does.
        noClasses()
                .that()
                .doNotHaveSimpleName("Seed")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.time\\.(Clock|InstantSource)|java\\.util\\.Date|.*Random.*|java\\.(net|sql)\\..*")
                .orShould()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        "reads the time, chance or the environment",
                        access ->
                                IMPURE.matcher(access.getTarget().getFullName()).matches()))
                .check(LIBRARY);
    }
}
