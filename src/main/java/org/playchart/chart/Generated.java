package org.playchart.chart;

import java.util.List;

/** The events, variables and transitions that are kept in a chart for its stage's sake, and that the designer is not shown. */
public final class Generated {
    /** What their ids begin with. */
    public static final String PREFIX = "stage:";

    private Generated() {}

    public static boolean is(String id) {
        return id.startsWith(PREFIX);
    }

    /** Whether the chart has any. There is never a variable or a transition without an event. */
    public static boolean isIn(Chart chart) {
        return chart.events().stream().anyMatch(event -> is(event.id()));
    }

    /** The transitions of the state that the designer drew. */
    public static List<Transition> drawnTransitions(State state) {
        return state.transitions().stream()
                .filter(transition -> !is(transition.id()))
                .toList();
    }

    /** The variables of the state that the designer declared. */
    public static List<Variable> declaredVariables(State state) {
        return state.variables().stream().filter(variable -> !is(variable.id())).toList();
    }

    public static Chart removedFrom(Chart chart) {
        return chart.withRoot(removedFrom(chart.root())).withEvents(declaredEvents(chart));
    }

    /** The events that the designer declared. They come first, so each has the index that it has in the chart. */
    public static List<Event> declaredEvents(Chart chart) {
        return chart.events().stream().filter(event -> !is(event.id())).toList();
    }

    private static State removedFrom(State state) {
        State bare = state.withTransitions(drawnTransitions(state))
                .withVariables(declaredVariables(state))
                .withChildren(
                        state.children().stream().map(Generated::removedFrom).toList());
        return bare.equals(state) ? state : bare;
    }
}
