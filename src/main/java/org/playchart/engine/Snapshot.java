package org.playchart.engine;

import java.util.List;
import java.util.Map;
import org.playchart.language.Value;

/**
 * All that an instance knows between two steps, as plain data keyed by ids. Times are in milliseconds.
 *
 * @param active the active states that have no children
 * @param clocks each state's clock, unless it is 0
 * @param deadlines each running timer's deadline on its source's clock
 * @param history what each history remembers
 * @param values the inputs, and the variables of the active states
 * @param halt why the run halted, or empty
 */
public record Snapshot(
        long time,
        long dice,
        int stream,
        List<String> active,
        Map<String, Long> clocks,
        Map<String, Long> deadlines,
        Map<String, List<String>> history,
        Map<String, Value> values,
        List<Pending> pending,
        String halt) {
    /** An event sent with a delay. */
    public record Pending(long due, String event, List<Value> arguments) {}
}
