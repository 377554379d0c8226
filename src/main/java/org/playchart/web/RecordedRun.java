package org.playchart.web;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.playchart.compiler.CompiledCommand;
import org.playchart.engine.EngineListener;
import org.playchart.language.Value;
import org.playchart.play.Instruction;
import org.playchart.play.InstructionRunner;
import org.playchart.play.PlayerInput;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.Runs;
import org.playchart.play.ScriptWriter;
import org.playchart.play.screen.RunMessage;
import org.playchart.project.CompiledProject;
import org.playchart.stage.Ticks;

/** A run that writes its own script. Unlike a timeline it cannot seek, and so holds no saves and no log. */
final class RecordedRun {
    private static final int MAX_MESSAGES = 4;

    final Run run;
    private final ScriptWriter writer;
    private final Deque<RunMessage> messages = new ArrayDeque<>();

    /** The end of the last tick that was begun. A tick that halts the run leaves the chart's own time short of it. */
    private long now;

    /** The time that the script has come to. */
    private long written;

    /** A saved game in the setup must fit the project. */
    RecordedRun(CompiledProject project, RunSetup setup) {
        EngineListener listener = new EngineListener() {
            @Override
            public void called(CompiledCommand command, List<Value> arguments) {
                tell(RunMessage.Level.PLAIN, command.name() + Value.listed(arguments));
            }

            @Override
            public void logged(String text) {
                tell(RunMessage.Level.PLAIN, text);
            }

            @Override
            public void faulted(String message) {
                tell(RunMessage.Level.FAULT, message);
            }
        };
        run = Runs.start(project, setup, () -> listener);
        // A save of an earlier version is written as it has been fitted to this one.
        boolean resumed =
                setup.startPoint() instanceof RunSetup.Saved && run.halt().isEmpty();
        writer = new ScriptWriter(project.charts(), resumed ? setup.from(new RunSetup.Saved(run.save(), "")) : setup);
        now = run.chart().time();
        written = now;
    }

    void tick(PlayerInput input) {
        for (Instruction.PlayerAction action : run.controls().map(input::take).orElse(List.of())) {
            perform(action);
        }
        now = Ticks.after(now);
        run.tick();
    }

    void perform(Instruction instruction) {
        writeWait();
        writer.write(instruction);
        if (instruction instanceof Instruction.Click) {
            written = Ticks.after(written);
        }
        InstructionRunner.perform(instruction, run);
    }

    /** The lines since the last call, which bring the script up to this moment. */
    List<String> takeLines() {
        writeWait();
        return writer.take();
    }

    /** The main chart's latest commands, logs and faults, oldest first. */
    List<RunMessage> messages() {
        return List.copyOf(messages);
    }

    private void writeWait() {
        if (written < now) {
            writer.write(new Instruction.Wait(now - written));
            written = now;
        }
    }

    private void tell(RunMessage.Level level, String text) {
        messages.add(new RunMessage(level, text));
        if (messages.size() > MAX_MESSAGES) {
            messages.remove();
        }
    }
}
