package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.playchart.geometry.Point;
import org.playchart.stage.StageLimitException;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.LivingActors;
import org.playchart.stage.world.World;

/** Finds the bodies that an actor touches without looking at the far ones. */
final class NearbyBodies {
    private final LivingActors actors;
    private final Map<CompiledKind, SpatialHash> kinds = new HashMap<>();

    private final List<Actor> near = new ArrayList<>();

    private int touches;

    NearbyBodies(LivingActors actors) {
        this.actors = actors;
    }

    /** The active actors of the given kinds that it touches, oldest first. */
    List<Actor> touching(Actor actor, List<CompiledKind> group) {
        near.clear();
        collectNear(actor, actor.at(), Point.ORIGIN, group);
        List<Actor> found = List.of();
        for (int i = 0; i < near.size(); i++) {
            Actor other = near.get(i);
            if (!other.equals(actor) && actor.gapTo(other) <= BodyShape.TOUCHING && other.isActive()) {
                found = found.isEmpty() ? new ArrayList<>() : found;
                found.add(other);
            }
        }
        List<Actor> distinct = found.size() > 1 ? oldestFirst(found) : found;
        if (!distinct.isEmpty()) {
            count(distinct.size(), distinct.get(distinct.size() - 1));
        }
        return distinct;
    }

    /** Those that may have come near such a path of the actor in this tick, oldest first. */
    List<Actor> along(Actor actor, Point from, Point step, List<CompiledKind> group) {
        near.clear();
        collectNear(actor, from, step, group);
        return othersNear(actor);
    }

    /** The same for the path that it has taken, on both sides of an edge that has wrapped it. */
    List<Actor> alongPath(Actor actor, List<CompiledKind> group) {
        near.clear();
        collectNear(actor, actor.pathStart(), actor.travel(), group);
        if (actor.hasWrapped()) {
            collectNear(actor, actor.previousPosition(), actor.travel(), group);
        }
        return othersNear(actor);
    }

    boolean hasFast(List<CompiledKind> group) {
        return group.stream().anyMatch(kind -> cellsOf(kind).anyFast);
    }

    boolean hasMoving(List<CompiledKind> group) {
        return group.stream().anyMatch(kind -> cellsOf(kind).anyMoved);
    }

    /** Counts touches toward the limit. The error names the line that created the newest actor. */
    void count(int more, Actor newest) {
        touches += more;
        if (touches > World.MAX_TOUCHES) {
            throw new StageLimitException(
                    newest.origin,
                    "So many actors overlap that they pass the limit of " + World.MAX_TOUCHES + " touches at once");
        }
    }

    /** Notes where an actor is now. Its old cells may keep it, as every candidate is measured afresh. */
    void update(Actor actor) {
        SpatialHash cells = kinds.get(actor.kind);
        if (cells != null) {
            cells.add(actor);
        }
    }

    private void collectNear(Actor actor, Point from, Point step, List<CompiledKind> group) {
        for (int i = 0; i < group.size(); i++) {
            cellsOf(group.get(i)).collectNear(actor.shape, from, step, near);
        }
    }

    private List<Actor> othersNear(Actor actor) {
        near.removeIf(other -> other.equals(actor) || !other.isActive());
        return near.size() > 1 ? oldestFirst(near) : List.copyOf(near);
    }

    private SpatialHash cellsOf(CompiledKind kind) {
        return kinds.computeIfAbsent(kind, each -> new SpatialHash(actors.of(each)));
    }

    private static List<Actor> oldestFirst(List<Actor> actors) {
        Set<Actor> sorted = new TreeSet<>(Actor.OLDEST_FIRST);
        sorted.addAll(actors);
        return List.copyOf(sorted);
    }
}
