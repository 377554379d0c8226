package org.playchart.editor.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.editor.merge.ProjectMerge;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;
import org.playchart.project.format.ProjectFile;

/**
 * A project file that holds git's conflict markers, merged by meaning.
 *
 * @param hadBase whether the version that both sides came from could be found
 */
public record MarkedProject(ProjectMerge merge, boolean hadBase) {
    /** Nothing unless it is a project's file with markers. */
    public static Optional<MarkedProject> read(Path file) throws FileProblem {
        String name = file.toString();
        byte[] content = Files.isRegularFile(file) ? Disk.read(file) : new byte[0];
        String rough = new String(content, StandardCharsets.ISO_8859_1);
        MarkedText text = rough.contains("<<<<<<<") && rough.contains("\"playchart\"") && rough.contains("\"charts\"")
                ? MarkedText.of(Disk.text(content, name), name).orElse(null)
                : null;
        if (text == null) {
            return Optional.empty();
        }
        // What git has merged into both sides of the markers can be half of an edit, so its own copies are better.
        Optional<MarkedText> merging = GitHistory.unmerged(file);
        MarkedText sides = merging.filter(text::isMergeOf)
                .or(() -> merging.isEmpty() ? GitHistory.lastMerge(file).filter(text::isMergeOf) : Optional.empty())
                .orElse(text);
        Optional<Project> base = readable(merging.flatMap(MarkedText::base)).or(() -> readable(sides.base()));
        List<Project> projects = projects(sides, name);
        int own = merging.isPresent() && GitHistory.swapsSides(file) ? 1 : 0;
        return Optional.of(
                new MarkedProject(ProjectMerge.of(base, projects.get(own), projects.get(1 - own)), base.isPresent()));
    }

    private static List<Project> projects(MarkedText sides, String name) throws FileProblem {
        try {
            return List.of(parse(sides.mine(), name), parse(sides.theirs(), name));
        } catch (FileProblem damage) {
            return RepeatedIds.sides(sides).orElseThrow(() -> damage);
        }
    }

    /** What a designer is told of it, in sentences. */
    public String notice() {
        return "This file holds git's conflict markers, and is read with both sides' work."
                + (hadBase
                        ? ""
                        : " The version that they started from is not at hand, so something that one side deleted may be back.")
                + merge.remarks().stream().map(remark -> " " + remark + ".").collect(Collectors.joining());
    }

    private static Optional<Project> readable(Optional<String> text) {
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(parse(text.get(), ""));
        } catch (FileProblem unusable) {
            return Optional.empty();
        }
    }

    private static Project parse(String text, String name) throws FileProblem {
        try {
            return ProjectFile.parse(text.getBytes(StandardCharsets.UTF_8), name);
        } catch (FileProblem damage) {
            throw new FileProblem(
                    damage.getMessage()
                            + ". The file holds git's conflict markers, and this is in one of the two versions between them. Open it in the repository where it was merged, or mend that line");
        }
    }
}
