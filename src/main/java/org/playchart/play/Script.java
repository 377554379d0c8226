package org.playchart.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledChart;
import org.playchart.language.LineBreaks;
import org.playchart.language.Value;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/**
 * A {@code .play} script, read against the charts that it drives.
 *
 * @param name what messages call it
 */
public record Script(String name, RunSetup setup, List<Line> lines) {
    public static final String EXTENSION = ".play";

    /** The start of the comment that names the project in which a run was recorded. */
    public static final String ORIGIN = "# Recorded in the project ";

    public record Line(int number, String text, Instruction instruction) {}

    /** That comment, for the project of this title. */
    public static String origin(String title) {
        return ORIGIN + title.replaceAll(LineBreaks.ONE, " ");
    }

    /** For a script that names no chart but this one. */
    public static Script parse(String text, String name, CompiledChart chart) throws FileProblem {
        return parse(text, new ScriptParser(name, 0, List.of(chart)));
    }

    /** The project must have no errors. */
    public static Script parse(String text, String name, Project project) throws FileProblem {
        return parse(text, new ScriptParser(name, 0, project.compile().charts()));
    }

    private static Script parse(String text, ScriptParser parser) throws FileProblem {
        for (String line : text.lines().toList()) {
            parser.read(line);
        }
        return parser.take();
    }

    /** The part of the project that a script plays: the chart that its first line names, or else all of it. */
    public static Project projectFor(String text, Project project) {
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
        return seed.matches("-?\\d{1,15}(\\.\\d+)?") ? Double.parseDouble(seed) : SeededRandom.seedOf(Value.of(seed));
    }

    public Script with(RunSetup changed) {
        return new Script(name, changed, lines);
    }

    /** Throws if it does what only the debugger can, since an exported chart could not follow. */
    public void requireExportable() throws FileProblem {
        if (Stream.concat(setup.presets().stream(), lines.stream().map(Line::instruction))
                .anyMatch(Instruction.Draw.class::isInstance)) {
            throw new FileProblem(name, "A game cannot set the random draws of an exported chart. Use a seed instead");
        }
        if (!(setup.startPoint() instanceof RunSetup.Beginning)
                || lines.stream().anyMatch(line -> line.instruction instanceof Instruction.Load)) {
            throw new FileProblem(
                    name,
                    "An exported chart can replay only a script that plays from the beginning, with no from or load");
        }
        for (Line line : lines) {
            if (line.instruction instanceof Instruction.Change) {
                throw new FileProblem(
                        name,
                        line.number,
                        1,
                        "A game cannot change the variables of an exported chart. Send an event instead");
            }
        }
    }
}
