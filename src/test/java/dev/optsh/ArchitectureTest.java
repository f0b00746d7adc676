package dev.optsh;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    ".linalg..",
                    ".data..",
                    ".problem..",
                    ".plan..",
                    ".formula..",
                    ".theory..",
                    ".solve..",
                    ".model..",
                    ".syntax..",
                    ".view..",
                    ".lang..",
                    "",
                    ".junit..",
                    ".spark..",
                    ".jshell..",
                    ".shell..",
                    ".cli..")
            .map(name -> "dev.optsh" + name)
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test") && !location.contains("/bench/"))
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.optsh");

    private static String[] layers(int from, int to) {
        return LAYERS.subList(from, to).toArray(String[]::new);
    }

    @Test
    void packagesUseOnlyThoseBelowThem() {
        for (int k = 0; k + 1 < LAYERS.size(); k++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(k))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layers(k + 1, LAYERS.size()))
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void syntaxKnowsNothingOfTheNumerics() {
        noClasses()
                .that()
                .resideInAPackage("dev.optsh.syntax..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(layers(1, LAYERS.indexOf("dev.optsh.syntax..")))
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "org.antlr, syntax",
        "org.jline, shell",
        "jdk.jshell, jshell",
        "org.junit, junit",
        "org.apache.spark, spark",
        "org.knowm, view",
        "jdk.incubator, linalg"
    })
    void aLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.optsh." + user + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(CLASSES);
    }

    @Test
    void nothingBelowTheShellPrints() {
        noClasses()
                .that()
                .resideInAnyPackage(layers(0, LAYERS.indexOf("dev.optsh.jshell..")))
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }
}
