package org.playchart.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.playchart.language.Dice;
import org.playchart.language.Value;
import org.playchart.machine.Machine;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/**
 * A {@code .play} script, read against the chart that it drives.
 *
 * @param name what messages call it
 * @param alone whether it names its chart, and so leaves the stage out
 * @param presets the inputs that are set before the chart starts
 */
public record Script(
        String name, boolean alone, OptionalDouble seed, List<Instruction.SetInput> presets, List<Line> lines) {
    public record Line(int number, String text, Instruction instruction) {}

    public static Script parse(String text, String name, Machine machine) throws FileProblem {
        return new ScriptParser(machine).parse(text, name);
    }

    /** What a script's text is about: the chart that its first line names, alone, or else the whole project. */
    public static Project subject(String text, Project project) {
        Optional<String> named = ScriptParser.chartOf(text);
        return project.charts().stream()
                .filter(chart -> named.equals(Optional.of(chart.name())))
                .findFirst()
                .map(project::only)
                .orElse(project);
    }

    /** A seed as it is typed: a number, or else any text. */
    public static double seedOf(String typed) {
        String seed = typed.strip();
        return seed.matches("-?\\d{1,15}(\\.\\d+)?") ? Double.parseDouble(seed) : Dice.seedOf(Value.of(seed));
    }

    public Script withSeed(double seed) {
        return new Script(name, alone, OptionalDouble.of(seed), presets, lines);
    }
}
