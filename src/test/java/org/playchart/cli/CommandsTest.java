package org.playchart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.ui.window.JavaFxGraphics;

class CommandsTest {
    private static final String GAME = """
            {"playchart": 1, "charts": [{"name": "Game",
              "events": [{"name": "START"}, {"name": "PAUSE", "strict": true}, {"name": "ROLL"},
                         {"name": "SCORE", "parameters": [{"name": "points", "type": "int"}]}],
              "inputs": [{"name": "near", "type": "bool"}],
              "states": [
                {"name": "Menu", "transitions": [{"label": "START", "to": ["Run"]}, {"label": "ROLL / log roll(1, 6)"}]},
                {"name": "Run", "variables": [{"name": "score", "type": "int"}], "states": [
                  {"name": "Playing", "entry": "log \\"go #1\\"", "transitions": [
                    {"label": "SCORE(points) / score += points"}, {"label": "PAUSE", "to": ["Menu"]},
                    {"label": "after(1.5s) [near]", "to": ["Game Over"]}]},
                  {"name": "Game Over", "transitions": [{"label": "START", "to": ["Menu"]}]}]}]}]}
            """;

    record Outcome(int status, String out, String err) {}

    @TempDir
    Path folder;

    private String game;

    @BeforeEach
    void writeGame() throws IOException {
        game = Files.writeString(folder.resolve("game.playchart.json"), GAME).toString();
    }

