package org.playchart.stage.simulation;

import java.util.List;
import org.playchart.stage.Look;
import org.playchart.stage.Move;

/** A compiled scene. */
record ScenePlan(List<Settings<Look>> looks, List<Settings<Move>> moves, List<Placement> places, List<Rule> rules) {
    static final ScenePlan EMPTY = new ScenePlan(List.of(), List.of(), List.of(), List.of());
}
