package org.playchart.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.layout.LayoutSettings;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.merge.ConflictFollower;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.editor.rooms.StageUpkeep;
import org.playchart.editor.stage.ArrowCaptions;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;

/**
 * One open project: its current state, undo history and file. Every change goes through here, and notifies the
 * watchers.
 */
public final class EditorSession {
    private final List<Runnable> watchers = new ArrayList<>();
    private final List<Runnable> editListeners = new ArrayList<>();
    private final ArrowCaptions captions = new ArrowCaptions();
    private UndoHistory history = new UndoHistory();
    private EditorState current = EditorState.of(blank());
    private @Nullable EditorState preview;
    private Project saved = current.project();

    private boolean divergedFromFile;
    private boolean recovered;

    private Optional<FileVersion> origin = Optional.empty();
    private String title = "Untitled";
    private int opened;
    private MediaFiles media = MediaFiles.NONE;
    private Consumer<String> refusals = reason -> {};
    private @Nullable DrawnChart drawn;
    private @Nullable DrawnChart preparedDiagram;
    private double aspect = LayoutSettings.USUAL_ASPECT;
    private StateScope scope = StateScope.WHOLE;

    public static Project blank() {
        return Project.of(Chart.empty(FreshNames.id("chart"), "Game"));
    }

    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Called when the project or the shown chart changes, before the watchers. */
    public void onEdit(Runnable listener) {
        editListeners.add(listener);
    }

    /** Called with the reason when an edit is refused. */
    public void onRefusal(Consumer<String> listener) {
        refusals = listener;
    }

    /** A project with no file, such as a sample or an import, asks for one when it is first saved. */
    public void open(Project project, String title, Optional<FileVersion> origin, MediaFiles media) {
        this.media = media;
        Project placed = laidOut(project);
        this.title = title;
        this.origin = origin;
        saved = placed;
        recovered = false;
        divergedFromFile = false;
        history = new UndoHistory();
        opened++;
        scope = StateScope.WHOLE;
        drawn = preparedDiagram;
        preparedDiagram = null;
        show(EditorState.of(placed));
    }

    /** Counts the projects opened, so that a view can tell a new one from an edit. */
    public int openCount() {
        return opened;
    }

    public MediaFiles media() {
        return media;
    }

    /** Keeps an image or a sound until a save puts it beside the project. */
    public void addMedia(String name, byte[] content) {
        media = media.with(name, content);
    }

    public String title() {
        return title;
    }

    public Optional<FileVersion> origin() {
        return origin;
    }

    public Optional<Path> file() {
        return origin.map(FileVersion::file);
    }

    /** What its file held when it was last read or written. */
    public Project saved() {
        return saved;
    }

    /** The version of the file that the unsaved changes started from, which a backup does not keep. */
    public Optional<Project> base() {
        return recovered ? Optional.empty() : Optional.of(saved);
    }

    /** Records that the project was opened from a backup, and so was never what its file held. */
    public void markRecovered() {
        recovered = true;
        markUnsaved(origin);
    }

    /** Records what the file now holds. */
    public void markSaved(Project project, FileVersion read) {
        saved = project;
        recovered = false;
        divergedFromFile = false;
        origin = Optional.of(read);
        notifyWatchers();
    }

    /** Records that no file holds the project as it is now. */
    public void markUnsaved(Optional<FileVersion> last) {
        divergedFromFile = true;
        origin = last;
        notifyWatchers();
    }

    public boolean isModified() {
        return divergedFromFile || !current.project().equals(saved);
    }

    public void save(Path target) throws FileProblem {
        // A file laid out by hand keeps every byte until something in it changes.
        if (isModified() || !origin.equals(Optional.of(FileVersion.of(target)))) {
            media = media.copiedBeside(target, current.project().files().keySet());
            ProjectFile.write(current.project(), target);
        }
        title = ProjectFile.titleOf(target);
        markSaved(current.project(), FileVersion.of(target));
    }

    public EditorState current() {
        return current;
    }

    /** What the canvas shows, which in the middle of a drag is not yet part of the history. */
    public EditorState shown() {
        return Objects.requireNonNullElse(preview, current);
    }

    public Diagram diagram() {
        EditorState editor = scope.expanded(shown());
        drawn = drawn == null ? DrawnChart.of(editor) : drawn.updatedTo(editor, captions);
        return drawn.diagram();
    }

    /** The id of the state that the canvas shows as if it were the chart, or else of the root. */
    public String scope() {
        return scope.state(current);
    }

    /** Shows a state of any chart as if it were the chart; the root shows all of it. */
    void showInside(String chart, String state) {
        EditorState next = current.chart().id().equals(chart) ? current : ChartEdits.show(current, chart);
        scope = new StateScope(state);
        show(scope.holds(next) ? next : next.select(Selection.NONE));
    }

    public boolean showsNote(String note) {
        return scope.holds(current.select(Selection.ofNote(note)));
    }

    /** The topmost of the allowed states that the canvas shows at a point. */
    public Optional<String> stateAt(Point point, Predicate<String> allowed) {
        String outer = scope();
        return diagram().stateAt(point, id -> current.outline().isWithin(id, outer) && allowed.test(id));
    }

    /** Supplies the diagram of the project that is opened next, so that opening is quick, and the shape of the pane that it was laid out for. */
    public void prepareDiagram(DrawnChart ready, double paneAspect) {
        preparedDiagram = ready;
        aspect = paneAspect;
    }

    /** With the boxes that it lacks, placed as they were when the project was opened. */
    public Project laidOut(Project project) {
        return LayoutRunner.completed(project, aspect);
    }

    /** Applies an edit as one undo step, and returns whether it changed the project. */
    public boolean edit(UnaryOperator<EditorState> edit) {
        EditorState next = attempt(edit);
        boolean changed = !next.project().equals(current.project());
        if (changed) {
            history.remember(current);
        }
        show(next);
        return changed;
    }

    /** An edit that finishes the last one, such as naming a new state, and is undone with it. */
    public void amend(UnaryOperator<EditorState> edit) {
        show(attempt(edit));
    }

    public void select(Selection selection) {
        show(current.select(selection));
    }

    /** Shows a temporary state, as during a drag; null returns to the current one. */
    public void preview(@Nullable EditorState passing) {
        preview = passing;
        notifyWatchers();
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        show(history.undo(current));
    }

    public void redo() {
        show(history.redo(current));
    }

    private EditorState attempt(UnaryOperator<EditorState> edit) {
        try {
            return ConflictFollower.after(current, StageUpkeep.after(current, scope.edited(current, edit)));
        } catch (EditRefusal refusal) {
            refusals.accept(refusal.reason());
            return current;
        }
    }

    private void show(EditorState next) {
        boolean edited =
                !next.project().equals(current.project()) || !next.chart().equals(current.chart());
        current = next;
        preview = null;
        scope = scope.widenedFor(next);
        if (edited) {
            editListeners.forEach(Runnable::run);
        }
        notifyWatchers();
    }

    private void notifyWatchers() {
        List.copyOf(watchers).forEach(Runnable::run);
    }
}
