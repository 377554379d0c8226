package org.playchart.check;

import java.util.ArrayList;
import java.util.List;
import org.playchart.chart.Problem;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;

/** Finds images and sounds that are missing or unreadable. The game still plays, with a placeholder or in silence. */
public final class MissingMediaCheck {
    private MissingMediaCheck() {}

    public static List<Problem> in(Project project, MediaFiles media) {
        List<Problem> problems = new ArrayList<>();
        project.files().forEach((name, place) -> {
            try {
                media.check(name);
            } catch (FileProblem problem) {
                problems.add(Problem.warning("media", place, problem.getMessage()));
            }
        });
        return problems.stream().filter(problem -> !project.dismisses(problem)).toList();
    }
}
