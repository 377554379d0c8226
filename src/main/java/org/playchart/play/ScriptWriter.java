package org.playchart.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.geometry.Point;
import org.playchart.language.Names;
import org.playchart.language.Value;
import org.playchart.play.save.SaveFormat;

/** Writes a script's lines, with the names that the project has today. */
public final class ScriptWriter {
    private final List<CompiledChart> charts;
    private final List<String> lines = new ArrayList<>();

    /** The main chart comes first. */
    public ScriptWriter(List<CompiledChart> charts, RunSetup setup) {
        this.charts = charts;
        CompiledChart main = charts.get(0);
        if (setup.alone()) {
            lines.add("chart " + Names.spelled(main.definition().name()));
        }
        if (setup.startPoint() instanceof RunSetup.Saved saved) {
            lines.add("load " + SaveFormat.text(saved.game()));
            return;
        }
        setup.seed().ifPresent(seed -> lines.add("seed " + Value.of(seed).spelled()));
        if (setup.startPoint() instanceof RunSetup.InState start) {
            chart(start.chart())
                    .ifPresent(chart -> chart.stateWithId(start.state())
                            .ifPresent(state -> lines.add("from " + spelled(state, chart)
                                    + (chart.equals(main)
                                            ? ""
                                            : " in "
                                                    + Names.spelled(
                                                            chart.definition().name())))));
        }
        if (!setup.presets().isEmpty()) {
            setup.presets().forEach(this::write);
            lines.add("start");
        }
    }

    /** The lines that expect a chart to be as this one is. */
    public static List<String> expectations(ChartInstance chart) {
        return Stream.concat(
                        Stream.of(chart.activeLeaves().stream()
                                .map(state -> spelled(state, chart.compiled()))
                                .collect(Collectors.joining(", ", "expect active ", ""))),
                        chart.variables().stream()
                                .map(variable -> "expect " + reading(variable, chart.compiled()) + " == "
                                        + chart.value(variable).spelled()))
                .toList();
    }

    /** The expression that reads a variable, or one count of a bag. */
    private static String reading(ValueSlot variable, CompiledChart chart) {
        return chart.variableOf(variable) instanceof CompiledBag bag
                ? "amount(" + bag.name() + ", "
                        + bag.items().values().get(bag.counts().indexOf(variable)) + ")"
                : variable.name();
    }

    /** Its name or, where that is not unique, its path. */
    private static String spelled(CompiledState state, CompiledChart chart) {
        boolean unique = chart.states().stream()
                        .filter(other -> other.name().equals(state.name()))
                        .count()
                == 1;
        return Names.spelled(unique ? state.name() : state.path());
    }

    /** An instruction is left out if its chart, event or variable has been deleted. */
    public void write(Instruction instruction) {
        line(instruction).ifPresent(lines::add);
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    private Optional<String> line(Instruction instruction) {
        if (instruction instanceof Instruction.ForActor told) {
            return chart(told.chart())
                    .flatMap(chart -> line(told.instruction(), chart)
                            .map(line -> "actor "
                                    + Names.spelled(chart.definition().name()) + " " + told.actor() + " " + line));
        } else if (instruction instanceof Instruction.Wait wait) {
            return Optional.of("wait " + wait.millis() + "ms");
        } else if (instruction instanceof Instruction.Load load) {
            return Optional.of("load " + SaveFormat.text(load.game()));
        } else if (instruction instanceof Instruction.Draw draw) {
            return Optional.of(
                    draw.outcomes().stream().map(Value::spelled).collect(Collectors.joining(", ", "draw ", "")));
        } else if (instruction instanceof Instruction.Hold hold) {
            return Optional.of("hold " + hold.key());
        } else if (instruction instanceof Instruction.Release release) {
            return Optional.of("release " + release.key());
        } else if (instruction instanceof Instruction.Click click) {
            return Optional.of("click " + spelled(click.point()));
        } else if (instruction instanceof Instruction.PointAt pointing) {
            return Optional.of("point " + spelled(pointing.point()));
        }
        return line(instruction, charts.get(0));
    }

    private static Optional<String> line(Instruction instruction, CompiledChart chart) {
        return InstructionRunner.resolve(instruction, chart).map(current -> {
            if (current instanceof Instruction.Send send) {
                return "send " + Names.spelled(send.event().name())
                        + IntStream.range(0, send.arguments().size())
                                .mapToObj(
                                        i -> " " + send.event().formals().get(i).name() + "="
                                                + send.arguments().get(i).spelled())
                                .collect(Collectors.joining(","));
            }
            if (current instanceof Instruction.SetInput set) {
                return "set " + set.input().name() + " = " + set.value().spelled();
            }
            Instruction.Change change = (Instruction.Change) current;
            return "change " + change.variable().name() + " = " + change.value().spelled();
        });
    }

    private Optional<CompiledChart> chart(String chart) {
        return charts.stream()
                .filter(compiled -> compiled.definition().id().equals(chart))
                .findFirst();
    }

    private static String spelled(Point point) {
        return Value.of(point.x()).spelled() + " " + Value.of(point.y()).spelled();
    }

    /** The lines since the last call. */
    public List<String> take() {
        List<String> taken = lines();
        lines.clear();
        return taken;
    }
}
