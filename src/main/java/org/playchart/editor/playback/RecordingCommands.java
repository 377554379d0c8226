package org.playchart.editor.playback;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.patch.Adjustment;
import org.playchart.engine.ChartInstance;
import org.playchart.language.Names;
import org.playchart.play.RunSetup;
import org.playchart.play.Runs;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.ScriptWriter;
import org.playchart.play.file.SaveFile;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;
import org.playchart.project.disk.Disk;

/** Saves, opens and replays recordings and saved games, and makes a test of a run. */
public record RecordingCommands(Playback playback) {
    private static final int MAX_ADJUSTMENTS = 4;

    /** {@code title} is the project's. */
    public void save(Path file, String title) throws FileProblem {
        Disk.write(
                file,
                Script.origin(title) + "\n"
                        + String.join("\n", script(playback.session().orElseThrow())) + "\n");
    }

    /** Reads a script in the background, and shows its run. {@code onError} gets the reason if that fails. */
    public void open(Path file, Consumer<String> onError) {
        open(file.toString(), () -> Disk.text(Disk.read(file), file.toString()), "", onError);
    }

    /** Plays a test, and leaves the playhead at its end with a note. */
    public void playOut(ProjectTest test, String note, Consumer<String> onError) {
        open(test.name(), () -> String.join("\n", test.script()), note, onError);
    }

    /** Shows the run that another program is recording, as the file grows. */
    public void follow(Path file, Consumer<String> onError) {
        playback.stop();
        playback.follow(new GameFollower(playback, file, onError));
        playback.notifyWatchers();
    }

    /** Plays the recording on the project as it now is, off the window's thread, and expects the end that it comes to. */
    public void makeTest(Consumer<ProjectTest> made, Consumer<String> onError) {
        PlaySession session = playback.session().orElseThrow();
        Project project = session.liveProject.latest().source();
        List<String> lines = script(session);
        attempt(() -> test(project, lines), made::accept, onError);
    }

    /** Replays the recorded input on the edited project, and finds where the two runs first differ. */
    public void replayWithChanges() throws FileProblem {
        PlaySession session = playback.session().orElseThrow();
        CompiledProject latest = session.liveProject.latest();
        Runs.requireLoadable(latest, session.timeline().setup());
        playback.follow(null);
        playback.pauseAnd(current -> current.compareWith(current.timeline().replayedOn(latest), playback::showChart));
    }

    public void saveGame(Path file) throws FileProblem {
        SaveFile.write(playback.run().orElseThrow(), file);
    }

    /** A save that is refused leaves the run as it is. A run that was playing goes on playing. */
    public void loadGame(Path file) throws FileProblem {
        RunSetup.Saved saved = SaveFile.read(file);
        Project whole = playback.projects.get();
        String chart = whole.charts().stream()
                .map(Chart::id)
                .filter(saved.game().chart().ancestors()::contains)
                .findFirst()
                .orElse(whole.mainChart().id());
        boolean alone = saved.game().stage().isEmpty()
                && !chart.equals(whole.mainChart().id());
        requireNoErrors(LiveProject.projectFor(whole, chart, alone), saved.name());
        Playback.Status status =
                playback.status() == Playback.Status.PLAYING ? Playback.Status.PLAYING : Playback.Status.PAUSED;
        playback.begin(chart, RunSetup.DEFAULT.withAlone(alone).from(saved), status)
                .ifPresent(session -> session.note(loaded(session.timeline().adjustments(), status)));
        playback.follow(null);
        playback.notifyWatchers();
    }

    private static String loaded(List<Adjustment> adjustments, Playback.Status status) {
        String resume = status == Playback.Status.PLAYING ? "" : " Press Play to carry on.";
        if (adjustments.isEmpty()) {
            return resume.isEmpty() ? "" : "The game is loaded." + resume;
        }
        int more = adjustments.size() - MAX_ADJUSTMENTS;
        return "The game is loaded, and adjusted to your changes: "
                + adjustments.stream()
                        .limit(MAX_ADJUSTMENTS)
                        .map(Adjustment::message)
                        .collect(Collectors.joining("; "))
                + (more > 0 ? "; and " + more + " more." : ".") + resume;
    }

    public static void requireNoErrors(Project project, String name) throws FileProblem {
        Optional<Problem> error = ProjectChecker.problems(project).stream()
                .filter(Problem::isError)
                .findFirst();
        if (error.isPresent()) {
            throw new FileProblem(
                    name,
                    "It cannot be played while the project has an error. "
                            + error.get().described());
        }
    }

    private interface Work<T> {
        T get() throws FileProblem;
    }

    private interface Use<T> {
        void accept(T result) throws FileProblem;
    }

    private record Read(String chart, Script script) {}

    private void open(String name, Work<String> source, String atEnd, Consumer<String> onError) {
        Project whole = playback.projects.get();
        attempt(
                () -> {
                    String text = source.get();
                    Project subject = Script.projectFor(text, whole);
                    requireNoErrors(subject, name);
                    Script script = Script.parse(text, name, subject);
                    Timeline.check(script, subject.stage().isPresent());
                    return new Read(subject.mainChart().id(), script);
                },
                read -> show(read, atEnd),
                onError);
    }

    private void show(Read read, String atEnd) throws FileProblem {
        Optional<PlaySession> begun = playback.begin(read.chart, read.script.setup(), Playback.Status.PAUSED);
        playback.follow(null);
        if (begun.isPresent()) {
            Timeline timeline = begun.get().timeline();
            timeline.append(read.script, "the script");
            playback.showChart(read.chart);
            playback.pauseAnd(session -> session.goTo(timeline.end(), () -> {
                if (atEnd.isEmpty()) {
                    session.goTo(
                            timeline.start(),
                            () -> session.note("Press Play to watch the recording, or drag along the timeline."));
                } else {
                    session.note(atEnd);
                }
            }));
        }
        playback.notifyWatchers();
    }

    private <T> void attempt(Work<T> work, Use<T> use, Consumer<String> onError) {
        int closings = playback.closeCount();
        Executor stillOpen = task -> playback.executors.foreground().execute(() -> {
            if (playback.closeCount() == closings) {
                task.run();
            }
        });
        playback.executors.slow().execute(() -> {
            try {
                T result = work.get();
                stillOpen.execute(() -> {
                    try {
                        use.accept(result);
                    } catch (FileProblem problem) {
                        onError.accept(problem.getMessage());
                    }
                });
            } catch (FileProblem problem) {
                stillOpen.execute(() -> onError.accept(problem.getMessage()));
            }
        });
    }

    private static List<String> script(PlaySession session) {
        return session.timeline().script(session.liveProject.latest());
    }

    private static ProjectTest test(Project project, List<String> lines) throws FileProblem {
        String name = "The recording";
        ScriptPlayer player =
                new ScriptPlayer(project, Script.parse(String.join("\n", lines), name, project), moment -> {});
        Optional<String> failure = player.play();
        if (failure.isPresent()) {
            throw new FileProblem("A test of this run would fail", failure.get());
        }
        ChartInstance chart = player.run().chart();
        List<String> script = new ArrayList<>(lines);
        script.addAll(ScriptWriter.expectations(chart));
        return new ProjectTest(
                "Ends in "
                        + Names.listed(
                                chart.activeLeaves().stream()
                                        .filter(leaf -> chart.coverOf(leaf).isEmpty())
                                        .limit(3)
                                        .map(CompiledState::name)
                                        .toList(),
                                "and"),
                script);
    }
}
