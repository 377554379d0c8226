package org.playchart.api;

import java.util.List;
import java.util.stream.IntStream;
import org.playchart.engine.Listener;
import org.playchart.language.Value;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;

/** Tells the game's listener what the engine does, in the game's terms. */
record Relay(ChartListener game) implements Listener {
    @Override
    public void entered(Node state) {
        if (!state.isRoot()) {
            game.entered(state.name());
        }
    }

    @Override
    public void exited(Node state) {
        if (!state.isRoot()) {
            game.exited(state.name());
        }
    }

    @Override
    public void called(Procedure command, List<Value> arguments) {
        game.command(
                command.name(),
                IntStream.range(0, arguments.size())
                        .mapToObj(i -> JavaValues.toJava(
                                arguments.get(i), command.formals().get(i).type()))
                        .toList());
    }

    @Override
    public void logged(String text) {
        game.logged(text);
    }

    @Override
    public void faulted(String message) {
        game.faulted(message);
    }

    @Override
    public void halted(String reason) {
        game.halted(reason);
    }
}
