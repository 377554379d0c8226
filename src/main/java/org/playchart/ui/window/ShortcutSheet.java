package org.playchart.ui.window;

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
import org.playchart.ui.controls.Widgets;

/** Lists every gesture and every shortcut. */
final class ShortcutSheet {
    private record Row(String what, String how) {}

    private static final int COLUMNS = 3;
    private static final List<Row> GESTURES = List.of(
            new Row("Add a state", "Double-click"),
            new Row("Draw an arrow", "Drag from an edge"),
            new Row("Bend an arrow", "Drag its line"),
            new Row("Remove a bend", "Double-click it"),
            new Row("Complete a name, or fix it", "Tab"),
            new Row("Nest a state", "Drop it on another"),
            new Row("Select several", "Drag, or Shift+click"),
            new Row("Pan", "Scroll, or Space+drag"),
            new Row("Zoom", "Ctrl+scroll, or pinch"),
            new Row("Cancel a drag", "Esc"),
            new Row("Select the first state", "Down"),
            new Row("Select the next thing", "Tab"),
            new Row("Nudge, by more with Shift", "Arrow keys"),
            new Row("Rename or relabel", "Enter"));

    private ShortcutSheet() {}

    static void show(List<VerbMenu> menus, Window owner) {
        List<VBox> columns = Stream.generate(() -> new VBox(3)).limit(COLUMNS).toList();
        add(columns, "On the canvas", GESTURES);
        menus.forEach(menu -> add(
                columns,
                menu.name(),
                menu.verbs()
                        .filter(verb -> verb.keys() != null)
                        .map(verb -> new Row(verb.name(), verb.keysText()))
                        .toList()));
        HBox sheet = new HBox(32);
        sheet.getChildren().addAll(columns);
        columns.forEach(column -> column.setPrefWidth(290));
        sheet.setPadding(new Insets(0, 14, 0, 0));
        ScrollPane scroller = Widgets.scrolling(sheet);
        scroller.setPrefViewportWidth(950);
        scroller.setMaxHeight(owner.getHeight() - 140);
        new Dialogs(owner).show(new VBox(scroller), ButtonType.CLOSE);
    }

    private static void add(List<VBox> columns, String title, List<Row> rows) {
        VBox shortest = Collections.min(
                columns, Comparator.comparingInt(column -> column.getChildren().size()));
        shortest.getChildren().add(Widgets.label(title, "section-title", "section"));
        rows.forEach(row -> shortest.getChildren()
                .add(Widgets.row(Widgets.label(row.what()), Widgets.spacer(), Widgets.label(row.how(), "key-cap"))));
    }
}
