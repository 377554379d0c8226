package org.playchart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.ui.window.JavaFxGraphics;

/** What each command may replace. In a command, {@code @} stands for the test's folder. */
class OverwritingTest {
    @TempDir
    Path folder;

    private final StringWriter said = new StringWriter();

    @BeforeEach
    void writeInputs() throws IOException {
        project("a/game", "Game", "Menu Playing Over");
        write("s.play", "wait 1s");
        write("x.mmd", "stateDiagram-v2\n[*] --> A");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run @a/game.playchart.json --script @s.play --save",
                "run @a/game.playchart.json --script @s.play --frame",
                "test @a/game.playchart.json --junit",
                "import @x.mmd -o"
            })
    void anOutputMakesItsFoldersAndReplacesNoOtherKindOfFile(String command) throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("a/game.playchart.json"));
        write("notes.xml", "<notes><testsuite/></notes>");
        for (String output :
                List.of("a/game.playchart.json", "link", "new/../a/game.playchart.json", "s.play", "notes.xml", "a")) {
            assertRefused(command + " @" + output, output);
        }
        assertThat(playchart(command + " @new/deep/file")).isZero();
        assertThat(folder.resolve("new/deep/file")).isNotEmptyFile();
    }

    @Test
    void aSaveAFrameAndAReportReplaceTheirOwnKind() throws IOException {
        String run = "run @a/game.playchart.json --script @s.play --save @slot --frame @f.png";
        assertThat(playchart(run)).isZero();
        Files.copy(Path.of("samples/art/heart.png"), folder.resolve("f.png"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(playchart(run + " --load @slot")).isZero();
        assertThat(folder.resolve("slot")).content().contains("\"time\":2000");
        write("r.xml", "<?xml version='1.0'?>\n<!-- old -->\n<testsuites/>");
        assertThat(playchart("test @a/game.playchart.json --junit @r.xml")).isZero();
        assertThat(folder.resolve("r.xml")).content().contains("name=\"game\"");
        assertRefused("run @a/game.playchart.json --script @s.play --save @both --frame @BOTH", "Two outputs");
    }

    @Test
    void aPageReplacesOnlyThisProjectsUnchangedOne() throws IOException {
        String options = ".playchart.json --to html -o @out";
        write(
                "out/game.html",
                "<script>// Exported by Playchart.\n" + Files.readString(folder.resolve("a/game.playchart.json"))
                        + "</script>");
        assertRefused("export @a/game" + options, "did not write");
        write("out/game.html", "<p>My site</p>");
        assertRefused("export @a/game" + options, "did not write");
        assertThat(playchart("export @a/game" + options + " --force")).isZero();
        assertThat(playchart("export @a/game" + options + " --show-chart")).isZero();

        project("b/game", "Game", "Menu Shut Open");
        assertRefused("export @b/game" + options, "another project");
        write("out/game.html", Files.readString(folder.resolve("out/game.html")).replace("Loading", "Wait"));
        assertRefused("export @a/game" + options, "changed after");
    }

    @Test
    void notEvenForceReplacesAnInput() throws IOException {
        Files.createLink(folder.resolve("same.json"), folder.resolve("x.mmd"));
        assertRefused("import @x.mmd -o @same.json --force", "never written to");
        assertRefused(
                "import @a/game.playchart.json --chart Game -o @a/game.playchart.json --force", "never written to");
        write("replay.lua", "wait 1s");
        assertRefused("export @a/game.playchart.json --to lua -o @ --script @replay.lua --force", "This is the script");
        platformer();
        assertRefused("run @p/platformer.playchart.json --script @s.play --frame @p/art/heart.png", "project's images");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lua", "java", "mermaid", "xstate", "svg", "png", "csv"})
    void anExportReplacesOnlyThisProjectsOwn(String target) throws IOException {
        String options = ".playchart.json --to " + target + " -o @out";
        assertThat(playchart("export @a/game" + options)).isZero();
        Path file = Path.of(said.toString()
                .lines()
                .filter(line -> !line.contains(": "))
                .findFirst()
                .orElseThrow());
        project("a/other", "Game", "Menu Playing Over Won");
        assertRefused("export @a/other" + options, "another project");
        project("b/game", "Game", "Menu Shut Open");
        assertRefused("export @b/game" + options, "another project");

        project("clone/game", "Game", "Menu Playing Lost Paused Shop Map Boss");
        assertThat(playchart("export @clone/game" + options)).isZero();
        assertThat(playchart("export @a/other" + options + " --force")).isZero();
        project("a/other", "Game", "Menu Playing Over Won Credits");
        assertThat(playchart("export @a/other" + options)).isZero();
        assertRefused("export @clone/game" + options, "another project");

        Files.writeString(file, "mine");
        assertRefused("export @a/other" + options, file.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lua", "svg"})
    void inItsOwnFolderAProjectMayBeRedrawnOrRenamedButACopyIsAnother(String target) throws IOException {
        String options = ".playchart.json --to " + target + " -o @a/out";
        assertThat(playchart("export @a/game" + options)).isZero();
        project("a/game", "Game", "Shut Open");
        assertThat(playchart("export @a/game" + options)).isZero();
        project("a/door", "Game", "Shut Open Locked");
        assertRefused("export @a/door" + options, "another project");
        Files.delete(folder.resolve("a/game.playchart.json"));
        assertThat(playchart("export @a/door" + options)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"mermaid, Game.mmd", "svg, Game-chart.svg", "csv, Game-table.csv"})
    void aDocumentThatWasEditedIsKeptThoughItsLineEndsMayChange(String target, String name) throws IOException {
        String export = "export @a/game.playchart.json --to " + target + " -o @";
        assertThat(playchart(export)).isZero();
        String text = Files.readString(folder.resolve(name));
        project("a/game", "Game", "Menu Playing Over Won");
        write(name, text.replace("Playing", "Having fun"));
        assertRefused(export, "changed after it was exported");
        write(name, text.replaceAll("\\R", "\r\n"));
        assertThat(playchart(export)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"mermaid, Game.mmd", "svg, Game-chart.svg", "csv, Game-table.csv", "lua, game.lua"})
    void anExportThatDoesNotNameItsProjectIsKnownByItsStates(String target, String name) throws IOException {
        String options = ".playchart.json --to " + target + " -o @out";
        assertThat(playchart("export @a/game" + options)).isZero();
        String text = Files.readString(folder.resolve("out").resolve(name));
        Files.move(folder.resolve("out"), folder.resolve("old"));
        write("out/" + name, text.replaceFirst("<!-- Exported.*| Checksums [^.]*\\.", ""));
        project("b/door", "Game", "Shut Ajar Locked");
        assertRefused("export @b/door" + options, "another project");
        project("a/game", "Game", "Menu Playing Over Won");
        assertThat(playchart("export @a/game" + options)).isZero();
    }

    @Test
    void aDesignersOwnSpreadsheetOfTheStatesIsKept() throws IOException {
        write("Game-table.csv", "\uFEFFState,Music\r\nMenu,calm.ogg\r\nPlaying,drums.ogg\r\nOver,sad.ogg\r\n");

        assertRefused("export @a/game.playchart.json --to csv -o @", "did not write");
    }

    @ParameterizedTest
    @CsvSource({"mermaid, Door.mmd", "plantuml, Door.puml", "scxml, Door.scxml", "xstate, Door.xstate.json"})
    void aDiagramOfAnEarlierVersionIsReplacedUnlessItWasEdited(String target, String name) throws IOException {
        Path earlier = Path.of("src/test/resources/org/playchart/importer/embedded");
        Files.copy(earlier.resolve("door.playchart.json"), folder.resolve("door.playchart.json"));
        String text = Files.readString(earlier.resolve(name));
        String export = "export @door.playchart.json --to " + target + " -o @";

        write(name, text.replace("KNOCK", "BANG"));
        assertRefused(export, "changed after it was exported");

        write(name, text);
        assertThat(playchart(export)).isZero();
        assertThat(folder.resolve(name)).content().doesNotContain("playchart-source");
    }

    @Test
    void aStampedPictureIsStillAPng() throws IOException {
        assertThat(playchart("export @a/game.playchart.json --to png -o @")).isZero();
        assertThat(ImageIO.read(folder.resolve("Game-chart.png").toFile()).getWidth())
                .isGreaterThan(100);
    }

    @Test
    void aFolderInTheWayOfOneFileLeavesAllAsTheyWere() throws IOException {
        String export = "export @a/game.playchart.json --to java --force -o @out";
        assertThat(playchart(export)).isZero();
        project("a/game", "Game", "Menu Won");
        Files.createDirectory(folder.resolve("out/Game-java-changes.md"));
        assertRefused(export, "This is a folder");
        assertRefused(export + " --package my.game", "This is a folder");
    }

    @Test
    void chartsWithAlikeNamesDoNotReplaceEachOther() throws IOException {
        write("two.playchart.json", """
                {"playchart": 1, "charts": [{"name": "a-b", "states": [{"name": "One"}]},
                  {"name": "A_B", "states": [{"name": "Two"}]}, {"name": "A-B-Behaviour", "states": [{"name": "Three"}]}]}""");
        String export = "export @two.playchart.json -o @out --to ";
        assertThat(playchart(export + "mermaid --chart a-b")).isZero();
        assertThat(playchart(export + "mermaid --chart A_B")).isZero();
        assertThat(folder.resolve("out/a-b.mmd")).content().contains("One");
        assertThat(folder.resolve("out/A-B-2.mmd")).content().contains("Two");
        assertThat(playchart(export + "java")).isZero();
        assertRefused(export + "java --chart A_B", "under the same name");
    }

    @Test
    void aProjectOpenedThroughALinkHasItsImages() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.playchart.json"), platformer());
        assertThat(playchart("check @link.playchart.json")).isZero();
        assertThat(said.toString()).contains("0 problems");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check @x.mmd", "test @x.mmd", "run @x.mmd --script @s.play", "--help"})
    void outputThatCannotBePrintedIsAFailure(String command) throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        assertThat(playchart(command, closed)).isEqualTo(2);
        assertThat(said.toString()).contains("Standard output could not be written");
    }

    private void assertRefused(String command, String message) throws IOException {
        Map<Path, String> before = contents();
        assertThat(playchart(command)).as(command).isEqualTo(2);
        assertThat(said.toString()).contains(message);
        assertThat(contents()).isEqualTo(before);
    }

    private Path platformer() throws IOException {
        Path art = Files.createDirectories(folder.resolve("p/art"));
        try (Stream<Path> files = Files.list(Path.of("samples/art"))) {
            for (Path file : files.toList()) {
                Files.copy(file, art.resolve(file.getFileName()));
            }
        }
        return Files.copy(
                Path.of("samples/platformer.playchart.json"), art.resolveSibling("platformer.playchart.json"));
    }

    private void project(String name, String chart, String states) throws IOException {
        write(
                name + ".playchart.json",
                "{\"playchart\": 1, \"charts\": [{\"name\": \"%s\", \"states\": [%s]}]}"
                        .formatted(
                                chart,
                                Stream.of(states.split(" "))
                                        .map("{\"name\": \"%s\"}"::formatted)
                                        .collect(Collectors.joining(", "))));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        Files.writeString(folder.resolve(name), text);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                contents.put(path, Files.isDirectory(path) ? "" : Files.readString(path, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    private int playchart(String command) {
        return playchart(command, said);
    }

    private int playchart(String command, Writer out) {
        said.getBuffer().setLength(0);
        return PlaychartCommand.run(
                Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toArray(String[]::new),
                new StandardStreams(InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(said)),
                new JavaFxGraphics());
    }
}