    @Test
    void runPrintsALineForTheStartAndForEachStep() {
        Outcome outcome = run(
                "send PAUSE\nexpect rejected\nsend START\nsend SCORE points=10\nset near = true\nwait 1.5s\nexpect active \"Game Over\"",
                "--json");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out().replace('"', '\'').lines())
                .containsExactly(
                        "{'time':0,'active':['Menu'],'variables':{},'log':[]}",
                        "{'time':0,'active':['Menu'],'variables':{},'log':[],'result':'rejected','error':'Cannot PAUSE: expected Playing, got Menu'}",
                        "{'time':0,'active':['Run/Playing'],'variables':{'score':0},'log':['go #1'],'result':'taken'}",
                        "{'time':0,'active':['Run/Playing'],'variables':{'score':10},'log':[],'result':'taken'}",
                        "{'time':0,'active':['Run/Playing'],'variables':{'score':10},'log':[]}",
                        "{'time':1500,'active':['Run/Game Over'],'variables':{'score':10},'log':[]}");
    }

    @Test
    void aScriptAsPeopleSaveItPlaysTheSame() {
        String clean = "send START\nexpect log \"go #1\"\nwait 250ms\nexpect active Run/Playing";
        String saved =
                "\uFEFF# a title\r\n\r\n  Send START # it's on\r\nEXPECT LOG “go #1”\r\n\tWait 250 MS\r\nexpect active Run/Playing\r\n";
        assertThat(run(saved, "--json"))
                .isEqualTo(run(clean, "--json"))
                .extracting(Outcome::status)
                .isEqualTo(0);
    }

    @Test
    void theSeedDecidesTheRandomNumbersAndTheFlagOutranksTheScript() {
        String rolls = "send ROLL\n".repeat(6) + "expect log \"1\", \"6\", \"4\", \"5\", \"2\", \"3\"";
        assertThat(run("seed 42\n" + rolls).status()).isZero();
        assertThat(run("seed 7\n" + rolls).status()).isEqualTo(1);
        assertThat(run("seed 7\n" + rolls, "--seed", "42").status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            expect score == 1  | 1 | line 2: Expected score == 1, but score is 0
            expect active Menu | 1 | line 2: Expected active Menu, but found Run/Playing
            expect log         | 1 | line 2: Expected the log nothing, but found "go #1"
            expect ignored     | 1 | line 2: Expected the event to be ignored, but it was taken
            send STRAT         | 2 | line 2, column 6: "STRAT" is not an event of this chart. Did you mean "START"?
            send SCORE points=x| 2 | "x" is not a variable
            set near = 3       | 2 | Expected true or false, but 3 is a whole number
            wait 3             | 2 | Expected a time with its unit
            seed 3             | 2 | before its first step
            press Enter        | 2 | Keys and clicks need a stage
        change scor = 1    | 2 | Did you mean "score"?
        from Menu          | 2 | before its first step
        actor Game 3 send START | 1 | No actor #3 runs this chart now
            """)
    void aFailedExpectationGivesOneAndAWrongLineTwo(String line, int status, String message) {
        Outcome outcome = run("send START\n" + line);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.err()).contains(message);
    }

    @Test
    void aRunIsSavedAtItsEndAndLoadedAtTheStartOfAnother() throws IOException {
        String save = folder.resolve("game.playsave").toString();
        assertThat(run("send START\nsend SCORE points=4\nset near = true\nwait 1s", "--save", save)
                        .status())
                .isZero();
        assertThat(run(
                                "expect log\nwait 499ms\nexpect in(Playing) && score == 4\nwait 1ms\nexpect active \"Game Over\"",
                                "--load",
                                save)
                        .status())
                .isZero();

        Files.writeString(Path.of(game), GAME.replace("\"Playing\"", "\"Fighting\""));
        Outcome adjusted = run("", "--load", save);
        assertThat(adjusted.status()).isZero();
        assertThat(adjusted.err()).startsWith("adjusted: the active state Playing has been deleted\n");
    }

    @Test
    void checkCountsAndListsProblemsAndFailsOnAnError() throws IOException {
        assertThat(cli("", "check", game, "--json"))
                .isEqualTo(new Outcome(0, "{\"states\":4,\"transitions\":6,\"problems\":[]}\n", ""));
        Files.writeString(Path.of(game), GAME.replace("score += ", "scroe += "));
        Outcome outcome = cli("", "check", game, "--json");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("\"severity\":\"error\",\"state\":\"Run/Playing\"", "Did you mean");
        assertThat(run("").status()).isEqualTo(1);
    }

    @Test
    void importWritesALaidOutProjectAndSparesAFileItCannotRead() throws IOException, FileProblem {
        String source = Files.writeString(folder.resolve("door.scxml"), "<scxml><state id='a'/><state id='b'/></scxml>")
                .toString();
        Path out = Files.writeString(folder.resolve("out.playchart.json"), "{\"playchart\": 99}");
        assertThat(cli("", "import", source, "-o", out.toString()).status()).isEqualTo(2);
        assertThat(out).hasContent("{\"playchart\": 99}");
        assertThat(cli("", "import", source, "-o", out.toString(), "--force").status())
                .isZero();
        Project project = ProjectFile.read(out);
        assertThat(project.layout(project.mainChart()).boxes()).hasSize(2);
    }

    @Test
    void aWrongCallOrAMissingFileGivesTwo() {
        assertThat(cli("", "run", game).status()).isEqualTo(2);
        assertThat(cli("", "check", game, "--chart", "Gaem").err()).contains("Did you mean \"Game\"?");
        assertThat(cli("", "check", "nowhere.playchart.json"))
                .isEqualTo(new Outcome(2, "", "nowhere.playchart.json: There is no such file or folder\n"));
        assertThat(cli("", "chekc").status()).isEqualTo(2);
    }

    private Outcome run(String script, String... options) {
        return cli(
                script,
                Stream.concat(Stream.of("run", game, "--script", "-"), Stream.of(options))
                        .toArray(String[]::new));
    }

    static Outcome cli(String input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        StandardStreams console = new StandardStreams(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err));
        int status = PlaychartCommand.run(arguments, console, new JavaFxGraphics());
        return new Outcome(
                status, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
    }

    @Test
    void importSparesAProjectThatHoldsMoreThanItWouldWrite() throws IOException {
        String source = Files.writeString(folder.resolve("door.scxml"), "<scxml><state id='a'/></scxml>")
                .toString();
        Path game = Files.copy(Path.of("samples/asteroids.playchart.json"), folder.resolve("mine.playchart.json"));
        assertThat(cli("", "import", source, "-o", game.toString()).status()).isEqualTo(2);
        assertThat(game).hasSameTextualContentAs(Path.of("samples/asteroids.playchart.json"));
    }

    @Test
    void eachChartsProblemsAreItsOwn() throws IOException {
        String chart =
                "{'name': '%s', 'states': [{'name': 'End', 'kind': 'final'}, {'name': 'Idle', 'kind': 'final'}]}";
        Path file = Files.writeString(
                folder.resolve("two.playchart.json"),
                ("{'playchart': 1, 'charts': [" + chart.formatted("Enemy") + ", " + chart.formatted("Boss") + "]}")
                        .replace('\'', '"'));
        assertThat(cli("", "check", file.toString()).out()).contains("Enemy › Idle", "Boss › Idle", "2 problems");
    }

    @Test
    void aParameterMayBeNamedLikeAUnitButNotLikeAVariableThatIsSet() throws IOException {
        String project = """
    {"playchart": 1, "charts": [{"name": "C", "variables": [{"name": "%s", "type": "int"}],
      "events": [{"name": "T", "parameters": [{"name": "h", "type": "int"}, {"name": "s", "type": "int"}]}],
      "transitions": [{"label": "T(h, s) / %s += h + s"}]}]}""";
        Path sound = Files.writeString(folder.resolve("a.playchart.json"), project.formatted("sum", "sum"));
        assertThat(cli("send T h=1 s=2\nexpect sum == 3", "run", sound.toString(), "--script", "-")
                        .status())
                .isZero();
        Path hidden = Files.writeString(folder.resolve("b.playchart.json"), project.formatted("s", "s"));
        assertThat(cli("", "check", hidden.toString()).out())
                .contains("s is both a variable and a value that comes with this event");
    }
}
