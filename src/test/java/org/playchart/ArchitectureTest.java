package org.playchart;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.playchart.chart.Chart;
import org.playchart.compiler.CompiledChart;
import org.playchart.language.syntax.Lexer;
import org.playchart.language.syntax.Token;
import org.playchart.language.syntax.TokenCursor;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "system",
            "geometry",
            "language",
            "chart",
            "compiler",
            "engine",
            "stage",
            "sound",
            "json",
            "project",
            "play",
            "web",
            "check",
            "api",
            "diagram",
            "importer",
            "exporter",
            "editor",
            "cli",
            "ui");

    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.playchart");

    @Test
    void everyPackageIsInALayer() {
        classes()
                .that()
                .resideOutsideOfPackage("org.playchart")
                .should()
                .resideInAnyPackage(packages(LAYERS))
                .check(PRODUCT);
    }

    @Test
    void dependenciesPointOneWay() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(layer, LAYERS.size())))
                    .check(PRODUCT);
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.playchart.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noTwoFilesShareAName() {
        assertThat(topLevelClasses().map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void noPackageHoldsOverThirtyFiles() {
        assertThat(topLevelClasses().collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
                .allSatisfy((name, files) -> assertThat(files).as(name).isLessThanOrEqualTo(30));
    }

    @Test
    void chartsAreCompiledWithTheirProject() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.playchart.project", "org.playchart.compiler")
                .should()
                .callMethod(CompiledChart.class, "compile", Chart.class, List.class, Function.class)
                .check(PRODUCT);
    }

    /** So that every write waits for a virus scanner, and a failed one loses nothing. */
    @Test
    void filesAreChangedOnlyThroughTheDiskPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.playchart.project.disk")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "changes a file",
                        call -> call.getTargetOwner().isEquivalentTo(Files.class)
                                && call.getName()
                                        .matches("write.*|move|copy|delete.*|newOutputStream|newBufferedWriter")))
                .check(PRODUCT);
    }

    @Test
    void exportersUseNoImporter() {
        noClasses()
                .that()
                .resideInAPackage("org.playchart.exporter..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.playchart.importer..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.playchart.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
                .check(PRODUCT);
    }

    @Test
    void onlyParsersReadTokens() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.playchart.language..")
                .and()
                .haveSimpleNameNotEndingWith("Parser")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Lexer.class, TokenCursor.class, Token.class)
                .check(PRODUCT);
    }

    @Test
    void theEngineNeedsNoLibrary() {
        classes()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(0, LAYERS.indexOf("json"))))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.playchart..", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    private static Stream<JavaClass> topLevelClasses() {
        return PRODUCT.stream().filter(JavaClass::isTopLevelClass);
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "org.playchart." + layer + "..").toArray(String[]::new);
    }
}
