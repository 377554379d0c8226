package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.tiles.SceneLayers;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.stage.ActorPart;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.TileLayer;
import org.playchart.stage.view.DrawOrder;
import org.playchart.ui.controls.Widgets;

/** A scene's layers of tiles, the front one first. A click on one paints on it, and shows its settings. */
record TileLayerRows(InspectorForm form, SceneId scene) {
    /** {@code more} ends the menu of what can be added. */
    void add(EditorState start, String title, List<MenuItem> more) {
        form.section(
                title,
                Widgets.menuButton(
                        Feather.PLUS,
                        "Add to " + title,
                        () -> Stream.concat(additions(), more.stream()).toList()));
        List<TileLayer> all = layers().all(start);
        for (int index = all.size() - 1; index >= 0; index--) {
            layer(all.get(index).name(), index, all.size());
        }
        layers().heroWithoutCamera(start)
                .ifPresent(hero -> form.add(Widgets.row(
                        Widgets.paragraph("The map is larger than the screen.", Styles.TEXT_MUTED, Styles.TEXT_SMALL),
                        Widgets.spacer(),
                        Widgets.smallButton(
                                "Follow " + hero.name(),
                                () -> form.edit(editor -> StageEdits.append(
                                        editor,
                                        new SceneId(hero.name(), ""),
                                        Scene.EMPTY.withMove(List.of(new ActorPart<>(MoveType.CAMERA, Map.of())))))))));
    }

    private Stream<MenuItem> additions() {
        EditorState now = form.bench().session().current();
        MenuItem empty = Widgets.item("An empty layer", () -> {
            TileLayer layer = layers().fresh(now);
            form.edit(editor -> layers().with(editor, layer));
            paintOn(layer.name());
        });
        return Stream.concat(
                Stream.of(empty),
                SceneLayers.scenesWithTiles(now).stream()
                        .filter(other -> other.kind().equals(scene.kind()) && !other.equals(scene))
                        .filter(other ->
                                other.state().isEmpty() || now.outline().hasState(other.state()))
                        .map(other -> Widgets.item(
                                "A copy of the tiles of "
                                        + (other.state().isEmpty()
                                                ? other.kind()
                                                : now.state(other.state()).name()),
                                () -> {
                                    form.edit(editor -> layers().copyFrom(editor, other));
                                    paintOn("");
                                })));
    }

    private void layer(String name, int index, int count) {
        TileBrush brush = form.services().brush();
        boolean chosen = brush.isInHand() && brush.layer().name().equals(name);
        boolean hidden = brush.isHidden(name);
        Button summary = Widgets.button(name, Feather.GRID, () -> paintOn(name));
        summary.getStyleClass().setAll("scene-item");
        summary.setAccessibleText("Paint on " + name);
        Widgets.markChosen(summary, chosen);
        form.onRead(editor -> layers().named(editor, name)
                .ifPresent(layer -> summary.setText(name
                        + (layer.rows().isEmpty()
                                ? ""
                                : "   " + layer.columns() + " × " + layer.rows().size()))));
        HBox row = Widgets.row(InspectorForm.stretched(summary));
        form.add(row);
        if (chosen) {
            row.getChildren()
                    .addAll(
                            moveButton(Feather.ARROW_UP, "Bring forward", name, 1, index + 1 < count),
                            moveButton(Feather.ARROW_DOWN, "Send backward", name, -1, index > 0),
                            Widgets.iconButton(
                                    Feather.TRASH_2,
                                    "Delete this layer",
                                    () -> form.edit(editor -> layers().remove(editor, name))));
            form.indented(() -> settings(name));
        }
        row.getChildren()
                .add(Widgets.iconButton(
                        hidden ? Feather.EYE_OFF : Feather.EYE,
                        (hidden ? "Show " : "Hide ") + name + " while editing",
                        () -> brush.setHidden(name, !hidden)));
    }

    private void settings(String name) {
        form.halfRow(
                "Name",
                form.named(
                        "Layer's name",
                        form.text(
                                "",
                                editor -> name,
                                (editor, typed) -> form.services().brush().renameLayer(editor, name, typed))));
        form.halfRow(
                "Tile size",
                form.text(
                        "",
                        editor -> layers().named(editor, name)
                                .map(layer -> String.valueOf(layer.size()))
                                .orElse(""),
                        (editor, typed) -> layers().resize(editor, name, typed)));
        form.add(form.checkBox(
                "In front of the actors",
                editor -> layers().named(editor, name)
                        .filter(layer -> layer.layer() > 0)
                        .isPresent(),
                (editor, front) ->
                        layers().change(editor, name, layer -> layer.withLayer(front ? DrawOrder.OVER_ACTORS : 0))));
    }

    private Button moveButton(Ikon icon, String title, String name, int step, boolean possible) {
        Button button = Widgets.iconButton(icon, title, () -> {
            form.services().brush().takeOn(name);
            form.edit(editor -> layers().reorder(editor, name, step));
        });
        button.setDisable(!possible);
        return button;
    }

    private void paintOn(String layer) {
        form.services().focusCanvas();
        form.services().brush().takeOn(layer);
    }

    private SceneLayers layers() {
        return new SceneLayers(scene);
    }
}
