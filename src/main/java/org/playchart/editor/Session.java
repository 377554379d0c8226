package org.playchart.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.diagram.AutoLayout;
import org.playchart.diagram.Diagram;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;

/** One open project: its draft, its undo history and its file. Every change goes through here, and is then announced. */
public final class Session {
    private final List<Runnable> watchers = new ArrayList<>();
    private History history = new History();
    private Draft draft = Draft.of(blank());
    private @Nullable Draft preview;
    private Project saved = draft.project();
    private @Nullable Path file;
    private String title = "Untitled";
    private int opened;
    private @Nullable Diagram diagram;
    private @Nullable Draft drawn;

    public static Project blank() {
        return Project.of(Chart.empty("Game", "Game"));
    }

    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Starts on a project. One with no file, such as a sample or an import, asks for a place when it is first saved. */
    public void open(Project project, String title, @Nullable Path file) {
        Project placed = AutoLayout.completed(project);
        this.title = title;
        this.file = file;
        saved = placed;
        history = new History();
        opened++;
        show(Draft.of(placed));
    }

    /** Counts the projects opened, so that a view can tell a new one from an edit. */
    public int openings() {
        return opened;
    }

    public String title() {
        return title;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean isModified() {
        return !draft.project().equals(saved);
    }

    public void save(Path target) throws FileProblem {
        // A file laid out by hand keeps every byte until something in it changes.
        if (isModified() || !target.equals(file) || !Files.exists(target)) {
            ProjectFile.write(draft.project(), target);
        }
        saved = draft.project();
        file = target;
        title = titleOf(target);
        announce();
    }

    public static String titleOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.playchart)?\\.[^.]*$", "");
    }

    public Draft draft() {
        return draft;
    }

    /** What the canvas shows, which in the middle of a drag is not yet part of the history. */
    public Draft shown() {
        return Objects.requireNonNullElse(preview, draft);
    }

    public Diagram diagram() {
        Draft shown = shown();
        if (diagram == null
                || drawn == null
                || !drawn.chart().equals(shown.chart())
                || !drawn.layout().equals(shown.layout())) {
            diagram = Diagram.of(shown.chart(), shown.layout());
        }
        drawn = shown;
        return diagram;
    }

    /** One undo step, unless it leaves the project as it was; tells which. */
    public boolean edit(UnaryOperator<Draft> edit) {
        Draft next = edit.apply(draft);
        boolean changed = !next.project().equals(draft.project());
        if (changed) {
            history.remember(draft);
        }
        show(next);
        return changed;
    }

    /** An edit that finishes the last one, such as naming a new state, and is undone with it. */
    public void amend(UnaryOperator<Draft> edit) {
        show(edit.apply(draft));
    }

    public void select(Selection selection) {
        show(draft.select(selection));
    }

    /** Shows a draft for the time being; null goes back to the real one. */
    public void preview(@Nullable Draft passing) {
        preview = passing;
        announce();
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        show(history.undo(draft));
    }

    public void redo() {
        show(history.redo(draft));
    }

    private void show(Draft next) {
        draft = next;
        preview(null);
    }

    private void announce() {
        List.copyOf(watchers).forEach(Runnable::run);
    }
}
