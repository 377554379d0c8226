package org.playchart.chart;

import java.util.stream.Collectors;

/**
 * Where in a project something is. Ids are empty where they do not apply.
 *
 * @param kind the kind of actor, for a place in the stage
 * @param part where in that kind or its scene, in steps that each begin with a slash
 * @param description the place in a designer's words, such as {@code Playing → GameOver}
 */
public record Place(String chart, String state, String transition, String kind, String part, String description) {
    public static Place of(State state) {
        return new Place("", state.id(), "", "", "", state.name());
    }

    /** One part of a state, such as its entry actions. */
    public static Place of(State state, String part) {
        return new Place("", state.id(), "", "", "", state.name() + ", " + part);
    }

    public static Place of(Transition transition, Outline outline) {
        State source = outline.source(transition.id());
        String targets = transition.targets().stream()
                .map(id -> outline.hasState(id) ? outline.state(id).name() : "?")
                .collect(Collectors.joining(", "));
        return new Place(
                "",
                source.id(),
                transition.id(),
                "",
                "",
                targets.isEmpty() ? source.name() : source.name() + " → " + targets);
    }

    /** A kind of actor, or its scene for a state. */
    public static Place onStage(String kind, String state, String description) {
        return new Place("", state, "", kind, "", description);
    }

    /** One step further into a place on the stage. */
    public Place within(String step, String words) {
        return new Place(chart, state, transition, kind, part + "/" + step, description + ", " + words);
    }

    /** The same place, told apart from others by what is wrong there. */
    public Place at(String detail) {
        return new Place(chart, state, transition, kind, part + "/" + detail, description);
    }

    public static Place outside(String description) {
        return new Place("", "", "", "", "", description);
    }

    /** A state's id is unique only within its chart. */
    public Place in(Chart home) {
        return state.isEmpty() ? this : new Place(home.id(), state, transition, kind, part, description);
    }
}
