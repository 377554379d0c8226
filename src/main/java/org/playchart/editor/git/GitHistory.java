package org.playchart.editor.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.RealPaths;
import org.playchart.project.format.ProjectFile;

/** The versions of a project's file that git has. */
public final class GitHistory {
    private GitHistory() {}

    /** The project as it is in the last commit. The problem says why there is none. */
    public static Project lastCommit(Path file) throws FileProblem {
        Git.around(file).top();
        return ProjectFile.parse(
                Git.content(file, "HEAD")
                        .orElseThrow(() -> new FileProblem(file.toString(), "This file is not in the last commit")),
                file.getFileName() + " in the last commit");
    }

    /** In a rebase around this file, git gives the designer's own commit as theirs, and the team's work as mine. */
    public static boolean swapsSides(Path file) {
        Git git = Git.around(file);
        try {
            return git.line("rev-parse", "--git-dir")
                    .map(git.folder()::resolve)
                    .filter(state -> Files.exists(state.resolve("rebase-merge"))
                            || Files.exists(state.resolve("rebase-apply/rebasing")))
                    .isPresent();
        } catch (FileProblem noGit) {
            return false;
        }
    }

    /** Those of a merge, a rebase or the like that is under way. */
    static Optional<MarkedText> unmerged(Path file) {
        return versions(file, ":1", ":2", ":3");
    }

    /** Those of the last commit that changed the file, if that was a merge. */
    static Optional<MarkedText> lastMerge(Path file) {
        try {
            Git git = Git.around(file);
            String[] parents = git.line(
                            "--literal-pathspecs",
                            "rev-list",
                            "-1",
                            "--parents",
                            "HEAD",
                            "--",
                            RealPaths.followed(file).toString())
                    .orElse("")
                    .split(" ", -1);
            return parents.length == 3
                    ? git.line("merge-base", parents[1], parents[2])
                            .flatMap(base -> versions(file, base, parents[1], parents[2]))
                    : Optional.empty();
        } catch (FileProblem noGit) {
            return Optional.empty();
        }
    }

    private static Optional<MarkedText> versions(Path file, String base, String mine, String theirs) {
        return text(file, mine)
                .flatMap(own -> text(file, theirs).map(other -> new MarkedText(text(file, base), own, other)));
    }

    private static Optional<String> text(Path file, String revision) {
        try {
            return Git.content(file, revision).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
        } catch (FileProblem noGit) {
            return Optional.empty();
        }
    }
}
