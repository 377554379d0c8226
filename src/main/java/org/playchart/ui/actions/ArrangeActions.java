package org.playchart.ui.actions;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.State;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.ArrangeEdits;
import org.playchart.editor.edit.CollapseEdits;
import org.playchart.editor.edit.RouteEdits;
import org.playchart.editor.gesture.DrawingCommands;
import org.playchart.editor.links.ChartExtraction;
import org.playchart.editor.links.LinkInlining;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.ui.canvas.ChartCanvas;

/** The actions that group, align and lay out states. */
public final class ArrangeActions {
    final List<UiAction> grouping;
    final List<UiAction> display;
    final List<UiAction> aligning;
    final UiAction layOutChart;
    final UiAction layOutState;
    private final Workbench bench;
    private final EditorSession session;
    private final SelectionCommands onStage;
    private final Consumer<String> status;

    public ArrangeActions(Workbench bench, ChartCanvas canvas, SelectionCommands onStage, Consumer<String> status) {
        this.onStage = onStage;
        this.bench = bench;
        this.session = bench.session();
        this.status = status;
        grouping = List.of(
                UiAction.of(
                                "Wrap in a parent",
                                () -> canvas.startTyping(DrawingCommands.editAndName(session, ArrangeEdits::wrap)))
                        .icon(Feather.PACKAGE)
                        .keys("Shortcut+G")
                        .when(() -> ArrangeEdits.canWrap(session.current())),
                onState(
                                "Make this a chart of its own",
                                state -> !state.children().isEmpty(),
                                id -> session.edit(editor -> ChartExtraction.of(editor, id)))
                        .icon(Feather.LINK)
                        .explained("Moves the states inside to a new chart, which other states can run too"),
                onState(
                                "Draw its chart here",
                                state -> state.link().isPresent(),
                                id -> session.edit(editor -> LinkInlining.of(editor, id)))
                        .icon(Feather.DOWNLOAD)
                        .explained("Replaces the link by a copy of the chart's states"));
        display = List.of(
                UiAction.of(
                                "Collapse or expand",
                                () -> session.edit(editor -> CollapseEdits.toggle(
                                        editor, editor.selection().states().get(0))))
                        .icon(Feather.MINIMIZE_2)
                        .keys("X")
                        .when(() -> session.current()
                                .selection()
                                .onlyState()
                                .filter(id ->
                                        !session.current().state(id).children().isEmpty())
                                .isPresent()),
                UiAction.of(
                                "Show as stubs, or whole",
                                () -> session.edit(editor -> RouteEdits.toggleStubs(
                                        editor, editor.selection().transitions().get(0))))
                        .icon(Feather.SCISSORS)
                        .keys("Shift+X")
                        .explained("Draws only the two ends of a long arrow, each with the name of the other")
                        .when(() -> session.current()
                                .selection()
                                .onlyTransition()
                                .filter(id -> session.current()
                                                .outline()
                                                .transition(id)
                                                .targets()
                                                .size()
                                        == 1)
                                .isPresent()),
                UiAction.of(
                                "Route automatically again",
                                () -> session.edit(editor -> RouteEdits.reset(
                                        editor, editor.selection().transitions())))
                        .icon(Feather.CORNER_DOWN_RIGHT)
                        .when(() -> session.current().selection().transitions().stream()
                                .map(session.current().layout()::route)
                                .anyMatch(route -> !route.bends().isEmpty()
                                        || route.label().isPresent())));
        aligning = List.of(
                align("Align left edges", ArrangeEdits.Alignment.LEFT, Feather.ALIGN_LEFT),
                align("Align in a column", ArrangeEdits.Alignment.CENTRE, Feather.ALIGN_CENTER),
                align("Align right edges", ArrangeEdits.Alignment.RIGHT, Feather.ALIGN_RIGHT),
                align("Align tops", ArrangeEdits.Alignment.TOP, Feather.CHEVRONS_UP),
                align("Align in a row", ArrangeEdits.Alignment.MIDDLE, Feather.MINUS),
                align("Align bottoms", ArrangeEdits.Alignment.BOTTOM, Feather.CHEVRONS_DOWN),
                onSeveral(
                                "Space evenly across",
                                3,
                                editor -> ArrangeEdits.distribute(editor, true),
                                () -> onStage.distribute(true))
                        .icon(Feather.MORE_HORIZONTAL),
                onSeveral(
                                "Space evenly down",
                                3,
                                editor -> ArrangeEdits.distribute(editor, false),
                                () -> onStage.distribute(false))
                        .icon(Feather.MORE_VERTICAL));
        layOutChart =
                layOut("Lay out the chart", () -> Optional.of(session.scope())).keys("Shortcut+L");
        layOutState = layOut(
                        "Lay out inside this state",
                        () -> session.current().selection().onlyState())
                .keys("Shortcut+Shift+L");
    }

    ActionMenu menu() {
        return new ActionMenu("Arrange", List.of(grouping, display, aligning, List.of(layOutChart, layOutState)));
    }

    private UiAction align(String name, ArrangeEdits.Alignment line, Ikon icon) {
        return onSeveral(name, 2, editor -> ArrangeEdits.align(editor, line), () -> onStage.align(line))
                .icon(icon);
    }

    private UiAction onState(String name, Predicate<State> fits, Consumer<String> action) {
        Supplier<Optional<String>> state = () -> session.current()
                .selection()
                .onlyState()
                .filter(id -> fits.test(session.current().state(id)));
        return UiAction.of(name, () -> state.get().ifPresent(action))
                .when(() -> state.get().isPresent());
    }

    private UiAction onSeveral(String name, int least, UnaryOperator<EditorState> edit, Runnable inScene) {
        return UiAction.of(name, () -> session.edit(edit))
                .when(() -> session.current().selection().states().size() >= least)
                .orOnStage(
                        bench.focus(),
                        () -> bench.focus().selection().size() >= least && onStage.movableCount() >= least,
                        inScene);
    }

    private UiAction layOut(String name, Supplier<Optional<String>> state) {
        Runnable start = () -> {
            status.accept("Laying out…");
            bench.layoutRunner()
                    .layOut(
                            state.get().orElseThrow(),
                            applied -> status.accept(
                                    applied
                                            ? "Laid out. Undo restores the old positions."
                                            : "The chart changed in the meantime, so it was not laid out."));
        };
        return UiAction.of(name, start)
                .icon(Feather.LAYOUT)
                .when(() -> !bench.layoutRunner().isWorking()
                        && state.get()
                                .filter(id -> !session.current()
                                        .shownState(id)
                                        .children()
                                        .isEmpty())
                                .isPresent());
    }
}
