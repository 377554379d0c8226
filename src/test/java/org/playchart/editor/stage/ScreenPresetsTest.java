package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.Sketch;
import org.playchart.chart.Problem;
import org.playchart.chart.Transition;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.model.SceneId;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.project.FileProblem;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

class ScreenPresetsTest {
    private static final String ROOMS = """
        events NEXT TALK ASK BYE
        Dungeon
          Hall
            on NEXT -> Cellar
            on TALK -> Talk
          Cellar
          Talk
            on BYE -> Hall
            Hello
              on ASK -> Answer
            Answer
        """;

    private final EditorDriver driver = new EditorDriver();

    ScreenPresetsTest() {
        driver.session.onRefusal(Assertions::fail);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TITLE_SCREEN PAUSE_OVERLAY GAME_OVER_SCREEN VICTORY_SCREEN",
                "VICTORY_SCREEN PAUSE_OVERLAY GAME_OVER_SCREEN TITLE_SCREEN PAUSE_OVERLAY TITLE_SCREEN"
            })
    void fromAnEmptyProjectEachScreenIsOneChoiceInAnyOrder(String order) throws FileProblem {
        for (String name : order.split(" ", -1)) {
            driver.edit(editor -> Preset.valueOf(name)
                    .apply(editor, editor.selection().onlyState().orElse("")));
        }
        put(Preset.PICKUP, "Playing");

        assertThat(driver.paths()).containsExactlyInAnyOrder("Title", "Playing", "Paused", "GameOver", "Won");
        driver.play("expect active Title; press Enter; hold Right; wait 2s; press P; expect in(Paused); press P;"
                + " press P; press Enter; expect active Playing; expect score == 1; release Right;"
                + " send LOSE; press Enter; expect active Playing; expect score == 0;"
                + " send WIN; press Down; press Enter; expect active Title;"
                + " press Enter; press P; press Up; press Enter; expect active Title");
    }

    @Test
    void aGameOverOpensWhenTheLivesRunOutAndAWinAsksWhen() throws FileProblem {
        open(ROOMS);
        put(Preset.HEARTS, "Dungeon");
        put(Preset.GAME_OVER_SCREEN, "Dungeon");
        driver.play(
                "send NEXT; send LOSE_HEART; send LOSE_HEART; send LOSE_HEART; expect in(GameOver); press Enter; expect active Hall");

        put(Preset.VICTORY_SCREEN, "Dungeon");
        assertThat(driver.editor()
                        .selection()
                        .onlyTransition()
                        .map(driver.editor().outline()::transition)
                        .map(Transition::label))
                .contains("WIN");
    }

    @ParameterizedTest
    @CsvSource({"SIGN, Sign", "VILLAGER, Villager"})
    void aSignOrAPersonSpeaksFromNearByAndStopsTheHero(Preset preset, String talk) throws FileProblem {
        open(ROOMS);
        put(Preset.TOP_DOWN_HERO, "Dungeon");
        put(preset, "Hall");
        put(preset, "Hall");
        driver.edit(editor -> new SceneItemEdits(
                        new SceneId("Game", driver.id("Hall")), new SceneItem(SceneSection.PLACE, 0))
                .changePlacement(
                        editor, sign -> sign.with("x", "nearest(Player).x + 60").with("y", "nearest(Player).y")));

        assertThat(driver.bench.checker().problems()).noneMatch(Problem::isError);
        driver.play(
                "press Enter; expect active Hall; hold Right; wait 250ms; press Enter; wait 5s; expect active Hall, "
                        + talk
                        + "; release Right; hold Enter; wait 1s; expect active Hall; release Enter; press Enter; expect active Hall, "
                        + talk);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Talk", "Hello Answer"})
    void theHeroCannotWalkAwayFromATalk(String boxed) throws FileProblem {
        open(ROOMS);
        put(Preset.TOP_DOWN_HERO, "Dungeon");
        Arrays.stream(boxed.split(" ", -1)).forEach(state -> put(Preset.DIALOGUE_BOX, state));

        driver.play("send TALK; hold Right; wait 1s; press Enter; wait 1s; expect in(Answer)");
        Run run = Run.start(driver.editor().project(), 0, EngineListener.NONE);
        Map<String, Point> before = run.inspector().orElseThrow().positions();
        run.send(run.chart(), run.chart().compiled().event("TALK"), List.of());
        run.controls().orElseThrow().hold("Right");
        run.pass(500);
        run.controls().orElseThrow().hold("Enter");
        run.pass(500);
        assertThat(run.inspector().orElseThrow().positions()).isEqualTo(before);
    }

    private void put(Preset preset, String state) {
        driver.edit(editor -> preset.apply(editor, driver.id(state)));
    }

    private void open(String chart) {
        driver.bench.open(AutoLayout.completed(new Sketch(chart).project()), "game", Optional.empty());
    }
}
