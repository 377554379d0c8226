package org.playchart.engine;

import java.util.List;
import org.playchart.language.Value;
import org.playchart.machine.Signal;

/** An event on its way. {@code due} is when a delayed one arrives. */
public record Letter(Signal signal, List<Value> arguments, long due) {}
