package org.playchart.ui.actions;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.playchart.editor.tiles.PaintMode;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.dialogs.Dialogs;

/** Lists every gesture and every shortcut. */
final class ShortcutsDialog {
    private record ShortcutRow(String what, String how) {}

    private static final int COLUMNS = 3;
    private static final List<ShortcutRow> GESTURES = List.of(
            new ShortcutRow("Add a state", "Double-click"),
            new ShortcutRow("Draw an arrow", "Drag from an edge"),
            new ShortcutRow("Bend an arrow", "Drag its line"),
            new ShortcutRow("Remove a bend", "Double-click it"),
            new ShortcutRow("Complete a name, or fix it", "Tab"),
            new ShortcutRow("Nest a state", "Drop it on another"),
            new ShortcutRow("Select several", "Drag, or Shift+click"),
            new ShortcutRow("Pan", "Scroll, or Space+drag"),
            new ShortcutRow("Zoom", KeyNotation.hint("Ctrl+scroll, or pinch")),
            new ShortcutRow("Cancel a drag", "Esc"),
            new ShortcutRow("Select the first state", "Down"),
            new ShortcutRow("Select the next thing", "Tab"),
            new ShortcutRow("Nudge, by more with Shift", "Arrow keys"),
            new ShortcutRow("Rename or relabel", "Enter"));

    private static final List<ShortcutRow> STAGE_GESTURES = List.of(
            new ShortcutRow("Select one actor of a row", "Click it again"),
            new ShortcutRow("Previous or next room", "Page Up, Page Down"),
            new ShortcutRow("Stop painting", "V, or Esc"));

    private ShortcutsDialog() {}

    static void show(List<ActionMenu> menus, Window owner) {
        List<VBox> columns = Stream.generate(() -> new VBox(3)).limit(COLUMNS).toList();
        add(columns, "On the canvas", GESTURES);
        add(
                columns,
                "On the stage",
                Stream.concat(
                                STAGE_GESTURES.stream(),
                                Arrays.stream(PaintMode.values())
                                        .map(mode -> new ShortcutRow("Paint tiles: " + mode.title, mode.key)))
                        .toList());
        menus.forEach(menu -> add(
                columns,
                menu.name(),
                menu.actions()
                        .filter(action -> action.keys() != null)
                        .map(action -> new ShortcutRow(action.name(), action.keysText()))
                        .toList()));
        HBox content = new HBox(32);
        content.getChildren().addAll(columns);
        columns.forEach(column -> column.setPrefWidth(290));
        content.setPadding(new Insets(0, 14, 0, 0));
        ScrollPane scroller = Widgets.scrolling(content);
        scroller.setPrefViewportWidth(950);
        scroller.setMaxHeight(owner.getHeight() - 140);
        new Dialogs(owner).show(new VBox(scroller), ButtonType.CLOSE);
    }

    private static void add(List<VBox> columns, String title, List<ShortcutRow> rows) {
        VBox shortest = Collections.min(
                columns, Comparator.comparingInt(column -> column.getChildren().size()));
        shortest.getChildren().add(Widgets.label(title, "section-title", "section"));
        rows.forEach(row -> shortest.getChildren()
                .add(Widgets.row(Widgets.label(row.what()), Widgets.spacer(), Widgets.label(row.how(), "key-cap"))));
    }
}
