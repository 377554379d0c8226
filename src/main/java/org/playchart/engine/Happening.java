package org.playchart.engine;

import java.util.List;
import java.util.function.Consumer;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;

/** One thing that an instance did, as data. */
public sealed interface Happening {
    record Exited(Node state) implements Happening {}

    record Took(Edge edge) implements Happening {}

    record Entered(Node state) implements Happening {}

    record Called(Procedure command, List<Value> arguments) implements Happening {}

    record Logged(String text) implements Happening {}

    record Faulted(String message) implements Happening {}

    record Halted(String reason) implements Happening {}

    /** A listener that hands on all it hears as records. */
    static Listener listener(Consumer<Happening> sink) {
        return new Listener() {
            @Override
            public void exited(Node state) {
                sink.accept(new Exited(state));
            }

            @Override
            public void took(Edge edge) {
                sink.accept(new Took(edge));
            }

            @Override
            public void entered(Node state) {
                sink.accept(new Entered(state));
            }

            @Override
            public void called(Procedure command, List<Value> arguments) {
                sink.accept(new Called(command, arguments));
            }

            @Override
            public void logged(String text) {
                sink.accept(new Logged(text));
            }

            @Override
            public void faulted(String message) {
                sink.accept(new Faulted(message));
            }

            @Override
            public void halted(String reason) {
                sink.accept(new Halted(reason));
            }
        };
    }
}
