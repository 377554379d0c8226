package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.PopupWindow;
import org.junit.jupiter.api.Test;
import org.playchart.editor.edit.StageEdits;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.Cell;
import org.playchart.ui.canvas.StageCanvas;

class RoomPaintingTest extends WindowTestBase {
    @Test
    void aSecondRoomIsPaintedAndFurnishedFromTheShelf() {
        type(KeyCode.S);
        enter("Hall");
        shortcut(KeyCode.T);
        clickButton("Dungeon");
        clickButton("New room");
        enter("Cellar");
        type(KeyCode.O);
        dragTo(onStage(100, 100), onStage(180, 180));
        assertThat(scene().tiles().get(0).rows().subList(2, 4)).containsExactly("#f###fffffffff#", "#f#f#fffffffff#");

        clickButton("Place a new kind of actor");
        Node card = control("Place Actor");
        dragTo(ask(() -> card.localToScreen(20, 20)), onStage(410, 110));
        assertThat(scene().place()).hasSize(2).endsWith("Actor(x=420, y=100)");
        doubleClickOn(card);
        assertThat(scene().place()).hasSize(3);
        shortcut(KeyCode.A);
        push(KeyCode.DELETE);
        assertThat(scene().place()).isEmpty();

        clickButton("Scene of Hall");
        assertThat(scene().tiles().get(0).rows().get(2)).isEqualTo("#fffffffffffff#");
        assertThat(states()).containsExactly("Playing", "Hall", "Cellar");
    }

    @Test
    void aSheetThatIsDroppedBecomesTilesOfTheSizeThatIsTyped() {
        type(KeyCode.S);
        enter("Hall");
        shortcut(KeyCode.T);
        interact(() -> ((StageCanvas) stage.getScene().lookup("#stage"))
                .drop(Path.of("samples/art/meadow-tiles.png"), new Point(200, 200)));
        clickButton("Use it as a sheet of tiles instead");
        await("the size is asked for", () -> lookup("8 × 2 tiles").tryQuery().isPresent());
        interact(() -> ((TextField) lookup((Node node) -> "Tile size".equals(node.getAccessibleText()))
                        .query())
                .setText("32"));
        clickButton("OK");
        await("the layer is made", () -> !scene().tiles().isEmpty());
        clickOn(onStage(40, 40));
        assertThat(scene().show()).isEmpty();
        assertThat(scene().tiles().get(0).tileAt(new Cell(1, 1))).isEqualTo("meadow-tiles-0");
    }

    @Test
    void aRoomIsDuplicatedRenamedAndDeletedFromItsTab() {
        type(KeyCode.S);
        enter("Hall");
        shortcut(KeyCode.T);
        clickButton("Dungeon");
        Scene hall = scene();

        pickFromTab("Hall", "Duplicate");
        enter("Cellar");
        pickFromTab("Hall", "Rename");
        enter("Porch");
        assertThat(states()).containsExactly("Playing", "Porch", "Cellar");

        pickFromTab("Porch", "Delete");
        assertThat(states()).containsExactly("Playing", "Cellar");
        assertThat(scene()).isEqualTo(hall);
    }

    private void pickFromTab(String room, String item) {
        Control tab = (Control) control("Scene of " + room);
        interact(() -> tab.getContextMenu().show(tab, Side.BOTTOM, 0, 0));
        clickOn((Node node) -> node instanceof Label label
                && item.equals(label.getText())
                && label.getScene().getWindow() instanceof PopupWindow);
    }

    private Point2D onStage(double x, double y) {
        return ask(() -> {
            StageCanvas canvas = (StageCanvas) stage.getScene().lookup("#stage");
            Point pixel = canvas.pixelOf(new Point(x, y));
            return canvas.localToScreen(pixel.x(), pixel.y());
        });
    }

    private Scene scene() {
        return ask(() -> StageEdits.scene(
                window.bench().session().current(),
                window.bench().focus().scene().orElseThrow()));
    }
}
