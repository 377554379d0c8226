package org.playchart.ui.canvas;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.StageFocus;
import org.playchart.editor.tiles.PaintMode;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.ui.controls.Widgets;

/** The bar below the stage: selecting or painting, the presets, and the tools of whichever it is. */
public final class StageToolBar extends ScrollingBar {
    public StageToolBar(StageFocus focus, StageCanvas stage, Node presets, List<Button> selectingTools) {
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        TileBrush brush = stage.brush();
        Button select =
                tab(stage, "Select", Feather.MOUSE_POINTER, "Select and move things  (V)", stage.pointer()::useSelect);
        Button paint = tab(stage, "Paint", Feather.EDIT_3, "Paint tiles  (B)", brush::take);
        HBox selecting = new HBox(2, selectingTools.toArray(Node[]::new));
        HBox painting = new HBox(2);
        for (PaintMode mode : PaintMode.values()) {
            Button button =
                    tab(stage, mode.title, icon(mode), mode.title + "  (" + mode.key + ")", () -> brush.take(mode));
            button.getStyleClass().add("paint-mode");
            painting.getChildren().add(button);
            focus.watch(() -> Widgets.markChosen(button, brush.mode() == mode));
        }
        for (HBox tools : List.of(selecting, painting)) {
            tools.setAlignment(Pos.CENTER);
        }
        // Both keep their room, so that no button moves from under the mouse.
        items.getChildren()
                .addAll(
                        select,
                        paint,
                        new Separator(Orientation.VERTICAL),
                        presets,
                        new StackPane(selecting, painting));
        focus.watch(() -> {
            Widgets.markChosen(select, !brush.isInHand());
            Widgets.markChosen(paint, brush.isInHand());
            selecting.setVisible(!brush.isInHand());
            painting.setVisible(brush.isInHand());
        });
    }

    private static Button tab(StageCanvas stage, String name, Ikon icon, String tooltip, Runnable action) {
        Button tab = Widgets.button(name, icon, () -> {
            stage.requestFocus();
            action.run();
        });
        tab.getStyleClass().setAll("view-tab");
        tab.setAccessibleText(name);
        tab.setFocusTraversable(false);
        tab.setTooltip(Widgets.tooltip(tooltip));
        return tab;
    }

    private static Ikon icon(PaintMode mode) {
        return switch (mode) {
            case BRUSH -> Feather.EDIT_2;
            case RECTANGLE -> Feather.GRID;
            case OUTLINE -> Feather.SQUARE;
            case FILL -> Feather.DROPLET;
            case ERASER -> Feather.DELETE;
            case PICKER -> Feather.CROSSHAIR;
        };
    }
}
