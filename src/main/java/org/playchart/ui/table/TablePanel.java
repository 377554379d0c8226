package org.playchart.ui.table;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.check.table.TransitionTable;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.CanvasHighlights;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TableCellEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Box;
import org.playchart.stage.ActorKind;
import org.playchart.ui.controls.CanvasPane;
import org.playchart.ui.controls.Widgets;

/** The chart as a table. Typing in a cell adds or changes its transitions, and a line below describes the selected cell. */
public final class TablePanel extends BorderPane {
    private static final String LEGEND =
            "Type in a cell: -> Target [condition] / actions · ↑ inherited · ⇥ one-way · orange has a condition";

    private final Workbench bench;
    private final CanvasPane canvas = new CanvasPane(this::paint);
    private final ScrollBar horizontalBar = new ScrollBar();
    private final ScrollBar verticalBar = new ScrollBar();
    private final TextField field = new TextField();
    private final Label description = Widgets.label(LEGEND, Styles.TEXT_MUTED, Styles.TEXT_SMALL, "table-words");
    private final CheckBox byKey = new CheckBox("By key");
    private Palette palette = Palette.DARK;
    private List<?> shownInputs = List.of();
    private TransitionTable table;
    private Optional<TableGeometry.CellPosition> selected = Optional.empty();
    private @Nullable TableCellEdits editing;

