package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.Workbench;
import org.playchart.editor.character.SenseCause;
import org.playchart.editor.character.SenseEdits;
import org.playchart.editor.edit.NoteEdits;
import org.playchart.editor.edit.ReplacementEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.stage.ArrowCaptions;
import org.playchart.editor.stage.CauseEdits;
import org.playchart.ui.controls.StageServices;
import org.playchart.ui.controls.StateKindLabels;
import org.playchart.ui.controls.Widgets;

/** Shows the form of what is selected, or of the chart when nothing is, with its problems over its lower edge. */
public final class Inspector extends VBox {
    private final Workbench bench;
    private final Label title = Widgets.label("", "panel-title");
    private final StageServices services;
    private final ProblemBanners problems;
    private final VBox page = new VBox();
    private final ScrollPane scroller = Widgets.scrolling(page);
    private InspectorForm form;
    private List<?> structure = List.of();
    private List<?> shown = List.of();

    public Inspector(Workbench bench, StageServices services) {
        this.services = services;
        problems = new ProblemBanners(bench);
        setMinHeight(0);
        this.bench = bench;
        form = new InspectorForm(bench, services);
        HBox header = Widgets.row(title);
        header.getStyleClass().add("panel-header");
        // The problems lie over the form, so that no field moves when one appears. The padding lets the last rows
        // scroll clear.
        StackPane body = new StackPane(scroller, problems);
        StackPane.setAlignment(problems, Pos.BOTTOM_CENTER);
        problems.heightProperty().addListener(height -> page.setPadding(new Insets(0, 0, problems.getHeight(), 0)));
        body.setMinHeight(0);
        setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(header, body);
        setId("inspector");
        bench.focus().watch(this::refresh);
        bench.watchProblems(problems::update);
        refresh();
    }

    /** Puts the caret in the first field, which holds the name. */
    public void askForName() {
        scroller.applyCss();
        if (form.lookup(".text-field") instanceof TextField name) {
            name.requestFocus();
            name.selectAll();
        }
    }

    /** Scrolls the rows of a scene's selected item into view. */
    private void revealSelectedItem() {
        Node rows = form.lookup(".group");
        if (rows != null && getScene() != null) {
            applyCss();
            layout();
            double height = scroller.getViewportBounds().getHeight();
            double spare = page.getHeight() - height;
            double top = scroller.getVvalue() * spare;
            Bounds picked = rows.getBoundsInParent();
            scroller.setVvalue(
                    spare <= 0
                            ? 0
                            : Math.min(
                                            picked.getMinY() - 44,
                                            Math.max(top, picked.getMaxY() + 8 + problems.getHeight() - height))
                                    / spare);
        }
    }

    private void focus(String name) {
        scroller.applyCss();
        form.lookupAll("*").stream()
                .filter(node -> node instanceof Control && name.equals(node.getAccessibleText()))
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private void refresh() {
        EditorState editor = bench.session().current();
        Optional<SceneId> scene = bench.focus()
                .scene()
                .filter(unused -> bench.focus().isShown()
                        && editor.selection().declaration().isEmpty());
        List<?> now = List.of(
                editor, scene, bench.focus().selection(), services.brush().settings());
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        List<?> wanted = scene.<List<?>>map(id -> List.of(
                        List.of(id, services.brush().isInHand()),
                        SceneForm.title(editor, id),
                        TileRows.structure(editor, id, services.brush()),
                        SceneForm.structure(editor, id, bench.focus().item())))
                .orElseGet(() -> structure(editor));
        if (!wanted.equals(structure)) {
            boolean sameSubject = !structure.isEmpty() && structure.get(0).equals(wanted.get(0));
            double scrolled = sameSubject ? scroller.getVvalue() : 0;
            Optional<String> focused = Optional.ofNullable(getScene())
                    .map(window -> window.getFocusOwner())
                    .filter(owner -> sameSubject && form.isFocusWithin())
                    .map(Node::getAccessibleText);
            structure = wanted;
            build(editor, scene);
            focused.ifPresent(this::focus);
            scroller.setVvalue(scrolled);
            if (scene.isPresent() && !services.brush().isInHand()) {
                revealSelectedItem();
            }
        }
        form.read(editor);
        problems.update();
    }

    private void build(EditorState editor, Optional<SceneId> scene) {
        form.detach();
        form = new InspectorForm(bench, services);
        Selection selection = editor.selection();
        if (scene.isPresent()) {
            title.setText(SceneForm.title(editor, scene.get()));
            new SceneForm(form, scene.get()).fill(editor);
        } else if (selection.declaration().isPresent()) {
            title.setText(DeclarationForm.title(editor, selection.declaration().get()));
            new DeclarationForm(form, selection.declaration().get()).fill(editor);
        } else if (selection.onlyNote().isPresent()) {
            String note = selection.onlyNote().get();
            title.setText("Note");
            TextArea text = form.textArea(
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
            form.row("Colour", StateForm.colours(form, selection.states()));
        } else if (!selection.transitions().isEmpty()) {
            title.setText("Arrow");
            TransitionForm.fill(form, editor, selection.transitions().get(0));
        } else {
            State state = subject(editor);
            title.setText(selection.isEmpty() ? "Chart" : StateKindLabels.name(state.kind()));
            StateForm.fill(form, editor, state.id());
        }
        page.getChildren().setAll(form);
    }

    /** All that decides which rows the form has. While it stays the same the form is kept, and with it the focus. */
    private List<?> structure(EditorState editor) {
        List<?> subject = List.of(bench.session().openCount(), editor.chart().id(), editor.selection());
        ChartOutline outline = editor.outline();
        State state = subject(editor);
        List<String> transitions =
                state.transitions().stream().map(Transition::id).toList();
        List<?> around = outline.ancestors(state.id()).stream()
                .map(outer -> List.of(outer.id(), outer.name(), outer.kind()))
                .toList();
        List<?> ends = editor.selection()
                .onlyTransition()
                .<List<?>>map(id -> List.of(
                        outline.transition(id).targets(),
                        outline.transition(id).back(),
                        Door.firing(editor, id),
                        outline.overlayOf(state.id()).isPresent(),
                        new CauseEdits(id).read(editor).category(),
                        new SenseEdits(id).read(editor).map(SenseCause::sense),
                        new SenseEdits(id).offered(editor),
                        ArrowCaptions.of(editor).getOrDefault(id, "").endsWith(ArrowCaptions.RESTARTS),
                        outline.states().stream().map(State::name).toList()))
                .orElse(List.of());
        return List.of(
                subject,
                state.id(),
                state.kind(),
                state.children().isEmpty(),
                state.variables().size(),
                LinkRows.structure(editor, state.id()),
                ReplacementEdits.all(editor.project()),
                StageEdits.runner(editor)
                        .filter(kind -> StageEdits.stage(editor.project()).bringsActors(kind.scene(state.id())))
                        .isPresent(),
                transitions,
                around,
                ends,
                editor.selection()
                        .declaration()
                        .map(declared -> DeclarationForm.memberCount(editor, declared)
                                + DeclarationForm.title(editor, declared)));
    }

    static State subject(EditorState editor) {
        Selection selection = editor.selection();
        return selection
                .onlyTransition()
                .map(editor.outline()::source)
                .or(() -> selection.onlyState().map(editor::state))
                .orElse(editor.chart().root());
    }
}
