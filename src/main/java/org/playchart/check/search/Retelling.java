package org.playchart.check.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.playchart.language.Value;
import org.playchart.machine.Slot;
import org.playchart.play.Instruction;
import org.playchart.play.Opening;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.ScriptWriter;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** Plays a way through the situations on the chart itself, with its true clocks and values, and writes that as a script. */
final class Retelling {
    private final Mover mover;
    private final List<Instruction> presets = new ArrayList<>();
    private final List<Instruction> steps = new ArrayList<>();
    private final Map<Slot, Value> inputs = new HashMap<>();

    /** The ids of the transitions taken on the way. */
    final Set<String> taken = new HashSet<>();

    /** The mover is left in the situation that the way leads to. */
    Retelling(Mover mover, List<int[]> way) {
        this.mover = mover;
        mover.chart.machine().inputs().forEach(input -> mover.fate.probe.put(input, input.initial()));
        for (int i = 0; i < way.size(); i++) {
            mover.fate.choices.follow(way.get(i));
            if (i == 0) {
                mover.start();
            } else {
                mover.prepare();
                mover.move();
            }
            write(i == 0 ? presets : steps);
        }
    }

    /** What was last done to the chart, in words. */
    Optional<String> lastEvent() {
        return !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Instruction.Send send
                ? Optional.of(send.event().name())
                : Optional.empty();
    }

    /** It ends by expecting the states and variables that it comes to, unless it halts. */
    List<String> script(Project alone, boolean named) {
        Opening opening = Opening.PLAIN.withAlone(named).withPresets(presets);
        ScriptWriter writer = new ScriptWriter(List.of(mover.chart.machine()), opening);
        steps.forEach(writer::write);
        List<String> lines = new ArrayList<>(writer.lines());
        try {
            ScriptPlayer player = new ScriptPlayer(
                    alone,
                    Script.parse(String.join("\n", lines), "The search's script", mover.chart.machine()),
                    moment -> {});
            if (player.play().isEmpty()) {
                lines.addAll(ScriptWriter.expectations(player.run().chart()));
            }
        } catch (FileProblem unreadable) {
            throw new IllegalStateException(unreadable.getMessage(), unreadable);
        }
        return lines;
    }

    private void write(List<Instruction> into) {
        mover.taken.forEach(edge -> taken.add(edge.id()));
        for (Instruction.SetInput set : mover.fate.inputs) {
            if (!set.value()
                    .equals(Objects.requireNonNullElse(
                            inputs.put(set.input(), set.value()), set.input().initial()))) {
                into.add(set);
            }
        }
        if (mover.fate.telling > 0) {
            into.add(new Instruction.Draw(List.copyOf(mover.fate.draws.subList(0, mover.fate.telling))));
        }
        int last = into.size() - 1;
        if (mover.call instanceof Instruction.Wait more
                && last >= 0
                && into.get(last) instanceof Instruction.Wait some) {
            into.set(last, new Instruction.Wait(some.millis() + more.millis()));
        } else if (mover.call != null) {
            into.add(mover.call);
        }
    }
}
