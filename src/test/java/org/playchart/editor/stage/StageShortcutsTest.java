package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.playchart.chart.Problem;
import org.playchart.check.LostWorldCheck;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.MediaImport;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.SceneId;
import org.playchart.engine.EngineListener;
import org.playchart.play.Run;
import org.playchart.project.FileProblem;
import org.playchart.stage.Drawable;
import org.playchart.stage.Stage;

class StageShortcutsTest {
    private final EditorDriver driver = new EditorDriver()
            .state("Start", 200, 200)
            .state("Playing", 600, 200)
            .state("Paused", 600, 500)
            .arrow("Start", "Playing", "GO")
            .arrow("Playing", "Paused", "PAUSE")
            .arrow("Paused", "Playing", "RESUME");

    StageShortcutsTest() {
        driver.session.onRefusal(Assertions::fail);
    }

    @ParameterizedTest
    @EnumSource
    void eachPresetGivesAGameWithNoErrorAndSomethingToSee(Preset preset) {
        for (String state :
                List.of(driver.id("Playing"), driver.id("Paused"), preset.standsInRoom() ? driver.id("Playing") : "")) {
            driver.edit(editor -> preset.apply(editor, state));
            assertThat(driver.bench.checker().problems()).noneMatch(Problem::isError);
        }
        assertThat(ScenePreviewer.of(driver.editor().project(), new SceneId("Game", driver.id("Playing")))
                        .orElseThrow()
                        .items())
                .isNotEmpty();
    }

    @Test
    void allPresetsFitTogetherInAGameWhoseKindHasAnotherName() throws FileProblem {
        driver.edit(editor -> KindEdits.rename(editor, "Game", "World"));
        Arrays.stream(Preset.values())
                .forEach(preset -> driver.edit(editor -> preset.apply(editor, driver.id("Playing"))));
        assertThat(driver.bench.checker().problems()).noneMatch(Problem::isError);
        driver.play("send GO; hold Right; press Space; wait 3s");
    }

    @ParameterizedTest
    @EnumSource
    void aGameIsLostIfNobodyPlaysItAndEnterStartsItAfresh(GameGenre genre) throws FileProblem {
        driver.edit(editor -> genre.putIn(editor, driver.id("Playing"), "", ""));
        driver.play(
                "seed 2; press Enter; expect active Playing; wait 120s; expect active Playing, GameOver; press Enter; expect in(Playing) && score == 0");
    }

    @Test
    void aFlatPauseIsNoticedAndMendedSoThatResumingKeepsTheWorld() throws FileProblem {
        driver.edit(editor ->
                MediaImport.withBundledImages(driver.session, Preset.PICKUP.apply(editor, driver.id("Playing"))));
        assertThat(driver.bench.checker().problems())
                .extracting(Problem::rule)
                .containsExactly("never-sent", "never-sent", "never-sent", LostWorldCheck.RULE);
        assertThat(ArrowCaptions.of(driver.editor()))
                .containsEntry(arrow("Paused"), ArrowCaptions.RESTARTS)
                .hasSize(2);
        String script = "send GO; hold Right; wait 2s; expect score == 1; send PAUSE; send RESUME; expect score == ";
        driver.play(script + 0);
        driver.edit(editor -> ScreenOverlays.pause(editor, driver.id("Paused")));
        assertThat(driver.paths()).containsExactly("Start", "Playing", "Paused");
        assertThat(driver.bench.checker().problems()).extracting(Problem::rule).containsOnly("never-sent");
        assertThat(ArrowCaptions.of(driver.editor()).values()).containsExactly("‹Coin touches Player›");
        driver.play(script + 1);
    }

    @Test
    void aSecondScreenJoinsTheFrozenGameAndStartsItAfresh() throws FileProblem {
        driver.state("Over", 1100, 200)
                .arrow("Playing", "Over", "DIE")
                .arrow("Over", "Playing", "AGAIN")
                .edit(editor -> Preset.PICKUP.apply(editor, driver.id("Playing")));
        driver.edit(editor -> Preset.PAUSE_OVERLAY.apply(editor, driver.id("Paused")))
                .edit(editor -> Preset.GAME_OVER_SCREEN.apply(editor, driver.id("Over")));
        assertThat(driver.paths()).containsExactly("Start", "Playing", "Paused", "Over");
        driver.play(
                "send GO; hold Right; wait 2s; press P; expect active Playing, Paused; press P; send DIE; expect score == 1; press Enter; expect in(Playing) && score == 0");
    }

