package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.chart.Event;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.Samples;
import org.playchart.editor.StageFocus;
import org.playchart.editor.assist.Completion;
import org.playchart.editor.assist.Diagnostic;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.assist.TextFix;
import org.playchart.editor.clipboard.ChartCopier;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.gesture.KeyboardSelection;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.DrawnScene;
import org.playchart.editor.scene.Grip;
import org.playchart.editor.scene.PointsTool;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StagePointer;
import org.playchart.editor.scene.StageTool;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.Frame;
import org.playchart.stage.LookType;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

class StageEditingTest {
    private final EditorDriver driver = new EditorDriver();
    private final StageFocus focus = driver.bench.focus();
    private final StagePointer pointer = new StagePointer(driver.session, focus);

    static List<String> games() {
        return Samples.GAMES.names().stream()
                .filter(name -> Samples.GAMES.load(name).stage().isPresent())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void everySceneCanBeShownAndItsLinesSurviveTheForms(String sample) {
        Project project = Samples.GAMES.load(sample);
        for (ActorKind kind : project.stage().orElseThrow().kinds()) {
            for (String state : Lists.plus(List.copyOf(kind.scenes().keySet()), "")) {
                Scene scene = kind.scene(state);
                assertThat(ScenePreviewer.of(project, new SceneId(kind.name(), state)).orElseThrow().items().stream()
                                .filter(piece -> piece.item().section() == SceneSection.SHOW))
                        .hasSameSizeAs(scene.show());
                assertThat(scene.rules().stream().map(rule -> RuleText.of(rule).text()))
                        .isEqualTo(scene.rules());
                assertThat(scene.place().stream()
                                .map(line ->
                                        PlacementText.of(line).orElseThrow().text()))
                        .isEqualTo(scene.place());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void renamingEveryKindAndPropChangesNothingInPlay(String sample) {
        driver.bench.openSample(Samples.GAMES, sample);
        driver.session.onRefusal(Assertions::fail);
        Frame before = played(driver.editor().project());
        for (ActorKind kind : StageEdits.kinds(driver.editor())) {
            IntStream.range(0, kind.props().size())
                    .forEach(prop ->
                            driver.edit(editor -> KindEdits.renameProp(editor, kind.name(), prop, "own" + prop)));
            driver.edit(editor -> KindEdits.rename(editor, kind.name(), "My " + kind.name()));
        }
        assertThat(ProjectChecker.problems(driver.editor().project())).isEmpty();
        assertThat(played(driver.editor().project())).isEqualTo(before);
    }

    @ParameterizedTest
    @MethodSource("games")
    void copiedStatesTakeTheirScenesKindsAndChartsToAnotherProject(String sample) throws FileProblem {
        driver.bench.openSample(Samples.GAMES, sample);
        KeyboardSelection.selectAll(driver.session);
        Project clipboard = ProjectFile.parse(
                ProjectFile.text(ChartCopier.copy(driver.editor())).getBytes(StandardCharsets.UTF_8), "clipboard");
        EditorDriver other = new EditorDriver()
                .edit(editor ->
                        ChartPaster.paste(editor, clipboard, editor.chart().id(), Point.ORIGIN));
        assertThat(ProjectChecker.problems(other.editor().project())).isEmpty();
        assertThat(StageEdits.game(other.editor()).scenes().values())
                .containsExactlyElementsOf(
                        StageEdits.game(driver.editor()).scenes().values());
        assertThat(keysByEventName(other)).isEqualTo(keysByEventName(driver));
    }

    private static Map<String, List<String>> keysByEventName(EditorDriver driver) {
        Map<String, List<String>> keys = StageEdits.game(driver.editor()).keys();
        return driver.editor().chart().events().stream()
                .filter(event -> keys.containsKey(event.id()))
                .collect(Collectors.toMap(Event::name, event -> Objects.requireNonNull(keys.get(event.id()))));
    }

    @Test
    void aDeletedStateTakesItsSceneAndUndoBringsItBack() {
        open("asteroids", "Menu");
        String before = driver.file();
        driver.edit(StateEdits::deleteSelection);
        assertThat(StageEdits.game(driver.editor()).scenes()).doesNotContainKey("Menu");
        driver.session.undo();
        assertThat(driver.file()).isEqualTo(before);
    }

    @Test
    void whatIsAroundASceneIsDimmedAndLeadsToItsOwnScene() {
        open("guards", "Caught");
        assertThat(focus.preview().orElseThrow().frame().drawables())
                .isNotEmpty()
                .allMatch(figure -> figure.alpha() < 0.5);
        driver.bench.goTo(new DrawnScene(focus).dimmedItemAt(new Point(30, 370)).orElseThrow());
        assertThat(placed()).isEqualTo("Thief(x=30, y=370)");
    }

    @Test
    void draggingKeepsAnExpressionAndResizingSetsTheBodysProps() {
        open("guards", "Run");
        drag(new Point(490, 110), new Point(470, 60));
        drag(new Point(470, 60), new Point(479, 50));
        assertThat(placed()).startsWith("3 Sentry(x=490 + index * 35 - 1").contains("y=110 + index % 2 * 135 - 60");
        drag(new Point(130, 290), new Point(130, 290));
        drag(new Point(143, 364), new Point(166, 364));
        assertThat(placed()).startsWith("Wall(x=140, y=290, w=40, h=140");
    }

    @Test
    void aLookIsResizedFromItsOppositeCornerInOneUndoStep() {
        focus.open(new SceneId("Game", ""));
        focus.add(Scene.EMPTY.withShow(List.of(new SceneItemDefaults(driver.editor(), new SceneId("Game", ""))
                .look(LookType.RECT, new Point(100, 100)))));
        drag(new Point(140, 124), new Point(260, 176));
        assertThat(selectedBox()).isEqualTo(new Box(60, 76, 200, 100));
        driver.session.undo();
        assertThat(selectedBox()).isEqualTo(new Box(60, 76, 80, 48));
    }

    @Test
    void aBodyIsResizedWithTheLookThatFitsIt() {
        driver.edit(editor -> KindEdits.add(editor, ""));
        focus.open(new SceneId("Actor", ""));
        drag(new Point(300, 200), new Point(300, 200));
        drag(new Point(316, 216), new Point(330, 210));
        assertThat(selectedBox()).isEqualTo(new Box(270, 190, 60, 20));
        assertThat(StageEdits.kind(driver.editor(), "Actor").body())
                .isEqualTo(new ActorPart<>(BodyType.BOX, Map.of("width", "60", "height", "20")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
Actor(x=300, y=200)          | 8 by 2 | 8 by 2 Actor(x=174 + column * 36, y=182 + row * 36)
Actor(x=300, y=200)          | 3      | 3 Actor(x=264 + index * 36, y=200)
Actor(x=roll(0, 600), y=200) | 3      | 3 Actor(x=roll(0, 600), y=200)
""")
    void severalActorsAreSetSideBySide(String one, String count, String several) {
        SceneItemDefaults starters = new SceneItemDefaults(KindEdits.add(driver.editor(), ""), new SceneId("Game", ""));
        assertThat(starters.spread(PlacementText.of(one).orElseThrow(), count).text())
                .isEqualTo(several);
    }

    @ParameterizedTest
    @CsvSource({"start / hp -= 1, Game.hp", "start / send HURT, send Game.HURT"})
    void aRuleThatMeansTheGameIsToldWhatToWrite(String rule, String advice) {
        open("guards", "Run");
        assertThat(Diagnostic.on(
                                new SceneTexts(new SceneId("Thief", "")).line(new SceneItem(SceneSection.REACT, 0)),
                                driver.editor(),
                                rule)
                        .orElseThrow()
                        .message())
                .endsWith(advice);
    }

    @Test
    void aPolygonIsDrawnAndItsCornersDrag() {
        focus.open(new SceneId("Game", ""));
        draw(PointsTool.polygon(driver.session, focus), new Point(100, 100), new Point(160, 100), new Point(100, 160));
        drag(new Point(160, 100), new Point(190, 70));
        assertThat(pointer.grips())
                .extracting(Grip::at)
                .containsExactly(new Point(100, 100), new Point(190, 70), new Point(100, 160));
    }

    @Test
    void anActorGoesAlongThePathThatIsDrawnForIt() {
        open("guards", "Run");
        drag(new Point(565, 35), new Point(565, 35));
        draw(PointsTool.path(driver.session, focus).orElseThrow(), new Point(485, 35));
        assertThat(placed()).isEqualTo("Gold(x=565, y=35, route=\"-80, 0; 0, 0\")");
        assertThat(played(driver.editor().project()).drawables())
                .anyMatch(figure -> figure.colour() == 0xfef08a && figure.at().x() < 500);
    }

    @Test
    void aRuleThatNamesARemovedKindIsAProblemThatLeadsToIt() {
        open("guards", "Run");
        driver.edit(editor -> KindEdits.remove(editor, "Gold"));
        assertThat(focus.preview()).isPresent();
        assertThat(driver.bench.checker().problems()).hasSize(1);
        driver.bench.goTo(driver.bench.checker().problems().get(0).place());
        assertThat(focus.itemEdits())
                .contains(new SceneItemEdits(new SceneId("Thief", ""), new SceneItem(SceneSection.REACT, 0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
tou                        | touch()
touch(Sen                  | touch(Sentry
press(Spa                  | press(Space
start / sou                | start / sound
start / sound fan          | start / sound fanfare
start / send LO            | start / send Game.LOOT
start [Game.chase          | start [Game.chaseSpeed
start / spawn Sentry(route | start / spawn Sentry(route
""")
    void aRuleIsCompletedAsItIsTyped(String typed, String completed) {
        open("guards", "Run");
        EditableText rule = new SceneTexts(new SceneId("Thief", "")).line(new SceneItem(SceneSection.REACT, 0));
        assertThat(Stream.concat(
                                Completion.at(rule, driver.editor(), typed, typed.length()).stream()
                                        .map(completion -> completion.text().strip()),
                                Stream.of(typed))
                        .findFirst())
                .contains(completed);
    }

    @Test
    void aMistakeInARuleIsUnderlinedWithItsFix() {
        open("guards", "Run");
        Diagnostic advice = Diagnostic.on(
                        new SceneTexts(new SceneId("Thief", "")).line(new SceneItem(SceneSection.REACT, 0)),
                        driver.editor(),
                        "touch(Gould) / destroy")
                .orElseThrow();
        assertThat(advice.fixes()).extracting(TextFix::text).containsExactly("touch(Gold) / destroy");
    }

    private static Frame played(Project project) {
        Run run = Run.start(project, 1, EngineListener.NONE);
        List.of("Enter", "Up", "2").forEach(run.controls().orElseThrow()::hold);
        run.pass(1000);
        return run.frame();
    }

    private void open(String sample, String state) {
        driver.bench.openSample(Samples.GAMES, sample);
        focus.open(new SceneId("Game", state));
    }

    private String placed() {
        return focus.itemEdits()
                .orElseThrow()
                .placement(driver.editor())
                .orElseThrow()
                .text();
    }

    private void drag(Point from, Point to) {
        pointer.press(StageInput.of(from, 1));
        pointer.drag(StageInput.of(to, 1));
        pointer.release(StageInput.of(to, 1));
    }

    private Box selectedBox() {
        return new DrawnScene(focus).bounds(focus.selection().get(0)).orElseThrow();
    }

    private void draw(StageTool tool, Point... points) {
        pointer.use(tool);
        Arrays.stream(points).forEach(point -> drag(point, point));
        pointer.confirm(Optional.empty());
    }
}
