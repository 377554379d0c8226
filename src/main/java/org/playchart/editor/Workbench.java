package org.playchart.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Outline;
import org.playchart.chart.Place;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.playback.Playback;
import org.playchart.engine.Instance;
import org.playchart.play.Run;
import org.playchart.project.Project;

/** All that a window shows and works on. */
public record Workbench(Session session, View view, Checker checker, Playback playback, Tidying tidying) {
    /** Slow work is given to {@code background}, and its results come back through {@code foreground}. */
    public static Workbench create(Executor background, Executor foreground) {
        Session session = new Session();
        Playback playback = new Playback(() -> playable(session.draft()));
        View view = new View(session);
        return new Workbench(
                session,
                view,
                new Checker(session, background, foreground),
                playback,
                new Tidying(session, view, background, foreground));
    }

    public void open(Project project, String title, @Nullable Path file) {
        playback.stop();
        session.open(project, title, file);
    }

    /** What Play would start: the whole game from its main chart, or any other chart by itself. */
    public Project playable() {
        return playable(session.draft());
    }

    /** The instance of the chart on the canvas, while it is being played. */
    public Optional<Instance> running() {
        return playback.run()
                .map(Run::chart)
                .filter(chart -> chart.machine()
                        .chart()
                        .id()
                        .equals(session.draft().chart().id()));
    }

    /** Selects a state or, if one is named, a transition, in whichever chart has it, and brings it into view. */
    public void goTo(Place place) {
        Project project = session.draft().project();
        Stream.concat(Stream.of(session.draft().chart()), project.charts().stream())
                .filter(chart -> new Outline(chart).hasState(place.state()))
                .findFirst()
                .ifPresent(chart -> session.edit(draft -> Draft.of(
                        project,
                        chart.id(),
                        place.transition().isEmpty()
                                ? Selection.ofState(place.state())
                                : Selection.ofTransition(place.transition()))));
        view.revealSelection();
    }

    private static Project playable(Draft draft) {
        Project project = draft.project();
        return Checker.meaning(
                project.mainChart().id().equals(draft.chart().id()) ? project : project.only(draft.chart()));
    }
}
