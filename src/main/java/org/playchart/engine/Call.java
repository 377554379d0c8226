package org.playchart.engine;

import java.util.List;
import org.playchart.language.Value;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** All that a game can do to a running chart. */
public sealed interface Call {
    record Send(Signal event, List<Value> arguments) implements Call {}

    record SetInput(Slot input, Value value) implements Call {}

    record Advance(long millis) implements Call {}
}
