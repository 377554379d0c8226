package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.ui.controls.KindLooks;
import org.playchart.ui.controls.Widgets;

/** Shows the form of what is selected, or of the chart when nothing is, with its problems above it. */
public final class Inspector extends VBox {
    private final Workbench bench;
    private final Label title = Widgets.label("", "panel-title");
    private final VBox problems = new VBox();
    private final ScrollPane scroller = Widgets.scrolling(new Region());
    private Form form;
    private List<?> shape = List.of();
    private @Nullable Draft shown;

    public Inspector(Workbench bench) {
        this.bench = bench;
        form = new Form(bench.session());
        HBox header = Widgets.row(title);
        header.getStyleClass().add("panel-header");
        getChildren().addAll(header, problems, scroller);
        setId("inspector");
        bench.session().watch(this::follow);
        bench.checker().watch(this::showProblems);
        follow();
    }

    private void follow() {
        Draft draft = bench.session().draft();
        if (draft.equals(shown)) {
            return;
        }
        shown = draft;
        List<?> wanted = shape(draft);
        if (!wanted.equals(shape)) {
            boolean sameSubject = !shape.isEmpty() && shape.get(0).equals(wanted.get(0));
            double scrolled = sameSubject ? scroller.getVvalue() : 0;
            shape = wanted;
            build(draft);
            scroller.setVvalue(scrolled);
        }
        form.read(draft);
        showProblems();
    }

    private void build(Draft draft) {
        form.retire();
        form = new Form(bench.session());
        Selection selection = draft.selection();
        if (selection.size() > 1) {
            title.setText(selection.size() + " selected");
            form.add(Widgets.paragraph(
                    "Drag to move them together. The Arrange menu aligns them, or wraps them in a parent.",
                    Styles.TEXT_MUTED));
        } else if (!selection.transitions().isEmpty()) {
            title.setText("Arrow");
            TransitionForm.fill(form, draft, selection.transitions().get(0));
        } else {
            State state = subject(draft);
            title.setText(selection.isEmpty() ? "Chart" : KindLooks.name(state.kind()));
            StateForm.fill(form, draft, state.id());
        }
        scroller.setContent(form);
    }

    /** All that decides which rows the form has. While it stays the same the form is kept, and with it the focus. */
    private List<?> shape(Draft draft) {
        List<?> subject = List.of(bench.session().openings(), draft.chart().id(), draft.selection());
        Outline outline = draft.outline();
        State state = subject(draft);
        List<String> arrows = state.transitions().stream().map(Transition::id).toList();
        List<?> around = outline.ancestors(state.id()).stream()
                .map(outer -> List.of(outer.id(), outer.name(), outer.kind()))
                .toList();
        List<?> ends = draft.selection()
                .onlyTransition()
                .<List<?>>map(id -> List.of(
                        outline.transition(id).targets(),
                        outline.states().stream().map(State::name).toList()))
                .orElse(List.of());
        return List.of(
                subject,
                state.id(),
                state.kind(),
                state.children().isEmpty(),
                state.variables().size(),
                arrows,
                around,
                ends);
    }

    private static State subject(Draft draft) {
        Selection selection = draft.selection();
        return selection
                .onlyTransition()
                .map(draft.outline()::source)
                .or(() -> selection.onlyState().map(draft::state))
                .orElse(draft.chart().root());
    }

    private void showProblems() {
        Draft draft = bench.session().draft();
        String state = draft.selection().size() > 1 ? "" : subject(draft).id();
        String transition = draft.selection().onlyTransition().orElse("");
        problems.getChildren()
                .setAll(bench.checker().problems().stream()
                        .filter(problem -> !state.isEmpty()
                                && problem.place().state().equals(state)
                                && problem.place().transition().equals(transition))
                        .limit(2)
                        .map(problem -> {
                            Label label = Widgets.paragraph(
                                    transition.isEmpty() ? problem.described() : problem.message(),
                                    "banner",
                                    problem.isError() ? "error" : "warning");
                            label.setMaxWidth(Double.MAX_VALUE);
                            return label;
                        })
                        .toList());
    }
}
