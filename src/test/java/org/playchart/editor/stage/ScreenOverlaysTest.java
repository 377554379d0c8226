package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.Sketch;
import org.playchart.check.LostWorldCheck;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.QuickFix;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.language.text.Translator;
import org.playchart.project.FileProblem;
import org.playchart.stage.Drawable;

class ScreenOverlaysTest {
    private static final String ROOMS = """
        events GO NEXT PAUSE RESUME DIE AGAIN TALK BYE
        Title
          on GO -> Dungeon
        Dungeon
          on PAUSE -> Paused
          on DIE -> Over
          Hall
            on NEXT -> Cellar
          Cellar
            on TALK -> Talk
            on after(3s) -> Vault
          Vault
          Talk
            on BYE -> Cellar
        Paused
          on RESUME -> Dungeon
        Over
          on AGAIN -> Dungeon
        """;
    private static final Map<String, Preset> PRESETS = Map.of(
            "Paused",
            Preset.PAUSE_OVERLAY,
            "Over",
            Preset.GAME_OVER_SCREEN,
            "Talk",
            Preset.DIALOGUE_BOX,
            "Cellar",
            Preset.PICKUP);

    private final EditorDriver driver = new EditorDriver();

    @ParameterizedTest
    @ValueSource(strings = {"Cellar Paused Over Talk", "Over Talk Paused Cellar", "Talk Cellar Over Paused"})
    void presetsWorkInAnyOrderAndMoveNoState(String order) throws FileProblem {
        open(ROOMS);
        List<String> paths = driver.paths();
        for (String state : order.split(" ", -1)) {
            driver.edit(editor -> PRESETS.getOrDefault(state, Preset.HUD).apply(editor, state));
        }

        assertThat(driver.paths()).isEqualTo(paths);
        driver.play("send GO; send NEXT; wait 2s; press P; wait 9s; expect active Cellar, Paused; press P;"
                + " send TALK; wait 9s; press Enter; expect active Cellar; wait 1s; expect active Vault;"
                + " send DIE; press P; expect active Vault, Over; press Enter; expect active Hall");
    }

    @Test
    void aPauseBesideAGroupOfRoomsIsNoticedAndFixedInOneClick() throws FileProblem {
        open(ROOMS);
        driver.edit(editor -> Preset.PICKUP.apply(editor, "Cellar"));
        driver.edit(QuickFix.of(
                        driver.bench.checker().problems().stream()
                                .filter(problem -> problem.rule().equals(LostWorldCheck.RULE)
                                        && problem.described().startsWith("Paused"))
                                .findFirst()
                                .orElseThrow(),
                        driver.editor().project())
                .get(0)
                .edit());
        driver.play("send GO; send NEXT; send PAUSE; send RESUME; expect active Cellar");
    }

    @Test
    void aPauseInARegionStopsTheOthers() throws FileProblem {
        open("""
            events PAUSE
            parallel Run
              World
                Day
                  on after(1s) -> Night
                Night
              Mode
                Playing
                  on PAUSE -> Paused
                Paused
            """);
        driver.edit(editor -> Preset.PAUSE_OVERLAY.apply(editor, "Paused"));
        driver.play("press P; wait 5s; press P; expect active Day, Playing");
    }

    @Test
    void anOverlaysSceneIsEditedOverTheGameThatOpensIt() {
        open(ROOMS);
        driver.edit(editor -> Preset.DIALOGUE_BOX.apply(Preset.PICKUP.apply(editor, "Cellar"), "Talk"));
        assertThat(ScenePreviewer.of(
                                driver.editor().project(),
                                new SceneId(StageEdits.game(driver.editor()).name(), "Talk"))
                        .orElseThrow()
                        .played()
                        .apply(Translator.NONE)
                        .drawables())
                .extracting(Drawable::shape)
                .anyMatch(Drawable.Image.class::isInstance)
                .anyMatch(shape -> shape instanceof Drawable.Menu box
                        && box.text().equals("Well met, traveller.")
                        && box.captions().equals(List.of("Bye")));
    }

    private void open(String chart) {
        driver.session.onRefusal(Assertions::fail);
        driver.bench.open(AutoLayout.completed(new Sketch(chart).project()), "game", Optional.empty());
    }
}
