package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.tiles.ReadyTiles;
import org.playchart.editor.tiles.SceneLayers;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.editor.tiles.TileEdits;
import org.playchart.editor.tiles.TileSheet;
import org.playchart.editor.tiles.TileStamp;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;
import org.playchart.stage.compiler.HexColours;
import org.playchart.stage.tiles.Tile;
import org.playchart.ui.controls.Widgets;

/** The panel while tiles are painted: the palette, the settings of the chosen tiles, and the layers. */
record TileRows(InspectorForm form, SceneId scene) {
    /** All that decides which rows there are. */
    static List<?> structure(EditorState editor, SceneId scene, TileBrush brush) {
        Stage stage = StageEdits.stage(editor.project());
        SceneLayers layers = new SceneLayers(scene);
        return List.of(
                brush.isInHand(),
                stage.tiles().isEmpty(),
                layers.all(editor).stream()
                        .map(layer -> List.of(layer.name(), brush.isHidden(layer.name())))
                        .toList(),
                layers.heroWithoutCamera(editor).map(ActorKind::name),
                brush.isInHand()
                        ? List.of(
                                TileSheet.all(stage),
                                hasPlain(stage.tiles()),
                                hasPlain(brush.stamp().tiles()),
                                brush.layer().name())
                        : List.of());
    }

    /** The short section at the top of a scene's form. */
    void addSummary(EditorState start) {
        boolean game = StageEdits.game(start).name().equals(scene.kind());
        if (game || !new SceneLayers(scene).all(start).isEmpty()) {
            new TileLayerRows(form, scene).add(start, "Tiles", sets());
            if (StageEdits.stage(start.project()).tiles().isEmpty()) {
                form.add(setButtons());
            }
        }
    }

    void fill(EditorState start) {
        Stage stage = StageEdits.stage(start.project());
        form.section("Tiles", Widgets.menuButton(Feather.PLUS, "Add tiles", this::sets));
        if (stage.tiles().isEmpty()) {
            form.add(Widgets.paragraph("Start with a ready set, or with a PNG sheet of your own.", Styles.TEXT_MUTED));
            form.add(setButtons());
        } else {
            TileSheet.all(stage).forEach(sheet -> form.add(new TilePalette(form, Optional.of(sheet))));
            if (hasPlain(stage.tiles())) {
                form.add(new TilePalette(form, Optional.empty()));
            }
            chosenRows();
        }
        new TileLayerRows(form, scene).add(start, "Layers", List.of());
    }

    private void chosenRows() {
        HBox collisions = Widgets.row();
        collisions.setSpacing(2);
        for (Tile.Collision collision : Tile.Collision.values()) {
            Button button = Widgets.button(
                    switch (collision) {
                        case NONE -> "Open";
                        case SOLID -> "Solid";
                        case ONE_WAY -> "One-way";
                    },
                    null,
                    () -> form.edit(
                            editor -> TileEdits.change(editor, chosen(), tile -> tile.withCollision(collision))));
            button.getStyleClass().setAll("when-button", "segment");
            button.setTooltip(Widgets.tooltip(
                    switch (collision) {
                        case NONE -> "Actors pass through it, as through a floor or a flower";
                        case SOLID -> "It stops actors, as a wall does";
                        case ONE_WAY -> "Actors land on it from above, and jump through it from below";
                    }));
            form.onRead(editor ->
                    Widgets.markChosen(button, chosen().stream().allMatch(tile -> tile.collision() == collision)));
            collisions.getChildren().add(InspectorForm.stretched(button));
        }
        collisions.getChildren().add(Widgets.menuButton(Feather.TRASH_2, "Remove tiles", this::removals));
        form.row("This tile", collisions);
        form.halfRow(
                "Name",
                form.named(
                        "Tile's name",
                        form.text(
                                "None",
                                editor -> shared(Tile::name),
                                (editor, typed) -> TileEdits.rename(editor, chosen(), typed))));
        form.halfRow(
                "Tags",
                form.text(
                        "None",
                        editor -> shared(tile -> String.join(", ", tile.tags())),
                        (editor, typed) -> TileEdits.tag(editor, chosen(), typed)));
        if (hasPlain(chosen())) {
            ColorPicker picker = new ColorPicker();
            form.onRead(editor -> picker.setValue(Color.web(String.format(
                    Locale.ROOT, "#%06x", HexColours.parse(shared(Tile::colour)).orElse(0)))));
            picker.setOnAction(event ->
                    form.edit(editor -> TileEdits.recolour(editor, chosen(), ColourField.hex(picker.getValue()))));
            form.row("Colour", picker);
        }
    }

    private List<MenuItem> removals() {
        List<Tile> chosen = chosen();
        Stream<MenuItem> sheets = TileSheet.all(
                        StageEdits.stage(form.bench().session().current().project()))
                .stream()
                .map(sheet -> Widgets.item(
                        "Remove " + sheet.file() + " from all scenes",
                        () -> form.edit(editor -> TileEdits.remove(editor, sheet::holds))));
        return Stream.concat(
                        Stream.of(Widgets.item(
                                "Erase " + (chosen.size() > 1 ? "these tiles" : "this tile") + " from all scenes",
                                () -> form.edit(editor -> TileEdits.remove(editor, chosen::contains)))),
                        sheets)
                .toList();
    }

    private FlowPane setButtons() {
        FlowPane buttons = new FlowPane(6, 6);
        for (ReadyTiles tiles : ReadyTiles.values()) {
            buttons.getChildren().add(Widgets.smallButton(tiles.title, () -> add(tiles)));
        }
        buttons.getChildren().add(Widgets.smallButton("My sheet…", this::addSheet));
        return buttons;
    }

    private List<MenuItem> sets() {
        return Stream.concat(
                        Arrays.stream(ReadyTiles.values())
                                .map(tiles -> Widgets.item("Ready set: " + tiles.title, () -> add(tiles))),
                        Stream.of(
                                Widgets.item("A tile of one colour", this::addPlain),
                                Widgets.item("A sheet of my own…", this::addSheet)))
                .toList();
    }

    private void add(ReadyTiles tiles) {
        form.services().focusCanvas();
        form.services().brush().addReady(tiles);
    }

    private void addPlain() {
        Tile tile = TileEdits.newPlain(
                StageEdits.stage(form.bench().session().current().project()));
        form.edit(editor -> TileEdits.add(editor, List.of(tile)));
        form.services().brush().take(TileStamp.of(tile));
    }

    private void addSheet() {
        form.services().pickMedia(false).ifPresent(form.services()::addTileSheet);
    }

    private List<Tile> chosen() {
        return form.services().brush().stamp().tiles();
    }

    /** Empty where the chosen tiles differ. */
    private String shared(Function<Tile, String> setting) {
        List<String> values = chosen().stream().map(setting).distinct().toList();
        return values.size() == 1 ? values.get(0) : "";
    }

    private static boolean hasPlain(List<Tile> tiles) {
        return tiles.stream().anyMatch(tile -> tile.picture() == null);
    }
}
