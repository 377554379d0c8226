package org.playchart.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.chart.State;
import org.playchart.check.search.SearchFinding;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledState;
import org.playchart.editor.background.TaskExecutors;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.merge.OpenConflict;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.playback.RecordingCommands;
import org.playchart.engine.ChartInstance;
import org.playchart.play.Run;
import org.playchart.play.testing.TestRun;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.view.InspectedActor;

/** The session and the services around it, which one window works with. */
public record Workbench(
        EditorSession session,
        CanvasView view,
        StageFocus focus,
        Trail trail,
        ProblemChecker checker,
        SoftLockSearch softLockSearch,
        TestRunner testRunner,
        Playback playback,
        Debugger debugger,
        LayoutRunner layoutRunner,
        Messages messages,
        TaskExecutors executors) {
    public static Workbench create(TaskExecutors executors) {
        EditorSession session = new EditorSession();
        CanvasView view = new CanvasView(session);
        Messages messages = new Messages();
        session.onRefusal(reason -> messages.show(Messages.Topic.REFUSAL, reason));
        session.onEdit(() -> messages.dismiss(Messages.Topic.REFUSAL));
        session.onEdit(() -> messages.dismiss(Messages.Topic.ART));
        Trail trail = new Trail(session);
        Playback playback = new Playback(
                () -> ProblemChecker.behaviourOnly(session.current().project()), trail::outermost, executors);
        session.onEdit(playback::followEdits);
        Workbench bench = new Workbench(
                session,
                view,
                new StageFocus(session),
                trail,
                new ProblemChecker(session, executors.background(), executors.foreground()),
                new SoftLockSearch(session, executors),
                new TestRunner(session, executors),
                playback,
                new Debugger(session, playback),
                new LayoutRunner(session, view, executors.abandonable(), executors.foreground()),
                messages,
                executors);
        playback.onChartWanted(bench::showUse);
        return bench;
    }

    public void open(Project project, String title, Optional<FileVersion> origin) {
        open(
                project,
                title,
                origin,
                origin.map(known -> MediaFiles.beside(known.file())).orElse(MediaFiles.NONE));
    }

    public void open(Project project, String title, Optional<FileVersion> origin, MediaFiles media) {
        debugger.clear();
        playback.close();
        messages.dismiss(Messages.Topic.DISK);
        focus.show(false);
        session.open(project, title, origin, media);
    }

    public void openSample(Samples samples, String name) {
        Project sample = samples.load(name);
        open(sample, name, Optional.empty(), samples.media(sample));
    }

    /** The instance that runs the chart on the canvas, while it is being played: the game's, or that of the actor being watched. */
    public Optional<ChartInstance> running() {
        return playback.session()
                .flatMap(playing -> actor() == 0
                        ? playback.run().map(Run::chart)
                        : playing.watchedActor().map(InspectedActor::chart))
                .filter(chart -> trail.useIn(chart).isPresent());
    }

    /** The copy of the chart on the canvas within that instance. */
    public Optional<ChartUse> runningUse() {
        return running().flatMap(trail::useIn);
    }

    /** The watched actor if it runs the chart on the canvas, or else 0 for the game. */
    public long actor() {
        return playback.session()
                .map(playing -> playing.actorOf(trail.outermost()))
                .orElse(0L);
    }

    /** Starts a run in a state of the chart on the canvas. A linked chart with scenes needs the game around it. */
    public void playFrom(String state) {
        if (trail.hosts().isEmpty() && StageEdits.runner(session.current()).isPresent()) {
            trail.uses().stream().findFirst().ifPresent(trail::show);
        }
        playback.playFrom(trail.compiledId(state));
    }

    /** Shows an actor's own chart, with its active states highlighted. */
    public void watch(InspectedActor actor) {
        playback.session().ifPresent(playing -> playing.watch(actor));
        showChart(actor.chart().compiled().definition().id());
        playback.notifyWatchers();
    }

    /** {@code host} is the compiled id of the state that runs the wanted chart within that one, or empty. */
    private void showUse(String chart, String host) {
        showChart(chart);
        running()
                .flatMap(instance -> instance.compiled().stateWithId(host))
                .flatMap(CompiledState::linked)
                .ifPresent(trail::show);
    }

    private void showChart(String chart) {
        focus.show(false);
        if (!chart.equals(session.current().chart().id())) {
            session.edit(editor -> ChartEdits.show(editor, chart));
        }
    }

    /** Errors first, and what the search has found before the rest. */
    public List<Problem> problems() {
        return Stream.concat(
                        softLockSearch.findings().stream().map(SearchFinding::problem), checker.problems().stream())
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }

    /** The states on the canvas that run the linked chart in which a problem is. What the search finds in one use is on that alone. */
    public Stream<State> hostsOf(Problem problem, EditorState editor) {
        Optional<SearchFinding> inOneUse = softLockSearch
                .findingOf(problem)
                .filter(finding -> !finding.use().isEmpty());
        return problem.place() instanceof Place.InChart place && !editor.isRoot(place.chart())
                ? editor.outline().states().stream()
                        .filter(state -> state.link()
                                .filter(link -> editor.project().includes(link.chart(), place.chart()))
                                .isPresent())
                        .filter(state -> inOneUse.filter(finding -> editor.isRoot(finding.chart())
                                        || !trail.hosts().isEmpty())
                                .map(finding -> finding.isInside(trail.outermost(), trail.compiledId(state.id())))
                                .orElse(true))
                : Stream.empty();
    }

    public void watchProblems(Runnable watcher) {
        checker.watch(watcher);
        softLockSearch.watch(watcher);
    }

    /** Plays the script of something that the search has found, up to its end. */
    public void show(Problem problem, List<String> script) {
        softLockSearch.choose(problem);
        playOut(new ProjectTest("The search's script", script), problem.message() + ".");
    }

    /** Plays a test up to the line at which it last failed, or else up to its end. */
    public void debug(ProjectTest test) {
        Optional<TestRun.Outcome> failed =
                testRunner.outcome(test).filter(outcome -> !outcome.passed() && outcome.line() > 0);
        playOut(
                new ProjectTest(
                        test.name(),
                        test.script()
                                .subList(
                                        0,
                                        failed.map(TestRun.Outcome::line)
                                                .orElse(test.script().size()))),
                failed.map(TestRun.Outcome::failure).orElse("This is where the test ends."));
    }

    private void playOut(ProjectTest script, String remark) {
        new RecordingCommands(playback)
                .playOut(script, remark, reason -> messages.show(Messages.Topic.REFUSAL, reason));
    }

    public boolean canGoTo(Place place) {
        return !(shownAt(place) instanceof Place.InProject);
    }

    /** Selects a state, a transition or an item of a scene, and brings it into view. */
    public void goTo(Place place) {
        shownAt(place).accept(new PlaceNavigator(session, view, focus));
    }

    /** A conflict's problem names its place only in words. */
    private Place shownAt(Place place) {
        Project project = session.current().project();
        return project.conflicts().stream()
                .filter(conflict -> conflict.problem().place().equals(place))
                .findFirst()
                .map(conflict -> OpenConflict.in(project.withConflicts(List.of(conflict)))
                        .get(0)
                        .spot()
                        .place())
                .orElse(place);
    }

    public void goTo(TextSearch.SearchEntry found) {
        if (found.note().isEmpty()) {
            goTo(found.place());
        } else {
            goToNote(found.place(), found.note());
        }
    }

    public void goToNote(Place.InChart chart, String note) {
        new PlaceNavigator(session, view, focus).select(chart, outline -> Selection.ofNote(note));
    }
}