    public TablePanel(Workbench bench) {
        this.bench = bench;
        table = new TransitionTable(
                bench.session().current().project(), bench.session().current().outline(), Optional.empty());
        verticalBar.setOrientation(Orientation.VERTICAL);
        Stream.of(horizontalBar, verticalBar).forEach(bar -> bar.valueProperty().addListener(value -> scrolled()));
        field.setManaged(false);
        field.setVisible(false);
        field.setAccessibleText("What happens");
        field.setPromptText("-> Target [condition] / actions");
        field.getStyleClass().add("table-field");
        field.setOnAction(event -> confirm());
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                editing = null;
                canvas.requestFocus();
                event.consume();
            }
        });
        field.focusedProperty().addListener((property, was, is) -> commit(is));
        canvas.getChildren().add(field);
        canvas.setId("table");
        canvas.setAccessibleText("Table");
        canvas.setFocusTraversable(true);
        forwardInput();
        description.setId("table-words");
        setCenter(canvas);
        setRight(verticalBar);
        setBottom(new VBox(horizontalBar, description));
        setMinWidth(0);
        byKey.setOnAction(event -> {
            selected = Optional.empty();
            refresh();
        });
        bench.session().watch(this::refresh);
        bench.playback().watch(this::refreshPlay);
        bench.checker().watch(this::refreshPlay);
        visibleProperty().addListener(shown -> refresh());
    }

    /** {@code export} is given the table as it is shown. */
    public Node tools(Consumer<TransitionTable> export) {
        byKey.setTooltip(Widgets.tooltip("One column for each key, in place of each event"));
        return Widgets.row(byKey, Widgets.smallButton("Export CSV…", () -> export.accept(table)));
    }

    public void usePalette(Palette next) {
        palette = next;
        canvas.repaint();
    }

    public void refreshPlay() {
        if (isVisible()) {
            canvas.repaint();
        }
    }

    private void refresh() {
        EditorState editor = bench.session().current();
        Optional<Map<String, List<String>>> keys =
                StageEdits.runner(editor).map(ActorKind::keys).filter(bound -> !bound.isEmpty());
        byKey.setDisable(keys.isEmpty());
        List<?> now = List.of(editor.outline(), editor.project().charts(), keys.filter(unused -> byKey.isSelected()));
        if (isVisible() && !now.equals(shownInputs)) {
            shownInputs = now;
            table = new TransitionTable(editor.project(), editor.outline(), keys.filter(unused -> byKey.isSelected()));
            selected = selected.filter(position -> position.row() < table.rows().size()
                    && position.column() < table.columns().size());
            describeSelection();
            canvas.repaint();
        }
    }

    private void forwardInput() {
        canvas.setOnMousePressed(event -> {
            canvas.requestFocus();
            grid().at(event.getX(), event.getY())
                    .filter(position -> position.row() >= 0)
                    .ifPresent(position -> {
                        select(position);
                        if (event.getClickCount() == 2) {
                            edit(Optional.empty());
                        }
                    });
        });
        canvas.setOnScroll(event -> {
            horizontalBar.setValue(
                    Math.max(0, Math.min(horizontalBar.getMax(), horizontalBar.getValue() - event.getDeltaX())));
            verticalBar.setValue(
                    Math.max(0, Math.min(verticalBar.getMax(), verticalBar.getValue() - event.getDeltaY())));
        });
        canvas.setOnKeyPressed(event -> {
            if (canvas.isFocused()
                    && !event.isShortcutDown()
                    && !event.getCode().isFunctionKey()
                    && event.getCode() != KeyCode.TAB) {
                // Letters and Delete must not trigger the chart's shortcuts.
                event.consume();
                press(event.getCode());
            }
        });
        canvas.setOnKeyTyped(event -> {
            // Windows reports AltGr, which types brackets on many keyboards, as Ctrl with Alt.
            if (canvas.isFocused()
                    && (!event.isShortcutDown() || event.isAltDown())
                    && event.getCharacter().matches("\\P{Cc}+")) {
                edit(Optional.of(event.getCharacter()));
            }
        });
    }

    private void press(KeyCode key) {
        TableGeometry.CellPosition position = selected.orElse(new TableGeometry.CellPosition(0, 0));
        switch (key) {
            case UP, DOWN ->
                select(new TableGeometry.CellPosition(
                        Math.max(0, position.row() + (key == KeyCode.UP ? -1 : 1)), position.column()));
            case LEFT, RIGHT ->
                select(new TableGeometry.CellPosition(
                        position.row(), Math.max(0, position.column() + (key == KeyCode.LEFT ? -1 : 1))));
            case ENTER -> edit(Optional.empty());
            case DELETE, BACK_SPACE -> cell().ifPresent(cell -> bench.session().edit(editor -> cell.write(editor, "")));
            default -> {}
        }
    }

    /** Also selects its transition, or else its state, on the canvas. */
    private void select(TableGeometry.CellPosition position) {
        if (position.row() >= table.rows().size()
                || position.column() >= table.columns().size()) {
            return;
        }
        selected = Optional.of(position).filter(cell -> cell.column() >= 0);
        Box box = grid().box(new TableGeometry.CellPosition(position.row(), Math.max(0, position.column())));
        horizontalBar.setValue(horizontalBar.getValue()
                + (selected.isEmpty()
                        ? 0
                        : Math.min(0, box.x() - TableGeometry.NAMES_WIDTH)
                                + Math.max(0, box.right() - canvas.getWidth())));
        verticalBar.setValue(verticalBar.getValue()
                + Math.min(0, box.y() - TableGeometry.ROW_HEIGHT)
                + Math.max(0, box.bottom() - canvas.getHeight()));
        bench.session()
                .select(reactions().stream()
                        .filter(reaction -> reaction.drawnIn().equals(table.outline()))
                        .findFirst()
                        .map(first -> Selection.ofTransition(first.transition().id()))
                        .orElse(Selection.ofState(
                                table.rows().get(position.row()).id())));
        bench.view().revealSelection();
        describeSelection();
        canvas.repaint();
    }

    private List<TransitionTable.Reaction> reactions() {
        return selected.map(position -> table.cell(
                        table.rows().get(position.row()), table.columns().get(position.column())))
                .orElse(List.of());
    }

    private void describeSelection() {
        description.setText(selected.map(position -> table.sentence(
                        table.rows().get(position.row()), table.columns().get(position.column())))
                .orElse(LEGEND));
        description.getStyleClass().removeAll(Styles.DANGER);
        description.setTooltip(Widgets.tooltip(description.getText()));
    }

    /** Of a key's events, edits the one that the state has a transition for, or else the first. */
    private Optional<TableCellEdits> cell() {
        return selected.map(position -> new TableCellEdits(
                table.rows().get(position.row()).id(),
                Stream.concat(
                                reactions().stream()
                                        .filter(reaction -> reaction.origin() == TransitionTable.Origin.OWN)
                                        .map(TransitionTable.Reaction::event),
                                table.columns().get(position.column()).events().stream())
                        .findFirst()
                        .orElse("")));
    }

    private void edit(Optional<String> begun) {
        cell().ifPresent(cell -> {
            Box box = grid().box(selected.orElseThrow());
            double width = Math.max(box.width(), Math.min(340, canvas.getWidth() - box.x()));
            editing = cell;
            field.setText(begun.orElseGet(() -> cell.read(bench.session().current())));
            field.resizeRelocate(box.x(), box.y() - 1, width, box.height() + 1);
            field.setVisible(true);
            field.requestFocus();
            field.end();
        });
    }

    /** Text that would be refused stays in the field, with the reason below the table. */
    private void confirm() {
        try {
            Optional.ofNullable(editing)
                    .ifPresent(cell -> cell.write(bench.session().current(), field.getText()));
            canvas.requestFocus();
        } catch (EditRefusal refusal) {
            description.setText(refusal.reason());
            description.getStyleClass().add(Styles.DANGER);
        }
    }

    private void commit(boolean focused) {
        TableCellEdits cell = editing;
        if (!focused) {
            editing = null;
            field.setVisible(false);
            describeSelection();
            if (cell != null && bench.session().current().outline().hasState(cell.state())) {
                bench.session().edit(editor -> cell.write(editor, field.getText()));
            }
        }
    }

    private void scrolled() {
        if (field.isFocused()) {
            canvas.requestFocus();
        }
        canvas.repaint();
    }

    private TableGeometry grid() {
        return new TableGeometry(
                table.rows().size(),
                table.columns().size(),
                canvas.getWidth(),
                canvas.getHeight(),
                horizontalBar.getValue(),
                verticalBar.getValue());
    }

    private void paint(GraphicsContext graphics) {
        fit(horizontalBar, grid().spareWidth(), canvas.getWidth());
        fit(verticalBar, grid().spareHeight(), canvas.getHeight());
        new TablePainter(
                        graphics,
                        palette,
                        table,
                        grid(),
                        CanvasHighlights.playMarks(bench),
                        bench.checker().problems().stream()
                                .filter(Problem::isError)
                                .flatMap(problem -> problem.place() instanceof Place.AtTransition at
                                        ? Stream.of(at.transition())
                                        : Stream.empty())
                                .collect(Collectors.toSet()))
                .paint(selected);
    }

    private static void fit(ScrollBar bar, double spare, double view) {
        bar.setMax(spare);
        bar.setValue(Math.max(0, Math.min(bar.getValue(), spare)));
        bar.setVisibleAmount(spare * view / (spare + view + 1));
        bar.setUnitIncrement(TableGeometry.ROW_HEIGHT);
        bar.setBlockIncrement(view / 2);
        bar.setVisible(spare > 1);
    }
}
