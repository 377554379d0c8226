package org.playchart;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code that plays a game must be able to run in a browser, and so must all of ours that it uses. */
class PortableCoreTest {
    private static final String CORE = "engine|sound|stage.*|play|play.(save|screen|timeline)";
    private static final String UNPORTABLE =
            "(javafx|javax|java.awt|java.nio.(file|channels)|java.lang.reflect|java.text|tools.jackson.databind)\\..*|java.io.(RandomAccess)?File.*"
                    // In a browser these break ties, or draw numbers, in another way.
                    + "|java.util.(PriorityQueue|.*Random)";

    /** A browser's differ in the last digit. */
    private static final String INEXACT =
            "java.lang.(Strict)?Math.(a?(sin|cos|tan)h?|atan2|exp.*|log.*|pow|cbrt|hypot|IEEE.*|random)"
                    + "|java.util.stream.DoubleStream.(sum|average)|org.playchart.geometry.Point.distanceTo";

    @Test
    void theCoreNeedsNoToolkitFilesOrReflection() {
        checkPortable(CORE);
    }

    @Test
    void theStageUsesNoMathsOnWhichABrowserDisagrees() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "org.playchart.engine..", "org.playchart.language.evaluation", "org.playchart.stage..")
                .and()
                .resideOutsideOfPackage("org.playchart.stage.view")
                .should()
                .accessTargetWhere(describe(
                        "is inexact",
                        access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(INEXACT)))
                .check(ArchitectureTest.PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chart", "compiler", "engine", "language", "play", "stage", "project/format"})
    void noRegularExpressionHasAnEscapeThatABrowserMisreads(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/org/playchart", folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readAllLines(file))
                        .as(file.toString())
                        .noneMatch(line -> line.matches(".*\\\\\\\\[hHvVRX].*"));
            }
        }
    }

    @Test
    void aDependencyThroughAnotherPackageIsFound() {
        assertThatThrownBy(() -> checkPortable("play.file")).hasMessageContaining("(Disk.java:");
    }

    private static void checkPortable(String packages) {
        Deque<JavaClass> pending = new ArrayDeque<>(ArchitectureTest.PRODUCT.stream()
                .filter(type -> type.getPackageName().matches("org.playchart.(" + packages + ")"))
                .toList());
        Set<JavaClass> used = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            pending.remove().getDirectDependenciesFromSelf().stream()
                    .map(Dependency::getTargetClass)
                    .map(JavaClass::getBaseComponentType)
                    .filter(type -> type.getName().startsWith("org.playchart.") && used.add(type))
                    .forEach(pending::add);
        }
        noClasses()
                .that(describe("are used by " + packages, used::contains))
                .should()
                .dependOnClassesThat()
                .haveNameMatching(UNPORTABLE)
                .check(ArchitectureTest.PRODUCT);
    }
}
