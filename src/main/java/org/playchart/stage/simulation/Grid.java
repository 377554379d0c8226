package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the bodies that an actor touches without looking at the far ones. */
final class Grid {
    /** Bodies that a solid has just parted still touch. */
    private static final double TOUCHING = 1e-6;

    private final Crowd crowd;
    private final Map<KindPlan, Cells> kinds = new HashMap<>();

    private int touches;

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
        List<Actor> distinct = found.size() > 1
                ? found.stream().distinct().sorted(Actor.OLDEST_FIRST).collect(Collectors.toCollection(ArrayList::new))
                : found;
        touches += distinct.size();
        if (touches > World.MAX_TOUCHES) {
            throw new Overrun(
                    distinct.get(distinct.size() - 1).origin,
                    "So many actors lie on each other that they pass the limit of " + World.MAX_TOUCHES
                            + " touches at once");
        }
        return distinct;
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
