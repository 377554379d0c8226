package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.playchart.exporter.page.PageProjects.active;
import static org.playchart.exporter.page.PageProjects.assertRunReplays;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.Sketch;
import org.playchart.TestEffort;
import org.playchart.editor.Samples;
import org.playchart.engine.EngineListener;
import org.playchart.engine.choice.Choice;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.play.Instruction;
import org.playchart.play.InstructionRunner;
import org.playchart.play.Run;
import org.playchart.play.Runs;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.StepReport;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.screen.ContentBuilder;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.Ticks;

/** Real keys, clicks, touches and a gamepad, in runs that are then saved and replayed in Playchart. */
class PageInputTest {
    private static final String PILOT = """
            {'playchart': 2,
             'charts': [{'name': 'Main', 'events': [{'name': 'FIRE'}, {'name': 'PAUSE'}],
               'variables': [{'name': 'shots', 'type': 'int'}],
               'states': [{'name': 'On', 'transitions': [{'label': 'FIRE / shots += 1'}, {'label': 'PAUSE', 'to': ['Off']}]}, {'name': 'Off'}]}],
             'stage': {'size': [600, 400], 'kinds': [
               {'name': 'Game', 'chart': 'Main', 'keys': {'FIRE': ['Space', 'X'], 'PAUSE': ['P']}, 'place': ['Ship(x = 300, y = 200)']},
               {'name': 'Ship', 'show': [{'type': 'circle', 'radius': 9}],
                'move': [{'type': 'drive', 'x': '60 * (axis(Left, Right) + axis(A, D))', 'y': '60 * axis(Up, Down)'}]}]}}
            """;

    @TempDir
    Path folder;

