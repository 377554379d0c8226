package org.playchart.engine;

import java.util.List;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;
import org.playchart.machine.Slot;

/** Hears what an instance does, as it does it. */
public interface Listener {
    Listener NONE = new Listener() {};

    /** A call from outside, before it is handled: an input is set, an event is sent, or time is to pass. */
    default void told(Call call) {}

    /** Before each step, and for an event or a deadline that leads to none. */
    default void decided(Decision decision) {}

    /** The step is over. */
    default void stepped() {}

    /** Before an action stores a value in the variable. */
    default void changing(Slot variable) {}

    /** After the state's exit actions. */
    default void exited(Node state) {}

    /** Before the transition's actions. */
    default void took(Edge edge) {}

    /** After the state's variables are reset, and before its entry actions. */
    default void entered(Node state) {}

    default void called(Procedure command, List<Value> arguments) {}

    default void logged(String text) {}

    /** A slip, such as a division by zero, after which the run goes on. */
    default void faulted(String message) {}

    /** The run has stopped for good. */
    default void halted(String reason) {}
}
