package alfonso.games;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** An audit replays these rules years later, so they may depend on nothing but their inputs. */
class ArchitectureTest {

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("alfonso.games");

    /** The list leaves out java.io, java.nio, java.net, java.time, java.security and java.util.concurrent. */
    @Test
    void usesOnlyThePurePartsOfTheJdk() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "alfonso.games..",
                        "java.lang",
                        "java.util",
                        "java.util.function",
                        "java.util.regex",
                        "java.util.stream",
                        "org.jspecify.annotations")
                .check(LIBRARY);
    }

    @Test
    void hasNoClockAndNoWayOutOfTheProcess() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.lang\\.(System|Runtime|Thread|Process.*|ClassLoader)|java\\.util\\.(Date|.*Calendar|Timer|Scanner|UUID)")
                .check(LIBRARY);
    }

    @Test
    void hasNoUnseededRandomness() {
        noClasses()
                .should()
                .callConstructor(java.util.Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(StrictMath.class, "random")
                .orShould()
                .callMethod(Collections.class, "shuffle", List.class)
                .check(LIBRARY);
    }

    @Test
    void hasNoStaticVariables() {
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }

    @Test
    void gamesShareOnlyTheCommonAndChessPackages() {
        slices().matching("alfonso.games.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(resideInAnyPackage("alfonso.games.catalogue"), alwaysTrue())
                .ignoreDependency(alwaysTrue(), resideInAnyPackage("alfonso.games.common", "alfonso.games.chess"))
                .check(LIBRARY);
    }

    @Test
    void onlyTheCatalogueNamesAGame() {
        noClasses()
                .that()
                .resideInAPackage("alfonso.games")
                .should()
                .dependOnClassesThat(describe(
                        "are in a game's package", type -> type.getPackageName().startsWith("alfonso.games.")))
                .check(LIBRARY);
    }
}
