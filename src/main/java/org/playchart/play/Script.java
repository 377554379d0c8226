package org.playchart.play;

import java.util.List;
import java.util.OptionalDouble;
import org.playchart.language.Dice;
import org.playchart.language.Value;
import org.playchart.machine.Machine;
import org.playchart.project.FileProblem;

/** A {@code .play} script, read against the chart that it drives. {@code name} is what messages call it. */
public record Script(String name, OptionalDouble seed, List<Line> lines) {
    public record Line(int number, String text, Instruction instruction) {}

    public static Script parse(String text, String name, Machine machine) throws FileProblem {
        return new ScriptParser(machine).parse(text, name);
    }

    /** A seed as it is typed: a number, or else any text. */
    public static double seedOf(String typed) {
        String seed = typed.strip();
        return seed.matches("-?\\d{1,15}(\\.\\d+)?") ? Double.parseDouble(seed) : Dice.seedOf(Value.of(seed));
    }

    public Script withSeed(double seed) {
        return new Script(name, OptionalDouble.of(seed), lines);
    }
}
