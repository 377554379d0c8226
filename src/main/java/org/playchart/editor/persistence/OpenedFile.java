package org.playchart.editor.persistence;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.editor.git.MarkedProject;
import org.playchart.importer.Importers;
import org.playchart.importer.OpenedProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/**
 * A file as the editor and the commands read it: a project, another tool's chart, or a project with git's conflict markers.
 *
 * @param merged what there is to say if it had markers
 */
public record OpenedFile(OpenedProject opened, Optional<String> merged) {
    public static OpenedFile read(Path file) throws FileProblem {
        try {
            return new OpenedFile(Importers.open(file), Optional.empty());
        } catch (FileProblem unreadable) {
            return marked(file, unreadable);
        }
    }

    /** For a file that is known to be a project, whatever its name. */
    public static OpenedFile readProject(Path file) throws FileProblem {
        try {
            return of(ProjectFile.read(file), Optional.empty());
        } catch (FileProblem unreadable) {
            return marked(file, unreadable);
        }
    }

    private static OpenedFile marked(Path file, FileProblem unreadable) throws FileProblem {
        MarkedProject marked = MarkedProject.read(file).orElseThrow(() -> unreadable);
        return of(marked.merge().project(), Optional.of(marked.notice()));
    }

    private static OpenedFile of(Project project, Optional<String> merged) {
        return new OpenedFile(new OpenedProject(project, List.of(), ""), merged);
    }

    /** Once the session holds it. Only a save takes the markers out of the file. */
    public void announce(Workbench bench) {
        merged.ifPresent(notice -> {
            bench.session().markUnsaved(bench.session().origin());
            bench.messages()
                    .show(
                            Messages.Topic.DISK,
                            notice
                                    + (opened.project().conflicts().isEmpty()
                                            ? " Save it"
                                            : " Settle its conflicts, save it")
                                    + ", and then commit it.");
        });
    }
}
