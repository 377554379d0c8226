package org.playchart.engine;

import java.util.List;
import org.playchart.language.Value;
import org.playchart.machine.Signal;

/** An event that was sent with a delay, and the time at which it arrives. */
public record Letter(Signal signal, List<Value> arguments, long due) {}
