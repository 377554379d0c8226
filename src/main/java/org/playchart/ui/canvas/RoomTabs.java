package org.playchart.ui.canvas;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.NearbyRooms;
import org.playchart.ui.controls.Widgets;

/** A tab for the state that holds the scene on the canvas, and one for each room in it. */
final class RoomTabs extends ScrollingBar {
    private final Workbench bench;
    private final Node canvas;
    private final Map<SceneId, Button> tabs = new LinkedHashMap<>();
    private final Button add;
    private List<?> built = List.of();
    private Optional<SceneId> chosen = Optional.empty();

    RoomTabs(Workbench bench, Node canvas) {
        this.bench = bench;
        this.canvas = canvas;
        setId("rooms");
        add = Widgets.iconButton(
                Feather.PLUS,
                "New room",
                () -> addRoom(editor -> rooms().orElseThrow().added()));
        add.setTooltip(Widgets.tooltip("New room: a state beside this one, with a copy of its tiles"));
        add.setMinWidth(USE_PREF_SIZE);
        add.setFocusTraversable(false);
        getChildren().add(add);
        bench.focus().watch(this::refresh);
    }

    /** Opens the room whose tab a drag has reached. */
    void openUnder(MouseEvent event) {
        tabs.entrySet().stream()
                .filter(tab -> !chosen.equals(Optional.of(tab.getKey()))
                        && tab.getValue().contains(tab.getValue().sceneToLocal(event.getSceneX(), event.getSceneY())))
                .map(Map.Entry::getKey)
                .findFirst()
                .ifPresent(bench.focus()::open);
    }

    private void refresh() {
        Optional<NearbyRooms> shown = rooms().filter(rooms ->
                bench.focus().isShown() && (rooms.canAdd() || !rooms.rooms().isEmpty()));
        Widgets.show(this, shown.isPresent());
        shown.ifPresent(rooms -> {
            List<?> wanted = Stream.concat(Stream.of(rooms.holder()), rooms.rooms().stream())
                    .map(state -> List.of(rooms.sceneOf(state), state.name()))
                    .toList();
            boolean changed = !wanted.equals(built) || !chosen.equals(Optional.of(rooms.scene()));
            if (!wanted.equals(built)) {
                built = wanted;
                build(rooms);
            }
            Widgets.show(add, rooms.canAdd());
            if (changed) {
                chosen = Optional.of(rooms.scene());
                tabs.forEach((scene, tab) -> Widgets.markChosen(tab, scene.equals(rooms.scene())));
                chosen.map(tabs::get).ifPresent(this::reveal);
            }
        });
    }

    private void build(NearbyRooms rooms) {
        tabs.clear();
        items.getChildren().clear();
        EditorState editor = rooms.editor();
        editor.outline().parent(rooms.holder().id()).map(rooms::sceneOf).ifPresent(outer -> {
            Button up = Widgets.iconButton(
                    Feather.CORNER_LEFT_UP,
                    "The state around these",
                    () -> bench.focus().open(outer));
            up.setFocusTraversable(false);
            items.getChildren().add(up);
        });
        items.getChildren()
                .addAll(tab(rooms.sceneOf(rooms.holder()), rooms.holder().name()), Widgets.smallLabel("›"));
        rooms.rooms().forEach(room -> items.getChildren().add(tab(rooms.sceneOf(room), room.name())));
    }

    private Button tab(SceneId scene, String name) {
        Button tab = Widgets.button(Widgets.oneLine(name), null, () -> {
            bench.focus().open(scene);
            canvas.requestFocus();
        });
        tab.getStyleClass().setAll("view-tab");
        tab.setMaxWidth(160);
        tab.setFocusTraversable(false);
        tab.setAccessibleText("Scene of " + name);
        tab.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && !scene.state().isEmpty()) {
                askForName(scene, bench.session()::edit);
            }
        });
        if (!scene.state().isEmpty()) {
            tab.setContextMenu(new ContextMenu(
                    Widgets.item("Rename", () -> askForName(scene, bench.session()::edit)),
                    Widgets.item("Duplicate", () -> addRoom(editor -> new NearbyRooms(editor, scene).duplicated())),
                    Widgets.item(
                            "Delete", () -> bench.session().edit(editor -> new NearbyRooms(editor, scene).deleted()))));
        }
        tabs.put(scene, tab);
        return tab;
    }

    private void addRoom(UnaryOperator<EditorState> adding) {
        canvas.requestFocus();
        if (bench.session().edit(adding)) {
            EditorState added = bench.session().current();
            askForName(bench.focus().scene().orElseThrow(), naming -> {
                if (bench.session().current().project().equals(added.project())) {
                    bench.session().amend(naming);
                } else {
                    bench.session().edit(naming);
                }
            });
        }
    }

    /** Puts a field in the place of the room's tab, until it loses the focus. */
    private void askForName(SceneId scene, Consumer<UnaryOperator<EditorState>> apply) {
        int index = items.getChildren().indexOf(tabs.get(scene));
        if (index < 0) {
            return;
        }
        TextField field =
                new TextField(bench.session().current().state(scene.state()).name());
        field.setAccessibleText("Room's name");
        field.setPrefColumnCount(8);
        field.setOnAction(event -> canvas.requestFocus());
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.clear();
                canvas.requestFocus();
                event.consume();
            }
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                // The tabs may be being rebuilt.
                Platform.runLater(() -> {
                    built = List.of();
                    apply.accept(editor -> editor.outline().hasState(scene.state())
                            ? RenameEdits.state(editor, scene.state(), field.getText())
                            : editor);
                });
            }
        });
        items.getChildren().set(index, field);
        reveal(field);
        field.requestFocus();
        field.selectAll();
    }

    private Optional<NearbyRooms> rooms() {
        return bench.focus()
                .scene()
                .map(scene -> new NearbyRooms(bench.session().current(), scene));
    }
}
