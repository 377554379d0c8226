package org.playchart.stage.simulation;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.stage.Look;
import org.playchart.stage.Move;

/** A compiled scene. */
record ScenePlan(
        List<Settings<Look>> looks,
        List<Settings<Move>> moves,
        List<Placement> places,
        List<Rule> rules,
        List<KindPlan> touchable) {
    ScenePlan(List<Settings<Look>> looks, List<Settings<Move>> moves, List<Placement> places, List<Rule> rules) {
        this(
                looks,
                moves,
                places,
                rules,
                rules.stream()
                        .flatMap(rule ->
                                rule.occasion instanceof Rule.Touch touch ? touch.kinds().stream() : Stream.empty())
                        .distinct()
                        .toList());
    }

    static final ScenePlan EMPTY = new ScenePlan(List.of(), List.of(), List.of(), List.of());

    boolean isWatchful() {
        return rules.stream()
                .anyMatch(rule -> rule.occasion instanceof Rule.When || rule.occasion instanceof Rule.Every);
    }
}
