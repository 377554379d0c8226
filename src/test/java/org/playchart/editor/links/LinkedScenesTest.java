package org.playchart.editor.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.Sketch;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.model.EventSender;
import org.playchart.check.search.model.SearchedChart;
import org.playchart.compiler.CompiledChart;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Samples;
import org.playchart.editor.clipboard.ChartCopier;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.stage.ChartDuplication;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.stage.ScenePreviewer;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Point;
import org.playchart.play.Instruction;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.stage.ActorKind;
import org.playchart.stage.view.ScenePreview;

/** A shop that is built once, and run by two states. */
class LinkedScenesTest {
    private static final String PROJECT = """
            {'playchart': 2,
             'charts': [
              {'name': 'Main', 'events': [{'name': 'NEXT'}, {'name': 'QUIT'}],
               'states': [
                {'name': 'Smith', 'runs': 'Shop', 'with': {'price': '5'}, 'rename': {'BUY': 'FORGE', 'ring': 'clang'}, 'transitions': [{'label': 'NEXT', 'to': ['Baker']}]},
                {'name': 'Baker', 'runs': 'Shop', 'transitions': [{'label': 'QUIT', 'to': ['Street']}]},
                {'name': 'Street', 'transitions': [{'label': 'QUIT', 'to': ['Smith']}]}]},
              {'name': 'Shop', 'events': [{'name': 'BUY'}, {'name': 'THANK'}, {'name': 'QUIT'}], 'commands': [{'name': 'ring'}],
               'inputs': [{'name': 'price', 'type': 'int', 'initial': '1'}], 'variables': [{'name': 'spent', 'type': 'int'}],
               'states': [{'name': 'Open', 'transitions': [{'label': 'BUY / spent += price; ring()'}, {'label': 'THANK', 'to': ['Sold']}]}, {'name': 'Sold'}]}],
             'stage': {'size': [600, 400], 'kinds': [
              {'name': 'Game', 'chart': 'Main', 'keys': {'NEXT': ['N']}},
              {'name': 'Shop', 'chart': 'Shop', 'keys': {'BUY': ['B'], 'QUIT': ['Q']},
               'while': {'Open': {'show': [{'type': 'text', 'text': 'Costs {price}, spent {spent} {in(Open)}'}], 'place': ['Ware(x = 100, y = 100)'], 'rules': ['call(ring) [spent > 9] / send THANK']}}},
              {'name': 'Ware', 'body': {'type': 'circle', 'radius': '20'}, 'show': [{'type': 'text', 'text': 'Tag {Shop.price}'}], 'rules': ['click / send Shop.BUY']}]}}
            """;

    private static final String AT_THE_SMITH =
            "press B; expect Smith.spent == 5; reload; click 100 100; wait 50ms; expect active \"Smith/Sold\"";

    @Test
    void scenesAndKeysMeanTheUseThatShowsThem() throws FileProblem {
        assertThat(ProjectChecker.problems(project()))
                .extracting(Problem::described)
                .isEmpty();
        assertThat(Run.start(project(), 0, EngineListener.NONE).frame().drawables())
                .asString()
                .contains("Costs 5, spent 0 true", "Tag 5");
        plays(
                project(),
                AT_THE_SMITH + "; press N; click 100 100; wait 50ms; reload; press B; expect Baker.spent == 2");
    }

    @Test
    void aLinkedChartsKeyHoldsOnlyWhileItRuns() throws FileProblem {
        plays(project(), "press N; press Q; expect active Street; press Q; expect active Street");
        assertThatThrownBy(() -> LinkInlining.of(EditorState.of(project()), "Baker"))
                .hasMessageContaining("The key Q would then send QUIT outside Baker");
    }

    @Test
    void theOuterStageReadsOneUseAndSendsToAllThatAreActive() throws FileProblem {
        Project project = parse(PROJECT.replace(
                "'keys': {'NEXT': ['N']}",
                "'show': [{'type': 'text', 'text': 'Owed {Smith.spent}'}], 'rules': ['press(A) / send all Shop.BUY']"));
        plays(project, "press A; expect Smith.spent == 5");
        Project renamed =
                RenameEdits.state(EditorState.of(project), "Smith", "Old forge").project();
        assertThat(renamed.stage().orElseThrow().kinds().get(0).base().show())
                .asString()
                .contains("{OldForge.spent}");
        assertThat(Run.start(renamed, 0, EngineListener.NONE).frame().drawables())
                .asString()
                .contains("Owed 0");
    }

    @Test
    void aMenuComesAlongWithItsChartAndTheFrontOneTakesTheKeys() throws FileProblem {
        EditorState quest = EditorState.of(new Sketch(LinkEditingTest.QUESTS).project(), "Quest", Selection.NONE);
        plays(Preset.MENU.apply(quest, "Active").project(), "press Enter; expect Wolves.got == 0 && Herbs.got == 1");
    }

    @Test
    void theSearchKnowsWhereALinkedSceneCanSend() throws FileProblem {
        CompiledProject compiled = project().compile();
        CompiledChart chart = compiled.mainChart();
        assertThat(new SearchedChart(compiled, chart.definition(), true).surroundings.senders)
                .filteredOn(sender -> sender.events().get(0).event().equals(chart.event("THANK")))
                .flatMap(EventSender::scenes)
                .map(Object::toString)
                .containsExactly("Smith/Open", "Baker/Open");
    }

