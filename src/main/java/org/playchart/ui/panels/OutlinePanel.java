package org.playchart.ui.panels;

import atlantafx.base.theme.Tweaks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.chart.Chart;
import org.playchart.chart.State;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.ui.controls.ChartDrag;
import org.playchart.ui.controls.StateKindLabels;
import org.playchart.ui.controls.Widgets;

/** The project's charts, and the states of the one on the canvas, as a tree that follows the selection. */
public final class OutlinePanel extends VBox {
    private record OutlineItem(String chart, String state, String name, Ikon icon) {}

    private final Workbench bench;
    private final TreeView<OutlineItem> tree = new TreeView<>(new TreeItem<>());
    private final Map<String, TreeItem<OutlineItem>> items = new HashMap<>();
    private List<?> listed = List.of();
    private boolean refreshing;

    public OutlinePanel(Workbench bench) {
        this.bench = bench;
        tree.setId("outline");
        tree.setAccessibleText("Outline");
        tree.setShowRoot(false);
        tree.setFixedCellSize(26);
        tree.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        tree.setCellFactory(view -> new OutlineCell());
        tree.getSelectionModel().selectedItemProperty().addListener((property, was, item) -> {
            if (!refreshing && item != null) {
                // The tree cannot be rebuilt from inside its own change of selection.
                Platform.runLater(() -> show(item.getValue()));
            }
        });
        // A tree keeps F2 for editing its cells, so the menu's Rename would never get it.
        tree.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F2) {
                fireEvent(key.copyFor(this, this));
                key.consume();
            }
        });
        setVgrow(tree, Priority.ALWAYS);
        getChildren().add(tree);
        bench.session().watch(this::refresh);
        refresh();
    }

    private void show(OutlineItem entry) {
        bench.session().edit(editor -> ChartEdits.show(editor, entry.chart()).select(Selection.ofState(entry.state())));
        bench.view().revealSelection();
    }

    private void refresh() {
        EditorState editor = bench.session().current();
        List<?> wanted = List.of(editor.chart().id(), editor.project().charts());
        refreshing = true;
        if (!wanted.equals(listed)) {
            listed = wanted;
            Set<String> folded = items.values().stream()
                    .filter(item -> !item.isExpanded())
                    .map(item -> item.getValue().state())
                    .collect(Collectors.toSet());
            items.clear();
            tree.getRoot()
                    .getChildren()
                    .setAll(editor.project().charts().stream()
                            .map(chart -> chart.id().equals(editor.chart().id())
                                    ? item(chart, chart.root(), folded)
                                    : new TreeItem<>(entry(chart, chart.root())))
                            .toList());
            // A row that is out of sight would otherwise come back with its old item.
            tree.refresh();
        }
        TreeItem<OutlineItem> selected = items.get(
                editor.selection().isEmpty()
                        ? editor.chart().id()
                        : editor.selection().onlyState().orElse(""));
        if (selected == null) {
            tree.getSelectionModel().clearSelection();
        } else if (!selected.equals(tree.getSelectionModel().getSelectedItem())) {
            tree.getSelectionModel().select(selected);
        }
        refreshing = false;
    }

    private TreeItem<OutlineItem> item(Chart chart, State state, Set<String> folded) {
        TreeItem<OutlineItem> item = new TreeItem<>(entry(chart, state));
        item.setExpanded(!folded.contains(state.id()));
        item.getChildren()
                .addAll(state.children().stream()
                        .map(child -> item(chart, child, folded))
                        .toList());
        items.put(state.id(), item);
        return item;
    }

    private static OutlineItem entry(Chart chart, State state) {
        return new OutlineItem(
                chart.id(),
                state.id(),
                state.name().replace('\n', ' '),
                state.id().equals(chart.id())
                        ? Feather.SHARE_2
                        : state.overlay()
                                ? Feather.LAYERS
                                : state.link().isPresent() ? Feather.LINK : StateKindLabels.icon(state.kind()));
    }

    private final class OutlineCell extends TreeCell<OutlineItem> {
        OutlineCell() {
            setPrefWidth(0);
            // Another chart is shown only at the click, so that it can be dragged onto this one.
            addEventFilter(MouseEvent.ANY, event -> {
                OutlineItem entry = getItem();
                if (entry == null || bench.session().current().isRoot(entry.chart())) {
                    return;
                }
                if (event.getEventType() == MouseEvent.MOUSE_PRESSED
                        || event.getEventType() == MouseEvent.MOUSE_RELEASED) {
                    event.consume();
                } else if (event.getEventType() == MouseEvent.MOUSE_CLICKED) {
                    tree.requestFocus();
                    show(entry);
                }
            });
            setOnDragDetected(event -> Optional.ofNullable(getItem())
                    .filter(entry -> entry.state().equals(entry.chart()))
                    .ifPresent(entry -> ChartDrag.start(this, entry.chart())));
        }

        @Override
        protected void updateItem(@Nullable OutlineItem entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(entry == null ? null : entry.name());
            setGraphic(entry == null ? null : new FontIcon(entry.icon()));
            setTooltip(
                    entry == null || bench.session().current().isRoot(entry.chart())
                            ? null
                            : Widgets.tooltip(
                                    "Click to show this chart. Drag it onto the canvas to run it in a state"));
        }
    }
}
