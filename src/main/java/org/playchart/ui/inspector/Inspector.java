package org.playchart.ui.inspector;

import javafx.scene.control.Control;
import java.util.Optional;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Outline;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.Workbench;
import org.playchart.editor.advice.Advice;
import org.playchart.editor.advice.Phrase;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.NoteEdits;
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
        form = new Form(bench);
        HBox header = Widgets.row(title);
        header.getStyleClass().add("panel-header");
        getChildren().addAll(header, problems, scroller);
        setId("inspector");
        bench.session().watch(this::follow);
        bench.checker().watch(this::showProblems);
        follow();
    }

    /** Puts the caret in the first field, which holds the name. */
    public void askForName() {
        scroller.applyCss();
        if (form.lookup(".text-field") instanceof TextField name) {
            name.requestFocus();
            name.selectAll();
        }
    }

    private void focus(String name) {
scroller.applyCss();
form.lookupAll("*").stream().filter(node -> node instanceof Control && name.equals(node.getAccessibleText())).findFirst().ifPresent(Node::requestFocus);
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
            Optional<String> focused = Optional.ofNullable(getScene()).map(scene -> scene.getFocusOwner()).filter(owner -> sameSubject && form.isFocusWithin()).map(Node::getAccessibleText);
shape = wanted; build(draft); focused.ifPresent(this::focus);
            scroller.setVvalue(scrolled);
        }
        form.read(draft);
        showProblems();
    }

    private void build(Draft draft) {
        form.retire();
        form = new Form(bench);
        Selection selection = draft.selection();
        if (selection.declaration().isPresent()) {
            title.setText(DeclarationForm.title(draft, selection.declaration().get()));
            new DeclarationForm(form, selection.declaration().get()).fill(draft);
        } else if (selection.onlyNote().isPresent()) {
            String note = selection.onlyNote().get();
            title.setText("Note");
            TextArea text = form.lines(
                    "",
                    now -> now.layout().note(note).orElseThrow().text(),
                    (now, typed) -> NoteEdits.write(now, note, typed));
            text.setPrefRowCount(6);
            form.row("Text", text);
        } else if (selection.size() > 1) {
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
                ends,
                draft.selection()
                        .declaration()
                        .map(declared ->
                                DeclarationForm.memberCount(draft, declared) + DeclarationForm.title(draft, declared)));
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
        problems.getChildren()
                .setAll(bench.checker().problemsIn(draft.chart()).stream()
                        .filter(problem -> isAbout(problem.place(), draft))
                        .limit(2)
                        .map(problem -> banner(problem, draft))
                        .toList());
    }

    private static boolean isAbout(Place place, Draft draft) {
        Selection selection = draft.selection();
        return selection
                .declaration()
                .map(declared -> place.description()
                                .endsWith(" "
                                        + declared.name(draft.project(), draft.outline())
                                                .orElse(""))
                        && place.transition().isEmpty())
                .orElse(selection.size() <= 1
                        && selection.notes().isEmpty()
                        && place.state().equals(subject(draft).id())
                        && place.transition().equals(selection.onlyTransition().orElse("")));
    }

    /** A problem, with the fixes for it once they are found. */
    private Node banner(Problem problem, Draft draft) {
        Place place = problem.place();
        FlowPane fixes = new FlowPane(6, 4);
        VBox banner = new VBox(
                4, Widgets.paragraph(place.transition().isEmpty() ? problem.described() : problem.message()), fixes);
        banner.getStyleClass().addAll("banner", problem.isError() ? "error" : "warning");
        banner.setMinHeight(USE_PREF_SIZE);
        for (Phrase phrase :
                problem.isError() && draft.selection().declaration().isEmpty() ? Phrase.at(place) : List.<Phrase>of()) {
            bench.chores()
                    .run(
                            () -> Advice.on(phrase, draft, phrase.read().apply(draft)),
                            found -> found.filter(advice -> advice.message().equals(problem.message())).stream()
                                    .flatMap(advice -> advice.fixes().stream())
                                    .forEach(fix -> fixes.getChildren()
                                            .add(Widgets.smallButton(
                                                    fix.title(), () -> form.edit(now -> fix.apply(now, phrase))))));
        }
        return banner;
    }
}