    @Test
    void theStageEditorShowsTheSceneInItsFirstUse() throws FileProblem {
        ScenePreview preview =
                ScenePreviewer.of(project(), new SceneId("Shop", "Open")).orElseThrow();
        assertThat(preview.origin()).isEqualTo(Point.ORIGIN);
        assertThat(preview.items()).hasSize(2).asString().contains("Costs 5");
    }

    @Test
    void scenesFollowAPasteAnInliningAndAnExtraction() throws FileProblem {
        Project clipping = ChartCopier.copy(EditorState.of(project()).select(Selection.ofState("Smith")));
        EditorState blank = EditorState.of(EditorSession.blank());
        plays(
                ChartPaster.paste(blank, clipping, blank.chart().id(), Point.ORIGIN)
                        .project(),
                AT_THE_SMITH);

        Project plain = parse(PROJECT.replace("'rules': ['click / send Shop.BUY']", "'tags': []")
                .replace("{Shop.price}", "")
                .replace(", 'QUIT': ['Q']", "")
                .replace("'call", "'click(Ware) / send BUY', 'call"));
        String script = AT_THE_SMITH.replace("Smith.spent", "spent");
        EditorState inlined = LinkInlining.of(EditorState.of(plain), "Smith");
        plays(inlined.project(), script);
        Project extracted = ChartExtraction.of(inlined, "Smith").project();
        plays(extracted, script);
        assertThat(extracted.stage().orElseThrow().kinds().get(0).scenes()).isEmpty();
    }

    @Test
    void aDuplicateOfTheChartHasActorsOfItsOwnThatSpeakToIt() throws FileProblem {
        Project shops = parse(PROJECT.replace("spent {spent}", "spent {Shop.spent}"));
        EditorState copied = ChartDuplication.of(EditorState.of(shops, "Shop", Selection.NONE));
        Project project = LinkEdits.setChart(
                        ChartEdits.show(copied, "Main"), "Smith", copied.chart().id())
                .project();

        assertThat(copied.chart().name()).isEqualTo("Shop 2");
        assertThat(StageEdits.kinds(copied))
                .extracting(ActorKind::name)
                .containsExactly("Game", "Shop", "Ware", "Shop2", "Ware2");
        assertThat(ProjectChecker.problems(project))
                .extracting(Problem::described)
                .isEmpty();
        plays(project, AT_THE_SMITH + "; press N; click 100 100; wait 50ms; expect Baker.spent == 1");
    }

    @Test
    void aDuplicateOfAnyChartOfASampleHasNoErrors() throws FileProblem {
        for (String sample : Samples.GAMES.names()) {
            Project project = Samples.GAMES.load(sample);
            for (Chart chart : project.charts()) {
                Project copied = ChartDuplication.of(EditorState.of(project, chart.id(), Selection.NONE))
                        .project();

                assertThat(ProjectChecker.errors(copied.compile()))
                        .extracting(Problem::described)
                        .as("%s, %s", sample, chart.name())
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'BUY': ['B'],   | 'BUY': ['B'], 'THANK': ['B'],     | Shop › Open → Sold: The key B never takes this arrow, because it sends FORGE here
        'BUY': ['B'],   | 'BUY': ['N'],                     | Shop › Open
        'rules': ['call | 'rules': ['press(N) / send THANK', 'call | Main › Smith → Baker: The key N takes this arrow, so a rule of Open never gets it
        'click /        | 'press(B) /                       | The key B takes this arrow, so Ware never gets it
        """)
    void aLinkedChartsKeysCanClash(String old, String clashing, String message) throws FileProblem {
        assertThat(ProjectChecker.problems(parse(PROJECT.replace(old, clashing))))
                .allMatch(problem -> problem.rule().equals("clashing-keys"))
                .anySatisfy(problem -> assertThat(problem.described()).contains(message));
    }

    @Test
    void rewindingBringsBackTheScenesOfAUse() throws FileProblem {
        Project project = project();
        Timeline timeline = new Timeline(project.compile(), RunSetup.DEFAULT, new Breakpoints());
        timeline.append(
                Script.parse("press B\nwait 3s\npress N\nclick 100 100\nwait 3s\npress Q\nwait 2s", "script", project),
                "");
        timeline.seek(timeline.end());

        timeline.seek(timeline.at(5500));
        assertThat(timeline.run().frame().drawables()).asString().contains("Costs 1, spent 1", "Tag 1");
        timeline.seek(timeline.at(2500));
        assertThat(timeline.run().frame().drawables()).asString().contains("Costs 5, spent 5", "Tag 5");
        timeline.tick(List.of(new Instruction.Click(new Point(100, 100))));
        timeline.tick(List.of());
        assertThat(timeline.run().chart().activeLeaves()).map(Object::toString).containsExactly("Smith/Sold");
    }

    private static void plays(Project project, String script) throws FileProblem {
        assertThat(ScriptPlayer.play(
                        project,
                        Script.parse(script.replace("; ", "\n"), "script", project),
                        moment -> assertThat(moment.faults()).isEmpty()))
                .isEmpty();
    }

    private static Project project() throws FileProblem {
        return parse(PROJECT);
    }

    private static Project parse(String text) throws FileProblem {
        return ProjectFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "shops");
    }
}
