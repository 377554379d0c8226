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

    private final List<Actor> near = new ArrayList<>();

    private int touches;

    Grid(Crowd crowd) {
        this.crowd = crowd;
    }

    /** Those of the given kinds that act in this tick, oldest first. */
    List<Actor> touching(Actor actor, List<KindPlan> group) {
        near.clear();
        for (int i = 0; i < group.size(); i++) {
            cellsOf(group.get(i)).collectNear(actor, near);
        }
        List<Actor> found = List.of();
        for (int i = 0; i < near.size(); i++) {
            Actor other = near.get(i);
            if (!other.equals(actor) && actor.gapTo(other) <= TOUCHING && other.acts()) {
                found = found.isEmpty() ? new ArrayList<>() : found;
                found.add(other);
            }
        }
        List<Actor> distinct = found.size() > 1 ? oldestFirst(found) : found;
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
        return kinds.computeIfAbsent(kind, each -> new Cells(crowd.all(each)));
    }

    private static List<Actor> oldestFirst(List<Actor> actors) {
        Set<Actor> sorted = new TreeSet<>(Actor.OLDEST_FIRST);
        sorted.addAll(actors);
        return List.copyOf(sorted);
    }
}
