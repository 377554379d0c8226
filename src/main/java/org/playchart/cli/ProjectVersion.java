package org.playchart.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.playchart.editor.git.MarkedProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;
import org.playchart.project.format.ProjectFile;

/** Reads the files that {@code diff} and {@code merge} take, which git gives any names. */
final class ProjectVersion {
    private ProjectVersion() {}

    /** {@code name} is what messages call the file. */
    static Project read(Path file, String name, StandardStreams streams) throws FileProblem {
        return parse(Disk.read(file), file, name, streams);
    }

    /** Nothing for a file with no text. */
    static Optional<Project> readIfAny(Path file, String name, StandardStreams streams) throws FileProblem {
        byte[] content = Disk.read(file);
        return new String(content, StandardCharsets.UTF_8).replace("\uFEFF", "").isBlank()
                ? Optional.empty()
                : Optional.of(parse(content, file, name, streams));
    }

    private static Project parse(byte[] content, Path file, String name, StandardStreams streams) throws FileProblem {
        try {
            return ProjectFile.parse(content, name);
        } catch (FileProblem unreadable) {
            MarkedProject marked = MarkedProject.read(file).orElseThrow(() -> unreadable);
            streams.err().println(name + ": " + marked.notice());
            return marked.merge().project();
        }
    }
}
