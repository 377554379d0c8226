package org.playchart.ui.actions;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.CopiedMedia;
import org.playchart.editor.EditorSession;
import org.playchart.editor.ReplacementChooser;
import org.playchart.editor.StageFocus;
import org.playchart.editor.Workbench;
import org.playchart.editor.clipboard.ChartCopier;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.gesture.DrawingCommands;
import org.playchart.editor.gesture.InPlaceEdit;
import org.playchart.editor.gesture.KeyboardSelection;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.ui.canvas.ChartCanvas;
import org.playchart.ui.dialogs.QuickPicker;

/** The actions for undo, the clipboard, and changing the selection. */
public final class EditActions {
    private static final DataFormat MEDIA = new DataFormat("application/x-playchart-media");

    final UiAction undo;
    final UiAction redo;
    final List<UiAction> clipboard;
    final List<UiAction> changes;
    private final UiAction replacing;
    final List<UiAction> selecting;
    private final Workbench bench;
    private final EditorSession session;
    private final ChartCanvas canvas;
    private final Consumer<String> importer;

    /** {@code importer} is given pasted text that is not in Playchart's own format. */
    public EditActions(
            Workbench bench,
            ChartCanvas canvas,
            SelectionCommands onStage,
            QuickPicker picker,
            Consumer<String> importer) {
        this.importer = importer;
        this.bench = bench;
        this.session = bench.session();
        this.canvas = canvas;
        undo = UiAction.of("Undo", session::undo)
                .icon(Feather.CORNER_UP_LEFT)
                .keys("Shortcut+Z")
                .when(session::canUndo)
                .inBothViews();
        redo = UiAction.of("Redo", session::redo)
                .icon(Feather.CORNER_UP_RIGHT)
                .keys("Shortcut+Shift+Z")
                .when(session::canRedo)
                .inBothViews();
        StageFocus focus = bench.focus();
        BooleanSupplier hasItem = () -> !focus.selection().isEmpty();
        BooleanSupplier hasStates = () -> selection().hasShapes();
        clipboard = List.of(
                UiAction.of("Cut", this::cut)
                        .icon(Feather.SCISSORS)
                        .keys("Shortcut+X")
                        .when(hasStates)
                        .orOnStage(focus, hasItem, () -> {
                            onStage.copy();
                            onStage.delete();
                        }),
                UiAction.of("Copy", this::copy)
                        .icon(Feather.COPY)
                        .keys("Shortcut+C")
                        .when(hasStates)
                        .orOnStage(focus, hasItem, onStage::copy),
                UiAction.of("Paste", this::paste)
                        .icon(Feather.CLIPBOARD)
                        .keys("Shortcut+V")
                        .orOnStage(focus, onStage::canPaste, onStage::paste),
                UiAction.of("Duplicate", () -> add(ChartPaster::duplicate))
                        .icon(Feather.LAYERS)
                        .keys("Shortcut+D")
                        .when(hasStates)
                        .orOnStage(focus, hasItem, onStage::duplicate),
                UiAction.of("Delete", () -> session.edit(StateEdits::deleteSelection))
                        .icon(Feather.TRASH_2)
                        .keys("Delete")
                        .when(() -> !selection().isEmpty())
                        .orOnStage(focus, hasItem, onStage::delete));
        ReplacementChooser replacements = new ReplacementChooser(
                session,
                bench.messages(),
                (question, choices) -> picker.open(
                        question,
                        choices.stream()
                                .map(choice ->
                                        new QuickPicker.PickerOption(choice.title(), choice.detail(), choice.action()))
                                .toList()));
        replacing = UiAction.of("Delete, and replace in saves…", replacements::deleteAndReplace)
                .icon(Feather.REPEAT)
                .when(replacements::canDeleteAndReplace);
        changes = List.of(
                UiAction.of("Rename or relabel", () -> canvas.startTyping(InPlaceEdit.ofSelection(selection(), false)))
                        .icon(Feather.EDIT_2)
                        .keys("F2")
                        .when(() -> selection().size() == 1),
                UiAction.of(
                                "Start here",
                                () -> session.edit(editor -> StateEdits.makeInitial(
                                        editor, selection().states().get(0))))
                        .icon(Feather.FLAG)
                        .keys("I")
                        .when(() -> selection()
                                .onlyState()
                                .filter(id -> StateEdits.canStartAt(session.current(), id))
                                .isPresent()),
                reorder("Try this arrow earlier", -1).icon(Feather.ARROW_UP).keys("Page Up"),
                reorder("Try this arrow later", 1).icon(Feather.ARROW_DOWN).keys("Page Down"));
        selecting = List.of(UiAction.of("Select all", () -> KeyboardSelection.selectAll(session))
                .icon(Feather.GRID)
                .keys("Shortcut+A")
                .orOnStage(focus, () -> focus.scene().isPresent(), onStage::selectAll));
    }

    ActionMenu menu() {
        return new ActionMenu(
                "Edit", List.of(List.of(undo, redo), Lists.plus(clipboard, replacing), changes, selecting));
    }

    private UiAction reorder(String name, int step) {
        UnaryOperator<EditorState> edit = editor -> editor.selection()
                .onlyTransition()
                .map(id -> TransitionEdits.reorder(editor, id, step))
                .orElse(editor);
        return UiAction.of(name, () -> session.edit(edit))
                .when(() -> selection()
                        .onlyTransition()
                        .filter(id -> TransitionEdits.canReorder(session.current(), id, step))
                        .isPresent());
    }

    private void cut() {
        copy();
        session.edit(StateEdits::deleteSelection);
    }

    private void copy() {
        Project copied = ChartCopier.copy(session.current());
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT,
                        ProjectFile.text(copied),
                        MEDIA,
                        CopiedMedia.of(copied, session.media()).bytes()));
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        try {
            CopiedMedia files = Clipboard.getSystemClipboard().getContent(MEDIA) instanceof ByteBuffer bytes
                    ? CopiedMedia.read(bytes.duplicate())
                    : CopiedMedia.NONE;
            Project copied =
                    files.bringInto(session, ProjectFile.parse(text.getBytes(StandardCharsets.UTF_8), "the clipboard"));
            Point centre =
                    canvas.pointerPosition().orElse(bench.view().visible().centre());
            String parent = canvas.pointerPosition()
                    .map(place -> DrawingCommands.compoundStateAt(session, place))
                    .orElse(session.scope());
            add(editor -> ChartPaster.paste(editor, copied, parent, centre));
        } catch (FileProblem notStates) {
            importer.accept(text);
        }
    }

    private void add(UnaryOperator<EditorState> edit) {
        session.edit(edit);
        bench.view().revealSelection();
    }

    private Selection selection() {
        return session.current().selection();
    }
}
