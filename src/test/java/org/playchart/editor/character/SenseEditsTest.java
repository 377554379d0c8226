package org.playchart.editor.character;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.assist.Diagnostic;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.assist.TextFix;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.DoorEdits;
import org.playchart.editor.stage.CauseEdits;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.TransitionCause;
import org.playchart.editor.stage.TransitionCause.CauseCategory;
import org.playchart.engine.EngineListener;
import org.playchart.play.Run;
import org.playchart.project.FileProblem;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.ActorKind;
import org.playchart.stage.MoveType;

class SenseEditsTest {
    private static final String GUARD = """
            {"playchart": 2, "charts": [
              {"name": "Main", "events": [{"name": "LOSE"}, {"name": "WIN"}, {"name": "AGAIN"}],
               "states": [
                {"name": "Playing", "variables": [{"name": "coins", "type": "int"}, {"name": "lives", "type": "int", "initial": "3"}],
                 "transitions": [{"label": "LOSE", "to": ["Game over"]}, {"label": "WIN", "to": ["Won"]}]},
                {"name": "Game over", "overlay": true, "transitions": [{"label": "AGAIN", "to": ["Playing"]}]},
                {"name": "Won", "kind": "final"}]},
              {"name": "Guard", "events": [{"name": "A"}, {"name": "B"}, {"name": "C"}, {"name": "D"}],
               "variables": [{"name": "awake", "type": "bool", "initial": "true"}],
               "states": [
                {"name": "Patrol", "transitions": [{"label": "A [awake]", "to": ["Chase"]}, {"label": "C", "to": ["Hurt"]}]},
                {"name": "Chase", "transitions": [{"label": "B", "to": ["Patrol"]}]},
                {"name": "Hurt", "transitions": [{"label": "D", "to": ["Patrol"]}]}]}],
             "stage": {"size": [600, 400], "kinds": [
               {"name": "Game", "chart": "Main", "keys": {"AGAIN": ["Enter"]}, "while": {"Playing": {"place":
                 ["Knight(x=100, y=200)", "Slime(x=500, y=200)", "Wall(x=300, y=20)", "Chest(x=40, y=40)"]}}},
               {"name": "Knight", "body": {"type": "circle", "radius": 10}, "move": [{"type": "steer", "speed": 200}],
                "rules": ["press(X) / spawn Blade"]},
               {"name": "Blade", "body": {"type": "circle", "radius": 10}},
               {"name": "Wall", "body": {"type": "circle", "radius": 10}},
               {"name": "Chest", "body": {"type": "circle", "radius": 10}},
               {"name": "Slime", "chart": "Guard", "body": {"type": "circle", "radius": 10},
                "clips": [{"name": "idle", "frames": "0"}, {"name": "hurt", "speed": 10, "loop": false, "frames": "1-3"}]}]}}
            """;

    private final EditorDriver driver = new EditorDriver();

    SenseEditsTest() throws FileProblem {
        driver.session.open(
                ProjectFile.parse(GUARD.getBytes(StandardCharsets.UTF_8), "guard"),
                "guard",
                Optional.empty(),
                MediaFiles.NONE);
        driver.session.onRefusal(Assertions::fail);
        driver.edit(editor -> ChartEdits.show(editor, "Guard"));
    }

    @Test
    void nearAndFarShareOneInputThatGoesWithTheLastOfThem() {
        choose("Patrol.0", Sense.NEAR);
        choose("Chase.0", Sense.FAR);
        assertThat(label("Patrol.0")).isEqualTo("[knightGap < 120 and awake]");
        assertThat(label("Chase.0")).isEqualTo("[knightGap > 240]");
        assertThat(slime().inputs().values()).containsExactly("gap(Knight)");
        Run run = Run.start(driver.editor().project(), 1, EngineListener.NONE);
        run.controls().orElseThrow().hold("Right");
        assertThat(statesAfter(run, 1000, 500)).containsExactly("Patrol", "Chase");
        run.controls().orElseThrow().release("Right");
        run.controls().orElseThrow().hold("Left");
        assertThat(statesAfter(run, 500, 500)).containsExactly("Chase", "Patrol");

        driver.edit(new SenseEdits("Patrol.0")::clear);
        assertThat(label("Patrol.0")).isEqualTo("TO_CHASE [awake]");
        assertThat(driver.editor().chart().inputs()).hasSize(1);
        driver.edit(new SenseEdits("Chase.0")::clear);
        assertThat(driver.editor().chart().inputs()).isEmpty();
        assertThat(slime().inputs()).isEmpty();
    }

    @Test
    void eachSenseIsReadBackAndLeavesNothingOfTheLast() {
        for (Sense sense : Sense.values()) {
            choose("Hurt.0", sense);
            assertThat(new SenseEdits("Hurt.0").read(driver.editor()).map(SenseCause::sense))
                    .contains(sense);
            assertThat(ProjectChecker.problems(driver.editor().project())).noneMatch(Problem::isError);
            assertThat(slime().inputs().size() + slime().scene("Hurt").rules().size())
                    .isEqualTo(sense == Sense.SEES ? 2 : 1);
        }
    }

