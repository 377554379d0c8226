package org.playchart.play.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.playchart.compiler.CompiledEvent;
import org.playchart.editor.model.Lists;
import org.playchart.geometry.Point;
import org.playchart.play.Instruction;
import org.playchart.play.InstructionRunner;
import org.playchart.play.Run;

/** Presses keys, clicks, and now and then sends an event. */
final class RandomPlayer {
    private static final List<String> KEYS =
            List.of("Enter", "Space", "Up", "Down", "Left", "Right", "P", "Escape", "R", "1", "2", "W", "S");

    private RandomPlayer() {}

    /** For one tick. */
    static List<Instruction> inputs(Run run, Random random) {
        List<Instruction> inputs = new ArrayList<>();
        List<CompiledEvent> events = run.chart().compiled().events();
        if (!events.isEmpty() && random.nextInt(run.controls().isPresent() ? 150 : 8) == 0) {
            CompiledEvent event = events.get(random.nextInt(events.size()));
            inputs.add(new Instruction.Send(event, event.defaults()));
        }
        if (run.controls().isPresent()) {
            for (String key : KEYS) {
                if (random.nextInt(key.equals("P") || key.equals("Escape") ? 200 : 25) == 0) {
                    inputs.add(random.nextBoolean() ? new Instruction.Hold(key) : new Instruction.Release(key));
                }
            }
            if (random.nextInt(40) == 0) {
                Point point = new Point(random.nextInt(6000) / 10.0, random.nextInt(400));
                inputs.add(random.nextBoolean() ? new Instruction.Click(point) : new Instruction.PointAt(point));
            }
        }
        return inputs;
    }

    static void tick(Run run, List<Instruction> inputs) {
        inputs.forEach(input -> InstructionRunner.perform(input, run));
        run.tick();
    }

    /** The player's actions must come after the other inputs. */
    static void tick(Timeline timeline, List<Instruction> inputs) {
        timeline.record(Lists.without(inputs, Instruction.PlayerAction.class::isInstance));
        if (timeline.run().halt().isEmpty()) {
            timeline.tick(inputs.stream()
                    .filter(Instruction.PlayerAction.class::isInstance)
                    .map(Instruction.PlayerAction.class::cast)
                    .toList());
        }
    }
}
