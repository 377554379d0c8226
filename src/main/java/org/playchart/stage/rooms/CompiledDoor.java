package org.playchart.stage.rooms;

import java.util.List;
import java.util.Optional;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.engine.ChartInstance;
import org.playchart.geometry.Point;

/** A placement whose actors fire a transition of the main chart when a traveller steps on one. Compared by identity. */
public final class CompiledDoor {
    /** The state whose scene places it. */
    public final CompiledState scene;

    /** The names of the kinds that it takes. */
    public final List<String> travellers;

    public final CompiledEvent event;

    /** Where the traveller arrives. */
    public final Optional<Point> spot;

    /** Those that it can fire. */
    public final List<CompiledTransition> transitions;

    public CompiledDoor(CompiledState scene, List<String> travellers, CompiledEvent event, Optional<Point> spot) {
        this.scene = scene;
        this.travellers = travellers;
        this.event = event;
        this.spot = spot;
        transitions = event.transitions().stream()
                .filter(transition -> transition.source().contains(scene) || scene.contains(transition.source()))
                .toList();
    }

    /** Whether the conditions of its transitions keep it shut. A pause does not. */
    public boolean isLocked(ChartInstance chart) {
        return !transitions.isEmpty()
                && transitions.stream().noneMatch(transition -> {
                    CompiledTransition.Guard guard = transition.guard();
                    return chart.isActive(transition.source())
                            && (guard == null || guard.condition().holds(chart.viewWith(event, event.defaults())));
                });
    }
}
