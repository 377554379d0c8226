package org.playchart.stage;

import java.util.List;

/** What is shown, how the actor moves, who is placed and which rules hold, while a state is active. */
public record Scene(List<Part<Look>> show, List<Part<Move>> move, List<String> place, List<String> rules) {
    public static final Scene EMPTY = new Scene(List.of(), List.of(), List.of(), List.of());

    public Scene {
        show = List.copyOf(show);
        move = List.copyOf(move);
        place = List.copyOf(place);
        rules = List.copyOf(rules);
    }
}