    /** Samples, each with its longest test that is made of keys alone. */
    static Stream<Arguments> keyedSamples() throws FileProblem {
        List<Arguments> found = new ArrayList<>();
        for (String name : TestEffort.of(List.of("guards"), List.of("dungeon", "platformer"))) {
            Project project = Samples.GAMES.load(name);
            List<String> test = project.tests().stream()
                    .map(ProjectTest::script)
                    .filter(lines -> lines.stream()
                            .allMatch(line -> line.matches("(seed|hold|release|press|wait|expect) .*|#.*|")))
                    .max(Comparator.comparing(List::size))
                    .orElseThrow();
            found.add(Arguments.of(name, String.join("\n", test)));
        }
        return found.stream();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("keyedSamples")
    void aSampleIsPlayedWithRealKeysToTheEndOfItsTest(String name, String test) throws Exception {
        Project project = Samples.GAMES.load(name);
        Script script = Script.parse(test, name, project);
        List<StepReport> steps = new ArrayList<>();
        ScriptPlayer player = new ScriptPlayer(project, script, steps::add);
        player.play();
        try (Tab tab = new Tab(folder)
                .sized(600, 444, false)
                .seeded(script.setup().seed().orElse(0))) {
            tab.playSample(name, false);
            int done = 0;
            for (Script.Line line : script.lines()) {
                Instruction step = line.instruction();
                if (step instanceof Instruction.Hold hold) {
                    tab.key(hold.key(), true);
                } else if (step instanceof Instruction.Release release) {
                    tab.key(release.key(), false);
                } else if (step instanceof Instruction.Press press) {
                    tab.key(press.key(), true);
                    tab.tick(1);
                    tab.key(press.key(), false);
                } else if (step instanceof Instruction.Wait) {
                    tab.tick(Ticks.in(steps.get(done + 1).time())
                            - Ticks.in(steps.get(done).time()));
                }
                done += step instanceof Instruction.Expectation ? 0 : 1;
            }

            assertThat(tab.save().chart().values())
                    .isEqualTo(SaveFormat.parse(
                                    SaveFormat.text(player.run().save()).getBytes(StandardCharsets.UTF_8), name)
                            .chart()
                            .values());
            assertThat(active(tab.save())).isEqualTo(active(player.run().save()));
            assertRunReplays(tab, project);
        }
    }

    @Test
    void embersIsPlayedToItsGoodEndingByTapsOnAPhone() throws Exception {
        Project project = Samples.GAMES.load("embers");
        Script script = Script.parse(String.join("\n", project.tests().get(0).script()), "test", project);
        Run mirror = Runs.start(project.compile(), script.setup(), () -> EngineListener.NONE);
        try (Tab tab = new Tab(folder)
                .sized(360, 640, true)
                .seeded(script.setup().seed().orElse(0))) {
            tab.playSample("embers", false);
            for (Script.Line line : script.lines()) {
                if (line.instruction() instanceof Instruction.Send send) {
                    Choice choice = new ContentBuilder()
                            .choices(mirror.chart()).stream()
                                    .filter(each -> each.event()
                                                    .name()
                                                    .equals(send.event().name())
                                            && Value.listed(each.arguments()).equals(Value.listed(send.arguments())))
                                    .findFirst()
                                    .orElseThrow(() -> new AssertionError(line.text() + " is no choice"));
                    tab.tap(tab.find("#choices button span", choice.caption()));
                    InstructionRunner.perform(send, mirror);
                } else if (line.instruction() instanceof Instruction.Wait wait) {
                    long ticks = Ticks.in(wait.millis()) + 1;
                    tab.tick(ticks);
                    LongStream.range(0, ticks).forEach(tick -> mirror.tick());
                }
            }

            assertThat(mirror.chart().activeStates())
                    .anyMatch(state -> state.definition().details().goal());
            assertThat(active(tab.save())).isEqualTo(active(mirror.save()));
            assertThat(tab.eval("document.documentElement.scrollWidth").asInt()).isEqualTo(360);
            assertRunReplays(tab, project);
        }
    }

    @Test
    void aPhoneHasAButtonForEachKeyThatIsNeededAndTakesTwoFingers() throws Exception {
        Project project = PageProjects.parse(PILOT);
        try (Tab tab = new Tab(folder).sized(360, 640, true)) {
            tab.play(project);
            assertThat(tab.texts("#touch b")).containsExactly("↑", "←", "→", "↓", "Space", "P");

            tab.touch(tab.find("#touch [data-keys='Down Right']", ""), tab.find("#touch button", "Space"));
            tab.tick(60);
            tab.touch();
            tab.tick(60);

            assertThat(ship(tab).rounded()).isEqualTo(new Point(360, 260));
            assertThat(assertRunReplays(tab, project)).containsOnlyOnce("hold Space");
        }
    }

    @Test
    void aGamepadSteersAndFiresAndAClickLandsOnTheScaledField() throws Exception {
        Project project = PageProjects.parse(PILOT);
        try (Tab tab = new Tab(folder)
                .sized(1400, 844, false)
                .before("window.pad = null; navigator.getGamepads = () => [null, pad];")) {
            tab.play(project);
            assertThat(tab.texts("#touch b")).isEmpty();

            tab.eval("pad = { axes: [-0.9, 0.1], buttons: [{ pressed: true }] }; tick(60); pad = null; tick(1)");
            assertThat(ship(tab).rounded()).isEqualTo(new Point(240, 200));
            tab.tap(new Point(300, 244));
            tab.tick(2);
            tab.eval("pad = { axes: [], buttons: Object.assign([], { 9: { pressed: true } }) }; tick(1)");

            assertThat(active(tab.save())).containsExactly("Off");
            assertThat(assertRunReplays(tab, project)).contains("hold Space", "click 100 100");
        }
    }

    @Test
    void itRunsByTheRealClockInAnotherSitesFrame() throws Exception {
        Project project = PageProjects.parse(PILOT);
        try (Tab tab = new Tab(folder).inRealTime()) {
            Path page = tab.write(project, "Game", MediaFiles.NONE, false);
            // With no origin of its own it is refused storage, and with no permission, gamepads and the full screen.
            Path host = Files.writeString(
                    folder.resolve("host.html"),
                    "<body style='margin: 0'><iframe sandbox='allow-scripts allow-downloads' allow=\"gamepad 'none'\" width=640 height=400 src="
                            + page.getFileName() + "></iframe>");
            tab.expectRequest(page.toUri().toString());
            tab.visit(host.toUri().toString());

            Browser.await("a key pauses the game", () -> {
                tab.tap(new Point(320, 300));
                tab.press("P");
                tab.tap(new Point(480, 24));
                return tab.takeDownload().orElse("").endsWith("expect active Off\n");
            });
        }
    }

    @Test
    void theAutomaticScreenHasButtonsThatAScreenReaderAndTheKeyboardCanUse() throws Exception {
        Project project = new Sketch("""
                events BUY LEAVE
                event BET int coins
                input bool lucky = false
                var int gold = 0
                Shop
                  says You have {gold} gold.
                  on BUY [gold >= 5] -> Done
                  on BET(coins) [lucky] / gold += coins
                  on LEAVE -> Done
                Done
                """).project();
        try (Tab tab = new Tab(folder)) {
            tab.play(project);
            assertThat(tab.call("Accessibility.getFullAXTree", Map.of())
                            .get("nodes")
                            .valueStream()
                            .map(node -> node.at("/role/value").asString("") + ": "
                                    + node.at("/name/value").asString("")))
                    .contains(
                            "heading: Shop",
                            "StaticText: You have 0 gold.",
                            "button: Buy Needs at least 5 gold (now 0)",
                            "button: Leave",
                            "checkbox: lucky");

            tab.press("1");
            tab.tap(tab.find("#inputs input", ""));
            tab.press("2");
            tab.call("Input.insertText", Map.of("text", "7.5"));
            tab.press("Enter");
            assertThat(tab.texts("#question .fault")).singleElement().asString().isNotEmpty();
            tab.eval("document.querySelector('#question input').value = 7");
            tab.press("Enter");
            assertThat(tab.texts("#words p")).contains("You have 7 gold.");

            tab.press("1");

            assertThat(assertRunReplays(tab, project).lines().skip(1))
                    .containsExactly("set lucky = true", "send BET coins=7", "send BUY", "expect active Done");
        }
    }

    private static Point ship(Tab tab) throws FileProblem {
        return tab.save().stage().orElseThrow().actors().get(1).at();
    }

    @Test
    void aRunThatTheTabKeyHaltsHaltsAgainWhenItIsReplayed() throws Exception {
        Project project = PageProjects.parse(PILOT.replace("['P']", "['Tab']")
                .replace(
                        "{'name': 'Off'}",
                        "{'name': 'Off', 'transitions': [{'label': 'always [shots == 0]', 'to': ['Off']}]}"));
        try (Tab tab = new Tab(folder)) {
            tab.play(project).tick(5);
            tab.press("Tab");
            tab.tick(5);
            assertThat(tab.texts("#question-title")).containsExactly("The game has stopped");
            assertThat(ScriptPlayer.play(project, Script.parse(tab.saveRun(), "run", project), step -> {}))
                    .get()
                    .asString()
                    .contains("The run halted");
        }
    }
}
