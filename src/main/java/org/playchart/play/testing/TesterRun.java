package org.playchart.play.testing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.EngineListener;
import org.playchart.language.LabelException;
import org.playchart.play.Instruction;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/**
 * Where one recording went, when it was played on a project.
 *
 * @param visited the states entered and the transitions taken, by the game and its actors
 * @param input the seed and the steps, up to the last one that is no wait; none for a run with no seed
 * @param active the main chart's states at the end
 * @param failure why it could not be played to its end, or ended elsewhere than it did for the tester; or empty
 */
public record TesterRun(
        Set<Visit> visited, List<String> input, List<CompiledState> active, long millis, String failure) {
    /** A state or a transition of a chart. In a linked chart, it is also listed by its compiled id, which tells the uses apart. */
    public record Visit(String chart, String id) {}

    /** The project must have no errors. {@code wanted} is asked before each step, and may end the run. */
    public static TesterRun of(Project project, String name, String text, BooleanSupplier wanted) throws FileProblem {
        Set<Visit> visited = new HashSet<>();
        EngineListener listener = new EngineListener() {
            @Override
            public void entered(CompiledState state) {
                visited.addAll(visits(state.use(), state.definition().id()));
            }

            @Override
            public void took(CompiledTransition transition) {
                visited.addAll(visits(transition.use(), transition.definition().id()));
            }
        };
        Project subject = Script.projectFor(text, project);
        Script script = Script.parse(text, name, subject);
        CompiledChart main = subject.compile().mainChart();
        ScriptPlayer player = new ScriptPlayer(
                subject,
                new Script(
                        name,
                        script.setup(),
                        script.lines().stream()
                                .filter(line -> !expectsUnknownState(line, main))
                                .toList()),
                report -> {},
                listener);
        ChartInstance chart = player.run().chart();
        // A run that starts from a saved game does not enter its first states.
        chart.activeStates().forEach(listener::entered);
        long began = chart.time();
        String failure = player.playWhile(wanted).orElse("");
        return new TesterRun(
                visited, inputOf(script), List.copyOf(chart.activeStates()), chart.time() - began, failure);
    }

    /** The innermost states at the end. */
    public List<CompiledState> stops() {
        return active.stream().filter(CompiledState::isLeaf).toList();
    }

    public boolean reachedGoal() {
        return active.stream().anyMatch(state -> state.definition().details().goal());
    }

    /** Whether the other is this run saved again, now or later. */
    public boolean isStartOf(TesterRun other) {
        return !input.isEmpty()
                && millis <= other.millis
                && input.size() <= other.input.size()
                && input.equals(other.input.subList(0, input.size()));
    }

    private static List<String> inputOf(Script script) {
        List<Script.Line> steps = new ArrayList<>(script.lines());
        steps.removeIf(line -> line.instruction() instanceof Instruction.Expectation);
        while (!steps.isEmpty() && steps.get(steps.size() - 1).instruction() instanceof Instruction.Wait) {
            steps.remove(steps.size() - 1);
        }
        return script.setup().seed().stream()
                .mapToObj(String::valueOf)
                .flatMap(seed -> Stream.concat(Stream.of(seed), steps.stream().map(Script.Line::text)))
                .toList();
    }

    /** A state that has been renamed since is no sign that the run goes another way. */
    private static boolean expectsUnknownState(Script.Line line, CompiledChart chart) {
        try {
            if (line.instruction() instanceof Instruction.ExpectActive expected) {
                expected.leaves().forEach(chart::state);
            }
            return false;
        } catch (LabelException unknown) {
            return true;
        }
    }

    private static List<Visit> visits(ChartUse use, String id) {
        return List.of(new Visit(use.chart().id(), id), new Visit(use.chart().id(), use.compiledId(id)));
    }
}