    @Test
    void anArrowWhoseLabelCannotBeReadIsRefusedAKey() {
        String arrow = arrow("Playing");
        driver.edit(editor -> TransitionEdits.setLabel(editor, arrow, "after(1s) / #"));

        assertThatThrownBy(() -> new CauseEdits(arrow).choose(driver.editor(), TransitionCause.CauseCategory.KEY))
                .isInstanceOf(EditRefusal.class)
                .hasMessageContaining("label has an error");
    }

    @Test
    void eachCauseIsWrittenReadBackAndLeavesNothingOfTheLast() throws FileProblem {
        driver.edit(editor -> Preset.PICKUP.apply(editor, driver.id("Playing")));
        Optional<Stage> plain = driver.editor().project().stage();
        CauseEdits causes = new CauseEdits(arrow("Playing"));
        for (TransitionCause when : List.of(
                TransitionCause.of(TransitionCause.CauseCategory.KEY, "Right"),
                new TransitionCause(TransitionCause.CauseCategory.TOUCH, "Hero", "Coin"),
                TransitionCause.of(TransitionCause.CauseCategory.NONE_LEFT, "Coin"),
                TransitionCause.of(TransitionCause.CauseCategory.CONDITION, "score > 0"),
                TransitionCause.of(TransitionCause.CauseCategory.KEY, "Right"),
                TransitionCause.of(TransitionCause.CauseCategory.TIME, "1s"))) {
            driver.edit(editor -> causes.write(editor, when));
            assertThat(causes.read(driver.editor())).isEqualTo(when);
            driver.play("send GO; wait 100ms; expect active Playing; hold Right; wait 2s; expect active Paused");
        }
        assertThat(driver.editor().project().stage()).isEqualTo(plain);
        assertThat(driver.events()).containsExactly("GO", "RESUME", "SCORE");
    }

    @Test
    void anArrowShowsItsKeyAndAnotherOnTheSameEventKeepsItsOwn() {
        driver.edit(editor -> TransitionEdits.setLabel(editor, arrow("Paused"), "PAUSE"));
        for (String key : List.of("P", "Q")) {
            driver.edit(editor -> new CauseEdits(arrow("Paused"))
                    .write(editor, TransitionCause.of(TransitionCause.CauseCategory.KEY, key)));
        }
        assertThat(ArrowCaptions.of(driver.editor()))
                .containsOnly(entry(arrow("Playing"), "‹P›"), entry(arrow("Paused"), "‹Q›"));
    }

    @Test
    void anArrowShowsTheRuleThatFiresItWhereThatRuleHolds() {
        driver.edit(editor -> Preset.PICKUP.apply(editor, driver.id("Playing")));
        driver.edit(editor -> new CauseEdits(arrow("Playing"))
                .write(editor, TransitionCause.of(TransitionCause.CauseCategory.NONE_LEFT, "Coin")));
        driver.edit(editor -> TransitionEdits.setLabel(editor, arrow("Start"), "PAUSE"));

        assertThat(ArrowCaptions.of(driver.editor()))
                .containsEntry(arrow("Playing"), "‹no Coin left›")
                .doesNotContainKey(arrow("Start"));
    }

    @Test
    void aPauseChosenOnAnotherStateGoesToTheOneNamedForIt() {
        driver.edit(editor -> Preset.PAUSE_OVERLAY.apply(editor, driver.id("Start")));
        assertThat(ArrowCaptions.of(driver.editor()))
                .containsEntry(arrow("Playing"), "‹P›")
                .doesNotContainKey(arrow("Start"));
    }

    @Test
    void aDialoguesChoicesAreItsArrows() throws FileProblem {
        driver.arrow("Start", "Paused", "Not {now}")
                .edit(editor -> TransitionEdits.setLabel(
                        editor, editor.selection().transitions().get(0), "\"Not \\{now}\""))
                .edit(editor -> Preset.DIALOGUE_BOX.apply(editor, driver.id("Start")));
        driver.play("press Enter; expect active Playing");
        driver.play("click 420 362; expect active Paused");
        assertThat(Run.start(driver.editor().project(), 0, EngineListener.NONE)
                        .frame()
                        .drawables())
                .anyMatch(figure -> figure.shape() instanceof Drawable.Menu menu
                        && menu.captions().contains("Not {now}"));
    }

    private String arrow(String from) {
        return driver.state(from).transitions().get(0).id();
    }
}
