package org.playchart.ui.window;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.Session;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.Arranging;
import org.playchart.editor.edit.Collapsing;
import org.playchart.editor.edit.CourseEdits;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.gesture.Drawing;
import org.playchart.ui.canvas.ChartCanvas;

/** Grouping, lining up and laying out. */
final class ArrangeVerbs {
    final List<Verb> grouping;
    final List<Verb> shaping;
    final List<Verb> aligning;
    final Verb tidyChart;
    final Verb tidyState;
    private final Workbench bench;
    private final Session session;
    private final Consumer<String> status;

    ArrangeVerbs(Workbench bench, ChartCanvas canvas, Consumer<String> status) {
        this.bench = bench;
        this.session = bench.session();
        this.status = status;
        grouping = List.of(Verb.of("Wrap in a parent", () -> canvas.type(Drawing.editAndName(session, Arranging::wrap)))
                .icon(Feather.PACKAGE)
                .keys("Shortcut+G")
                .when(() -> Arranging.canWrap(session.draft())));
        shaping = List.of(
                Verb.of(
                                "Collapse or expand",
                                () -> session.edit(draft -> Collapsing.toggle(
                                        draft, draft.selection().states().get(0))))
                        .icon(Feather.MINIMIZE_2)
                        .keys("X")
                        .when(() -> session.draft()
                                .selection()
                                .onlyState()
                                .filter(id ->
                                        !session.draft().state(id).children().isEmpty())
                                .isPresent()),
                Verb.of(
                                "Route automatically again",
                                () -> session.edit(draft -> CourseEdits.free(
                                        draft, draft.selection().transitions())))
                        .icon(Feather.CORNER_DOWN_RIGHT)
                        .when(() -> session.draft().selection().transitions().stream()
                                .anyMatch(session.draft().layout().courses()::containsKey)));
        aligning = List.of(
                align("Align left edges", Arranging.Line.LEFT, Feather.ALIGN_LEFT),
                align("Align in a column", Arranging.Line.CENTRE, Feather.ALIGN_CENTER),
                align("Align right edges", Arranging.Line.RIGHT, Feather.ALIGN_RIGHT),
                align("Align tops", Arranging.Line.TOP, Feather.CHEVRONS_UP),
                align("Align in a row", Arranging.Line.MIDDLE, Feather.MINUS),
                align("Align bottoms", Arranging.Line.BOTTOM, Feather.CHEVRONS_DOWN),
                onSeveral("Space evenly across", 3, draft -> Arranging.distribute(draft, true))
                        .icon(Feather.MORE_HORIZONTAL),
                onSeveral("Space evenly down", 3, draft -> Arranging.distribute(draft, false))
                        .icon(Feather.MORE_VERTICAL));
        tidyChart = tidy(
                        "Lay out the chart",
                        () -> Optional.of(session.draft().chart().id()))
                .keys("Shortcut+L");
        tidyState = tidy(
                        "Lay out inside this state",
                        () -> session.draft().selection().onlyState())
                .keys("Shortcut+Shift+L");
    }

    VerbMenu menu() {
        return new VerbMenu("Arrange", List.of(grouping, shaping, aligning, List.of(tidyChart, tidyState)));
    }

    private Verb align(String name, Arranging.Line line, Ikon icon) {
        return onSeveral(name, 2, draft -> Arranging.align(draft, line)).icon(icon);
    }

    private Verb onSeveral(String name, int least, UnaryOperator<Draft> edit) {
        return Verb.of(name, () -> session.edit(edit))
                .when(() -> session.draft().selection().states().size() >= least);
    }

    private Verb tidy(String name, Supplier<Optional<String>> state) {
        Runnable start = () -> {
            status.accept("Laying out…");
            bench.tidying()
                    .tidy(
                            state.get().orElseThrow(),
                            applied -> status.accept(
                                    applied
                                            ? "Laid out. Undo brings the old places back."
                                            : "The chart changed in the meantime, so it was not laid out."));
        };
        return Verb.of(name, start)
                .icon(Feather.LAYOUT)
                .when(() -> !bench.tidying().isWorking()
                        && state.get()
                                .filter(id -> !session.draft()
                                        .shownState(id)
                                        .children()
                                        .isEmpty())
                                .isPresent());
    }
}
