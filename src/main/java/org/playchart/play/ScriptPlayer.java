package org.playchart.play;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.playchart.engine.Call;
import org.playchart.engine.Decision;
import org.playchart.engine.Instance;
import org.playchart.engine.Listener;
import org.playchart.engine.Result;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.simulation.Witness;

/** Plays a script on a project, up to the first expectation that fails. */
public final class ScriptPlayer {
    public static final String NEEDS_A_STAGE =
            "Keys and clicks need a stage, and this run has none. Send an event instead";

    private final List<String> stepLog = new ArrayList<>();
    private final Set<String> stepFaults = new LinkedHashSet<>();
    private final Expectations expectations = new Expectations();
    private final Script script;
    private final Consumer<Moment> moments;
    private final Audience audience;
    private final Run run;
    private int lineReached;

    /** Follows a script, and the calls that it leads to on the main chart. */
    interface Audience {
        default void reached(Script.Line line) {}

        default void told(Call call) {}
    }

    public ScriptPlayer(Project project, Script script, Consumer<Moment> moments) throws FileProblem {
        this(project, script, moments, Listener.NONE);
    }

    /** The watcher hears what every chart decides, takes and enters. */
    public ScriptPlayer(Project project, Script script, Consumer<Moment> moments, Listener watcher) throws FileProblem {
        this(project, script, moments, new Audience() {}, watcher);
    }

    private ScriptPlayer(Project project, Script script, Consumer<Moment> moments, Audience audience, Listener watcher)
            throws FileProblem {
        this.script = script;
        this.moments = moments;
        this.audience = audience;
        Listener listener = new Listener() {
            @Override
            public void told(Call call) {
                audience.told(call);
            }

            @Override
            public void decided(Decision decision) {
                watcher.decided(decision);
            }

            @Override
            public void took(Edge edge) {
                watcher.took(edge);
            }

            @Override
            public void entered(Node state) {
                watcher.entered(state);
            }

            @Override
            public void logged(String text) {
                stepLog.add(text);
            }

            @Override
            public void faulted(String message) {
                stepFaults.add(message);
            }
        };
        Edition edition =
                new Edition(script.opening().alone() ? project.only(project.mainChart()) : project, script.opening());
        edition.admit(script.opening());
        run = edition.begin(script.opening(), new Witness() {
            @Override
            public Listener game() {
                return listener;
            }

            @Override
            public Listener actor(long id) {
                return watcher;
            }
        });
    }

    /**
     * Plays a project that has no errors, and gives what went wrong: a failed expectation or a halt. Throws if the
     * script uses keys and there is no stage.
     */
    public static Optional<String> play(Project project, Script script, Consumer<Moment> moments) throws FileProblem {
        return new ScriptPlayer(project, script, moments).play();
    }

    /** Throws if the stage halts, since its chart alone could not show that. */
    static void playTo(Audience audience, Project project, Script script) throws FileProblem {
        ScriptPlayer player = new ScriptPlayer(project, script, moment -> {}, audience, Listener.NONE);
        Optional<String> failure = player.play();
        if (player.run.halt().isPresent() && player.run.chart().halt().isEmpty()) {
            throw new FileProblem("This script cannot be replayed", failure.orElseThrow());
        }
    }

    public Run run() {
        return run;
    }

    /** The number of the last line that was begun; 0 before the first. */
    public int lineReached() {
        return lineReached;
    }

    public Optional<String> play() throws FileProblem {
        return playWhile(() -> true);
    }

    /** {@code wanted} is asked before each line. */
    public Optional<String> playWhile(BooleanSupplier wanted) throws FileProblem {
        report("", null, "");
        Optional<String> failure = run.halt().map(reason -> "The run halted at its start. " + reason);
        for (Iterator<Script.Line> lines = script.lines().iterator();
                failure.isEmpty() && lines.hasNext() && wanted.getAsBoolean(); ) {
            Script.Line line = lines.next();
            lineReached = line.number();
            audience.reached(line);
            failure = follow(line).map(reason -> script.name() + ", line " + line.number() + ": " + reason);
        }
        return failure;
    }

    private Optional<String> follow(Script.Line line) throws FileProblem {
        Instruction instruction = line.instruction();
        if (instruction instanceof Instruction.Expectation expectation) {
            return expectations.failure(expectation, run.chart());
        }
        if (instruction instanceof Instruction.Send send) {
            // The script was read against its own compilation of the chart.
            Signal event = run.chart().machine().event(send.event().name());
            Result result = run.send(run.chart(), event, send.arguments());
            expectations.sent(result);
            report(line.text(), result, result == Result.REJECTED ? run.chart().refusal(event) : "");
        } else {
            Optional<String> obstacle = perform(line);
            if (obstacle.isPresent()) {
                return obstacle;
            }
            report(line.text(), null, "");
        }
        return run.halt().map(reason -> "The run halted. " + reason);
    }

    /** Tells why it could not be done. */
    private Optional<String> perform(Script.Line line) throws FileProblem {
        Instruction instruction = line.instruction();
        if (run.controls().isEmpty()
                && (instruction instanceof Instruction.Gesture || instruction instanceof Instruction.Press)) {
            throw new FileProblem(script.name(), line.number(), 1, NEEDS_A_STAGE);
        }
        if (instruction instanceof Instruction.Wait wait) {
            run.pass(wait.millis());
        } else if (instruction instanceof Instruction.Reload) {
            run.chart().restore(run.chart().snapshot());
        } else if (instruction instanceof Instruction.Press press) {
            Deeds.perform(new Instruction.Hold(press.key()), run);
            run.tick();
            Deeds.perform(new Instruction.Release(press.key()), run);
        } else if (instruction instanceof Instruction.Click) {
            Deeds.perform(instruction, run);
            run.tick();
        } else {
            return Deeds.perform(instruction, run);
        }
        return Optional.empty();
    }

    private void report(String step, @Nullable Result result, String error) {
        Instance chart = run.chart();
        Map<String, Value> variables = new LinkedHashMap<>();
        chart.variables().forEach(variable -> variables.put(variable.name(), chart.value(variable)));
        List<String> active = chart.activeLeaves().stream().map(Node::path).toList();
        moments.accept(new Moment(
                step, chart.time(), active, variables, List.copyOf(stepLog), List.copyOf(stepFaults), result, error));
        expectations.logged(stepLog);
        stepLog.clear();
        stepFaults.clear();
    }
}
