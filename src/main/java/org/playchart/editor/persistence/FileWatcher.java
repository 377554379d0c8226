package org.playchart.editor.persistence;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.EditorSession;
import org.playchart.editor.FileVersion;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.editor.merge.ProjectMerge;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** Notices when another program changes the open file. */
public final class FileWatcher {
    private final Workbench bench;
    private final EditorSession session;
    private @Nullable FileVersion noticed;

    public FileWatcher(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
    }

    /** Reloads a changed file as an undoable step, or asks first if there is unsaved work. */
    public void poll() {
        FileVersion now = session.origin()
                .filter(origin -> !origin.isCurrent())
                .map(origin -> FileVersion.of(origin.file()))
                .orElse(null);
        boolean known = Objects.equals(now, noticed);
        noticed = now;
        if (now == null || known) {
            return;
        }
        String name = String.valueOf(now.file().getFileName());
        try {
            OpenedFile read = OpenedFile.readProject(now.file());
            Project theirs = session.laidOut(read.opened().project());
            if (session.saved().equals(theirs)) {
                session.markSaved(theirs, now);
                bench.messages().dismiss(Messages.Topic.DISK);
                read.announce(bench);
            } else if (!session.isModified()) {
                reload(theirs, now);
                bench.messages()
                        .show(
                                Messages.Topic.DISK,
                                name
                                        + (theirs.conflicts().isEmpty()
                                                ? " was changed by another program, and is shown as it is now. Undo brings your version back."
                                                : " now holds a merge with conflicts. Settle them, save it, and then commit it."));
                read.announce(bench);
            } else {
                bench.messages()
                        .show(
                                Messages.Topic.DISK,
                                name + " was changed by another program, and you have unsaved changes here.",
                                new Messages.Answer("Merge both", () -> merge(theirs, now)),
                                new Messages.Answer("Load that version", () -> {
                                    reload(theirs, now);
                                    read.announce(bench);
                                }),
                                new Messages.Answer("Keep mine", () -> session.markSaved(theirs, now)));
            }
        } catch (FileProblem problem) {
            session.markUnsaved(session.origin());
            bench.messages()
                    .show(
                            Messages.Topic.DISK,
                            "The file can no longer be read. Your work here is intact, and saving writes it again. "
                                    + problem.getMessage());
        }
    }

    private void merge(Project theirs, FileVersion origin) {
        ProjectMerge merge = ProjectMerge.of(session.base(), session.current().project(), theirs);
        session.edit(editor -> editor.with(session.laidOut(merge.project())));
        session.markSaved(theirs, origin);
        session.markUnsaved(Optional.of(origin));
        merge.remarks().stream()
                .reduce((one, next) -> one + ". " + next)
                .ifPresent(remarks -> bench.messages().show(Messages.Topic.DISK, remarks + "."));
    }

    private void reload(Project theirs, FileVersion origin) {
        session.edit(editor -> editor.with(theirs));
        session.markSaved(theirs, origin);
    }
}
