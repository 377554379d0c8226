package org.playchart.stage;

import java.util.List;
import java.util.stream.Stream;

/** What is shown, how the actor moves, who is placed and which rules hold, while a state is active. */
public record Scene(List<Part<Look>> show, List<Part<Move>> move, List<String> place, List<String> rules) {
    public static final Scene EMPTY = new Scene(List.of(), List.of(), List.of(), List.of());

    public Scene {
        show = List.copyOf(show);
        move = List.copyOf(move);
        place = List.copyOf(place);
        rules = List.copyOf(rules);
    }

    public Scene withShow(List<Part<Look>> show) {
        return new Scene(show, move, place, rules);
    }

    public Scene withMove(List<Part<Move>> move) {
        return new Scene(show, move, place, rules);
    }

    public Scene withPlace(List<String> place) {
        return new Scene(show, move, place, rules);
    }

    public Scene withRules(List<String> rules) {
        return new Scene(show, move, place, rules);
    }

    /** With the other's items after its own. */
    public Scene plus(Scene other) {
        return new Scene(
                joined(show, other.show),
                joined(move, other.move),
                joined(place, other.place),
                joined(rules, other.rules));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
