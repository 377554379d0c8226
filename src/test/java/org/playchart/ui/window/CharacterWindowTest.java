package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.stage.ActorKind;
import org.playchart.stage.animation.Clip;

class CharacterWindowTest extends WindowTestBase {
    @Test
    void anEnemyGetsAClipFromItsSheetAndASenseFromWhen() {
        interact(() -> window.bench().focus().show(true));
        pickFrom("Presets", "Enemy that chases");
        assertThat(ask(() -> window.bench().session().media().held().keySet()))
                .containsOnly("art/knight.png", "art/blob.png");

        interact(() -> window.bench().focus().open(new SceneId("Blob", "")));
        pickFrom("Add a clip", "Walk");
        dragTo(onSheet(1, 1), onSheet(3, 1));
        press(KeyCode.SHIFT).clickOn(onSheet(0, 0)).release(KeyCode.SHIFT);
        assertThat(blob().clips()).last().satisfies(clip -> {
            assertThat(clip.name()).isEqualTo("walk");
            assertThat(clip.frames()).isEqualTo(Map.of(Clip.ANY, "5-7, 0"));
        });

        clickButton("Chart");
        interact(() -> window.bench().session().select(Selection.ofTransition("Patrol.0")));
        clickButton("Near");
        control("Within");
        shortcut(KeyCode.A);
        enter("90 px");
        assertThat(ask(() -> outline().transition("Patrol.0").label())).isEqualTo("[playerGap < 90]");
        assertThat(blob().inputs().values()).containsExactly("gap(Player)");
    }

    private Point2D onSheet(int column, int row) {
        return ask(() -> {
            stage.getScene().getRoot().layout();
            Parent picker = (Parent) stage.getScene().lookup(".frame-picker");
            double cell = picker.getLayoutBounds().getHeight() / 3;
            return picker.localToScreen((column + 0.5) * cell, (row + 0.5) * cell);
        });
    }

    private ActorKind blob() {
        return ask(() -> StageEdits.kind(window.bench().session().current(), "Blob"));
    }
}
