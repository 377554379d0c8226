package org.playchart.editor.keeping;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.playchart.diagram.AutoLayout;
import org.playchart.editor.Messages;
import org.playchart.editor.Origin;
import org.playchart.editor.Session;
import org.playchart.editor.Workbench;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;

/** Notices when another program changes the open file. */
public final class DiskWatch {
    private final Workbench bench;
    private final Session session;
    private @Nullable Origin noticed;

    public DiskWatch(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
    }

    /** With no unsaved work here, the file's new content is taken, as a step that can be undone. */
    public void look() {
        Origin now = session.origin()
                .filter(origin -> !origin.isCurrent())
                .map(origin -> Origin.of(origin.file()))
                .orElse(null);
        boolean known = Objects.equals(now, noticed);
        noticed = now;
        if (now == null || known) {
            return;
        }
        String name = String.valueOf(now.file().getFileName());
        try {
            Project theirs = AutoLayout.completed(ProjectFile.read(now.file()));
            if (session.wasSavedAs(theirs)) {
                session.fileHolds(theirs, now);
                bench.messages().dismiss(Messages.Topic.DISK);
            } else if (!session.isModified()) {
                take(theirs, now);
                bench.messages()
                        .tell(
                                Messages.Topic.DISK,
                                name
                                        + " was changed by another program, and is shown as it is now. Undo brings your version back.");
            } else {
                bench.messages()
                        .tell(
                                Messages.Topic.DISK,
                                name + " was changed by another program, and you have unsaved changes here.",
                                new Messages.Answer("Load that version", () -> take(theirs, now)),
                                new Messages.Answer("Keep mine", () -> session.fileHolds(theirs, now)));
            }
        } catch (FileProblem problem) {
            session.differsFromFile(session.origin());
            bench.messages()
                    .tell(
                            Messages.Topic.DISK,
                            "The file can no longer be read. Your work here is whole, and saving writes it again. "
                                    + problem.getMessage());
        }
    }

    private void take(Project theirs, Origin origin) {
        session.edit(draft -> draft.with(theirs));
        session.fileHolds(theirs, origin);
    }
}