    @Test
    void sensesThatCanHoldTogetherDoNotLeadRoundForEver() throws FileProblem {
        choose("Patrol.0", Sense.ARRIVED);
        choose("Chase.0", Sense.ARRIVED);
        assertThat(slime().scene("Chase").rules()).singleElement().asString().startsWith("when(arrived) / send");

        choose("Patrol.0", Sense.FAR);
        choose("Chase.0", Sense.SEES);
        driver.edit(editor ->
                new SenseEdits("Chase.0").write(editor, new SenseCause(Sense.SEES, "Slime", "Knight", "900")));
        driver.play("wait 1s");
    }

    @Test
    void theEndOfAClipFiresEachTimeThatItsStateIsEntered() {
        driver.edit(editor -> TransitionEdits.setLabel(editor, "Patrol.1", "after(50ms)"));
        choose("Hurt.0", Sense.CLIP_ENDS);
        driver.edit(editor -> new ClipEdits("Slime").rename(editor, "hurt", "ouch"));
        assertThat(slime().scene("Hurt").rules()).containsExactly("when(ended(ouch)) / send D");
        assertThat(statesAfter(Run.start(driver.editor().project(), 1, EngineListener.NONE), 330, 40, 280))
                .containsExactly("Hurt", "Patrol", "Hurt");
    }

    @Test
    void aGameThatWasLostOffTheScreenCanBeginAgain() throws FileProblem {
        driver.edit(editor -> ChartEdits.show(editor, "Main"));
        choose("Playing.0", Sense.OFF_SCREEN);
        driver.play(
                "hold Left; wait 1s; release Left; expect in(\"Game over\"); press Enter; wait 1s; expect active Playing");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[gap(Knight) < 120]|[knightGap < 120]",
                "gap(Knight) < 120 / awake = false|[knightGap < 120] / awake = false",
                "sees(Knight)|[seesKnight]",
                "[gap(Knight) < 120 and not arrived and awake]|[knightGap < 120 and not hasArrived and awake]",
                "A [nearest(Knight).x > x] / awake = Game.lives > 1|A [nearestKnightX > ownX] / awake = gameLives > 1",
                "[blocked(down) or held(Space)]|[onGround or heldSpace]"
            })
    void whatOnlyTheStageKnowsIsWiredInOneStep(String typed, String wired) {
        EditableText field = EditableText.label("Patrol.0");
        TextFix fix = Diagnostic.on(field, driver.editor(), typed)
                .orElseThrow()
                .fixes()
                .get(0);
        driver.edit(editor -> fix.apply(editor, field));

        assertThat(label("Patrol.0")).isEqualTo(wired);
        assertThat(driver.events()).isSubsetOf("A", "B", "C", "D");
        assertThat(ProjectChecker.problems(driver.editor().project())).noneMatch(Problem::isError);
    }

    @Test
    void proposalsFitTheArrowAndTheActor() {
        assertThat(proposed("Patrol.1", CauseCategory.TOUCH)).isEqualTo("Slime Blade");
        assertThat(proposed("Patrol.0", CauseCategory.TOUCH)).isEqualTo("Slime Knight");
        SceneItemDefaults chase = new SceneItemDefaults(driver.editor(), new SceneId("Slime", "Chase"));
        assertThat(chase.move(MoveType.SOLID).text("kind")).isEqualTo("Wall");
        assertThat(chase.move(MoveType.GO).text("to")).isEqualTo("Knight");

        driver.edit(editor -> ChartEdits.show(editor, "Main"));
        assertThat(proposed("Playing.0", CauseCategory.CONDITION)).isEqualTo("lives <= 0");
        assertThat(proposed("Playing.1", CauseCategory.CONDITION)).isEqualTo("coins >= 10");
        assertThat(proposed("Playing.0", CauseCategory.TOUCH)).isEqualTo("Knight Slime");
        assertThat(proposed("Playing.1", CauseCategory.TOUCH)).isEqualTo("Knight Chest");
        assertThat(proposed("Playing.0", CauseCategory.NONE_LEFT)).isEqualTo("Knight");
        assertThat(proposed("Playing.1", CauseCategory.NONE_LEFT)).isEqualTo("Slime");

        driver.edit(editor -> StageEdits.changeStage(
                editor,
                stage -> stage.withKinds(stage.kinds().stream()
                        .map(kind -> kind.name().equals("Chest") ? kind.withTags(List.of(DoorEdits.DOORWAY)) : kind)
                        .toList())));
        assertThat(proposed("Playing.1", CauseCategory.TOUCH)).doesNotContain("Chest");
    }

    private static List<String> statesAfter(Run run, long... waits) {
        return Arrays.stream(waits)
                .mapToObj(millis -> {
                    run.pass(millis);
                    return run.read(0, "nearest(Slime).state").text();
                })
                .toList();
    }

    private String proposed(String arrow, CauseCategory category) {
        CauseEdits causes = new CauseEdits(arrow);
        TransitionCause cause = causes.read(causes.choose(driver.editor(), category));
        return (cause.first() + " " + cause.second()).strip();
    }

    private void choose(String arrow, Sense sense) {
        driver.edit(editor -> new SenseEdits(arrow).choose(editor, sense));
    }

    private String label(String arrow) {
        return driver.editor().outline().transition(arrow).label();
    }

    private ActorKind slime() {
        return StageEdits.kind(driver.editor(), "Slime");
    }
}
