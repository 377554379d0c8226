package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the bodies that an actor touches without looking at the far ones. */
final class Grid {
    /** Bodies that a solid has just parted still touch. */
    private static final double TOUCHING = 1e-6;

    private final Crowd crowd;
    private final Map<KindPlan, Cells> kinds = new HashMap<>();

    Grid(Crowd crowd) {
        this.crowd = crowd;
    }

    /** Those of the given kinds that act in this tick, oldest first. */
    List<Actor> touching(Actor actor, List<KindPlan> group) {
        List<Actor> found = new ArrayList<>();
        for (KindPlan kind : group) {
            kinds.computeIfAbsent(kind, this::cellsOf).near(actor, other -> {
                if (!other.equals(actor) && actor.gapTo(other) <= TOUCHING && other.acts()) {
                    found.add(other);
                }
            });
        }
        if (found.size() > 1) {
            Set<Actor> distinct = new TreeSet<>(Actor.OLDEST_FIRST);
            distinct.addAll(found);
            return new ArrayList<>(distinct);
        }
        return found;
    }

    /** Notes where an actor is now. Its old cells may keep it, as every candidate is measured afresh. */
    void note(Actor actor) {
        Cells cells = kinds.get(actor.kind);
        if (cells != null) {
            cells.add(actor);
        }
    }

    private Cells cellsOf(KindPlan kind) {
        return new Cells(crowd.all(kind));
    }
}
