package org.playchart.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.playchart.chart.Kind;
import org.playchart.language.Names;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;

/** Says, from the chart alone, why an event is not taken. */
public final class Refusal {
    private static final int MOST_NAMED = 8;

    private Refusal() {}

    /** The states in which the event is listened for, such as {@code Playing or Paused}; empty if there is none. */
    public static String expected(Signal event) {
        SortedSet<Node> leaves = new TreeSet<>(Comparator.comparingInt(Node::index));
        event.edges().stream().map(Edge::source).distinct().forEach(source -> addLeaves(source, leaves));
        List<String> names = leaves.stream().map(Node::name).distinct().toList();
        return names.size() <= MOST_NAMED
                ? Names.listed(names, "or")
                : String.join(", ", names.subList(0, MOST_NAMED - 1)) + " or " + (names.size() - MOST_NAMED + 1)
                        + " other states";
    }

    static String of(Signal event, Store store) {
        return "Cannot " + event.name() + ": " + reason(event, store);
    }

    private static String reason(Signal event, Store store) {
        if (store.isOver()) {
            return store.halt.isEmpty() ? "the chart has finished" : "the chart has halted";
        }
        for (Edge edge : event.edges()) {
            Edge.Guard guard = edge.guard();
            if (store.isActive(edge.source())) {
                return guard == null || store.states.isDisabled(edge.source())
                        ? edge.source().name() + " is frozen"
                        : guard.text() + " is false";
            }
        }
        if (event.edges().isEmpty()) {
            return "no arrow takes it";
        }
        return "expected " + expected(event) + ", got "
                + Names.listed(store.states.leaves().stream().map(Node::name).toList(), "and");
    }

    private static void addLeaves(Node state, Set<Node> leaves) {
        if (state.isLeaf() && state.kind() != Kind.CHOICE) {
            leaves.add(state);
        }
        state.children().forEach(child -> addLeaves(child, leaves));
    }
}
