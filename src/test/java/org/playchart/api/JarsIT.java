package org.playchart.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The two jars as they are shipped, so it runs once they are packaged. */
class JarsIT {
    private static final String PROGRAM = "target/playchart.jar";
    private static final String ENGINE = "target/playchart-engine.jar";

    @Test
    void theManualsExampleRunsOnTheEngineJarAlone(@TempDir Path folder) throws IOException {
        assertThat(Example.run(folder, Path.of(ENGINE).toAbsolutePath().toString()))
                .isEqualToNormalizingNewlines(Example.block("text"));
    }

    @Test
    void theEngineJarHoldsNoWindowAndNothingThatCouldClash() throws IOException {
        assertThat(files(ENGINE))
                .allMatch(name -> name.startsWith("org/playchart/") || name.startsWith("META-INF/"))
                .noneMatch(name -> name.matches("org/playchart/(ui|editor|cli|manual|samples|exporter|web)/.*"));
    }

    @Test
    void theProgramHoldsTheManual() throws IOException {
        assertThat(files(PROGRAM))
                .contains("org/playchart/manual/docs/README.md", "org/playchart/manual/docs/export/godot.md");
    }

    @Test
    void theProgramHoldsTheCompiledWebPlayerAndNotItsCompiler() throws IOException {
        assertThat(files(PROGRAM))
                .contains("org/playchart/exporter/page/player.wasm.gz", "org/playchart/exporter/page/runtime.js")
                .noneMatch(name -> name.matches("org/(teavm|playchart/web)/.*"));
    }

    @Test
    void allBundledCodeHasANotice() throws IOException {
        List<String> noticed = found("`([\\w/-]+)`(?=.*\\|)");

        assertThat(files(PROGRAM).stream()
                        .filter(name -> name.matches(".*\\.(class|[ot]tf)"))
                        .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", ""))
                        .filter(name -> !name.startsWith("org/playchart/"))
                        .filter(name -> noticed.stream().noneMatch(folder -> name.startsWith(folder + "/"))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {PROGRAM, ENGINE})
    void eachJarHoldsOurLicenceAndAllThatTheNoticesLinkTo(String jar) throws IOException {
        List<String> texts = new ArrayList<>(found("]\\(([^)]+)\\)"));
        assertThat(texts).contains("LICENSE", "installer/licenses/Jackson.txt");
        texts.add("NOTICES.md");

        try (ZipFile zip = new ZipFile(jar)) {
            for (String text : texts) {
                assertThat(zip.getInputStream(zip.getEntry("META-INF/" + text)))
                        .as(text)
                        .hasBinaryContent(Files.readAllBytes(Path.of(text)));
            }
        }
    }

    private static List<String> found(String inNotices) throws IOException {
        return Pattern.compile(inNotices)
                .matcher(Files.readString(Path.of("NOTICES.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> files(String jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }
}
