package org.playchart.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.check.MissingMediaCheck;
import org.playchart.check.ProjectChecker;
import org.playchart.project.Conflict;
import org.playchart.project.Layout;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;

/** Rechecks the project after each edit, off the UI thread. */
public final class ProblemChecker {
    private final EditorSession session;
    private final Executor background;
    private final Executor foreground;
    private final List<Runnable> watchers = new ArrayList<>();
    private @Nullable Project checked;
    private boolean working;
    private List<Problem> problems = List.of();

    public ProblemChecker(EditorSession session, Executor background, Executor foreground) {
        this.session = session;
        this.background = background;
        this.foreground = foreground;
        session.watch(this::check);
        check();
    }

    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    public List<Problem> problems() {
        return problems;
    }

    /** The errors that keep the editor from playing, which a merge's conflicts do not. */
    public List<Problem> obstacles() {
        return problems.stream()
                .filter(problem -> problem.isError() && !problem.rule().equals(Conflict.RULE))
                .toList();
    }

    /** Whether the problems are those of the project as it now is. */
    public boolean isCurrent() {
        return !working && withoutEditorData(session.current().project()).equals(checked);
    }

    /** The project without its layout, tests and export settings. */
    static Project withoutEditorData(Project project) {
        Project bare = project.withTests(List.of()).withExports(List.of());
        for (Chart chart : project.charts()) {
            bare = bare.withLayout(chart, Layout.EMPTY);
        }
        return bare;
    }

    /** Also without its dismissed warnings and its conflicts, so a designer can play in order to choose. */
    public static Project behaviourOnly(Project project) {
        return withoutEditorData(project).withDismissed(List.of()).withConflicts(List.of());
    }

    private void check() {
        Project project = withoutEditorData(session.current().project());
        if (working || project.equals(checked)) {
            return;
        }
        working = true;
        MediaFiles media = session.media();
        checked = project;
        background.execute(() -> {
            try {
                List<Problem> found = Stream.concat(
                                ProjectChecker.problems(project).stream(),
                                MissingMediaCheck.in(project, media).stream())
                        .toList();
                foreground.execute(() -> problems = found);
            } finally {
                foreground.execute(this::finished);
            }
        });
    }

    private void finished() {
        working = false;
        watchers.forEach(Runnable::run);
        check();
    }
}
