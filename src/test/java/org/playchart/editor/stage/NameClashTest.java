package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.Samples;
import org.playchart.editor.clipboard.ChartCopier;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.stage.Scene;

/** Presets and games in projects that are not empty. */
class NameClashTest {
    private final EditorDriver driver = new EditorDriver()
            .state("Menu", 200, 200)
            .state("Level 1", 600, 200)
            .state("Level 2", 1000, 200)
            .arrow("Menu", "Level 1", "ONE")
            .arrow("Menu", "Level 2", "TWO");

    NameClashTest() {
        driver.session.onRefusal(Assertions::fail);
    }

    @ParameterizedTest
    @MethodSource("org.playchart.editor.stage.StageEditingTest#games")
    void noPresetBreaksASample(String sample) {
        EditorState editor = EditorState.of(Samples.GAMES.load(sample));
        for (Preset preset : Preset.values()) {
            for (String state :
                    List.of("", editor.chart().root().children().get(1).id())) {
                if (state.isEmpty() && (preset == Preset.DOOR || preset == Preset.EXIT)) {
                    continue;
                }
                assertThat(ProjectChecker.problems(preset.apply(editor, state).project()))
                        .as(preset.title)
                        .noneMatch(Problem::isError);
            }
        }
    }

    @Test
    void theDesignersOwnNamesKeepTheirMeaning() throws FileProblem {
        for (String name : List.of("Hero", "Sign")) {
            driver.edit(editor -> KindEdits.rename(KindEdits.add(editor, ""), "Actor", name));
        }
        driver.edit(editor ->
                DeclarationEdits.addEvent(DeclarationEdits.addEvent(editor, "SCORE", List.of()), "HIT", List.of()));
        put(Preset.DIALOGUE_BOX, "Menu");
        put(Preset.PICKUP, "Level 1");
        put(Preset.HEARTS, "Level 1");
        driver.play("press Enter; hold Right; wait 2s; send SCORE; send LOSE_HEART; expect score == 1 && hearts == 2");
    }

    @Test
    void eachLevelHasItsHeroAndItsScore() throws FileProblem {
        put(Preset.PICKUP, "Level 1");
        put(Preset.PICKUP, "Level 2");
        driver.play("send ONE; hold Right; wait 2s; expect score == 1");
        driver.play("send TWO; hold Right; wait 2s; expect score2 == 1");
    }

    @Test
    void winningLeadsToTheNextLevelsOwnGame() throws FileProblem {
        driver.arrow("Level 1", "Level 2", "after(1s)");
        String timer = driver.state("Level 1").transitions().get(0).id();
        driver.edit(editor -> GameGenre.COLLECTOR.putIn(editor, driver.id("Level 1"), "", timer));
        driver.edit(editor -> GameGenre.RUNNER.putIn(editor, driver.id("Level 2"), "", ""));
        assertThat(driver.state("Level 1").transitions())
                .anyMatch(arrow -> new CauseEdits(arrow.id())
                        .read(driver.editor())
                        .equals(TransitionCause.of(TransitionCause.CauseCategory.NONE_LEFT, "Coin")));
        driver.play("send ONE; wait 1.1s; press Enter; expect in(\"Level 2\") && score2 == 0");
    }

    @Test
    void aHeroWhoJumpsWithSpaceFiresWithAnotherKey() {
        put(Preset.PLATFORMER_HERO, "Level 1");
        put(Preset.BULLET, "Level 1");
        assertThat(StageEdits.kind(driver.editor(), "Fox").base().rules())
                .last()
                .asString()
                .startsWith("press(X) / spawn Bullet");
    }

    @Test
    void aPastedKindKeepsItsOwnChart() {
        EditorState source = StageEdits.append(
                withKind(driver.editor(), "Bat"),
                new SceneId("Game", driver.id("Menu")),
                Scene.EMPTY.withPlace(List.of("Bat")));
        EditorState target = withKind(new EditorDriver().editor(), "Door");
        EditorState pasted = ChartPaster.paste(
                target,
                ChartCopier.copy(source.select(Selection.ofState(driver.id("Menu")))),
                target.chart().id(),
                Point.ORIGIN);
        assertThat(pasted.project()
                        .chartWithId(StageEdits.kind(pasted, "Bat").chart())
                        .map(Chart::name))
                .contains("Bat");
        assertThat(ProjectChecker.problems(pasted.project())).noneMatch(Problem::isError);
    }

    private static EditorState withKind(EditorState editor, String name) {
        return ChartEdits.show(
                KindEdits.giveChart(KindEdits.rename(KindEdits.add(editor, ""), "Actor", name), name),
                editor.chart().id());
    }

    private void put(Preset preset, String state) {
        driver.edit(editor -> preset.apply(editor, driver.id(state)));
    }
}
