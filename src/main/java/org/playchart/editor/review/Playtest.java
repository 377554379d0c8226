package org.playchart.editor.review;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.RemovedShapes;
import org.playchart.editor.ProblemChecker;
import org.playchart.editor.Workbench;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.playback.RecordingCommands;
import org.playchart.play.testing.TesterRun;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;

/** Testers' recordings, which are played off the UI thread to show how far each tester came. */
public final class Playtest {
    /** One recording, with its run or else the reason why it has none. */
    public record Tester(Path file, Optional<TesterRun> run, String problem) {
        public String name() {
            return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.play$", "");
        }
    }

    private final Workbench bench;
    private final Runnable changed;
    private final Map<Path, Tester> testers = new TreeMap<>();
    private final Set<Path> waiting = new HashSet<>();
    private AtomicBoolean wanted = new AtomicBoolean(true);

    Playtest(Workbench bench, Runnable changed) {
        this.bench = bench;
        this.changed = changed;
    }

    public List<Tester> testers() {
        return List.copyOf(testers.values());
    }

    public boolean isEmpty() {
        return testers.isEmpty() && waiting.isEmpty();
    }

    /** Plays the recordings on the project as it now is. One that is already listed is played again. */
    public void add(List<Path> files) {
        Project project = ProblemChecker.behaviourOnly(bench.session().current().project());
        AtomicBoolean stillWanted = wanted;
        files.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .filter(waiting::add)
                .toList()
                .forEach(file -> bench.executors().runLong(() -> played(project, file, stillWanted), tester -> {
                    if (stillWanted.get()) {
                        waiting.remove(file);
                        testers.put(file, tester);
                        changed.run();
                    }
                }));
        changed.run();
    }

    public void clear() {
        wanted.set(false);
        wanted = new AtomicBoolean(true);
        testers.clear();
        waiting.clear();
        changed.run();
    }

    /** A later save of the same run, which is counted in its place. Of two that are alike, that is the second. */
    public Optional<Tester> continuation(Tester tester) {
        return testers.values().stream()
                .filter(other -> isStartOf(tester, other)
                        && (!isStartOf(other, tester) || tester.file.compareTo(other.file) < 0))
                .findFirst();
    }

    private static boolean isStartOf(Tester one, Tester other) {
        return one.run.flatMap(run -> other.run.filter(run::isStartOf)).isPresent();
    }

    public String summary() {
        List<TesterRun> runs = runs();
        long won = runs.stream().filter(TesterRun::reachedGoal).count();
        return waiting.isEmpty()
                ? runs.size()
                        + (runs.size() == 1 ? " tester" : " testers")
                        + (won == 0 ? "" : ", " + won + " at a goal")
                : "Playing the runs, " + waiting.size() + " to go…";
    }

    /** For the chart on the canvas. Inside one use of a linked chart, only that use counts. */
    DiagramMarks marks() {
        List<TesterRun> runs = runs();
        if (runs.isEmpty()) {
            return DiagramMarks.NONE;
        }
        ChartOutline outline = bench.session().current().outline();
        Map<String, DiagramMarks.Mark> states = new HashMap<>();
        Map<String, DiagramMarks.Mark> transitions = new HashMap<>();
        for (State state : outline.states()) {
            if (outline.parent(state.id()).isPresent() && !state.kind().isHistory()) {
                states.put(state.id(), markOf(state.id(), runs));
            }
            state.transitions().forEach(arrow -> transitions.put(arrow.id(), markOf(arrow.id(), runs)));
        }
        Map<String, Integer> stops = new HashMap<>();
        runs.forEach(run -> stopsShown(run).forEach(id -> stops.merge(id, 1, Integer::sum)));
        return new DiagramMarks(states, transitions, stops, RemovedShapes.NONE);
    }

    private DiagramMarks.Mark markOf(String id, List<TesterRun> runs) {
        TesterRun.Visit visit = new TesterRun.Visit(
                bench.session().current().chart().id(), bench.trail().compiledId(id));
        return DiagramMarks.Mark.reachedBy(
                (int) runs.stream().filter(run -> run.visited().contains(visit)).count(), runs.size());
    }

    /** A stop inside a linked chart or a collapsed state shows on the state that holds it. */
    private Stream<String> stopsShown(TesterRun run) {
        EditorState editor = bench.session().current();
        return run.active().stream()
                .filter(state -> editor.isRoot(state.use().chart().id())
                        && state.definition().children().isEmpty())
                .filter(state -> bench.trail().hosts().isEmpty()
                        || state.id()
                                .equals(bench.trail()
                                        .compiledId(state.definition().id())))
                .map(state ->
                        bench.session().diagram().shownAs(state.definition().id()))
                .distinct();
    }

    private List<TesterRun> runs() {
        return testers.values().stream()
                .filter(tester -> continuation(tester).isEmpty())
                .flatMap(tester -> tester.run().stream())
                .toList();
    }

    private static Tester played(Project project, Path file, AtomicBoolean wanted) {
        String name = String.valueOf(file.getFileName());
        try {
            RecordingCommands.requireNoErrors(project, name);
            TesterRun run = TesterRun.of(project, name, Disk.text(Disk.read(file), name), wanted::get);
            return new Tester(file, Optional.of(run), run.failure());
        } catch (FileProblem problem) {
            return new Tester(file, Optional.empty(), String.valueOf(problem.getMessage()));
        }
    }
}
