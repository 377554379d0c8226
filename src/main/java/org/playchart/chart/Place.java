package org.playchart.chart;

import java.util.stream.Collectors;

/**
 * Where in a project something is.
 *
 * @param state the id of the state, or empty if the place is outside every chart
 * @param transition the id of the transition, or empty
 * @param description the place in a designer's words, such as {@code Playing → GameOver}
 */
public record Place(String state, String transition, String description) {
    public static Place of(State state) {
        return new Place(state.id(), "", state.name());
    }

    /** One part of a state, such as its entry actions. */
    public static Place of(State state, String part) {
        return new Place(state.id(), "", state.name() + ", " + part);
    }

    public static Place of(Transition transition, Outline outline) {
        State source = outline.source(transition.id());
        String targets = transition.targets().stream()
                .map(id -> outline.hasState(id) ? outline.state(id).name() : "?")
                .collect(Collectors.joining(", "));
        return new Place(
                source.id(), transition.id(), targets.isEmpty() ? source.name() : source.name() + " → " + targets);
    }

    public static Place outside(String description) {
        return new Place("", "", description);
    }
}
