package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.playchart.geometry.Point;
import org.playchart.stage.MoveType;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledPart;

/** Keeps one actor out of its solids in one tick. */
final class SolidCollider {
    /** How many surfaces a fast body slides along in one tick before it stops. */
    private static final int MAX_SLIDES = 4;

    private final Actor actor;
    private final List<CompiledPart<MoveType>> moves;
    private final TickCollisions collisions;
    private final NearbyBodies nearby;
    private List<SweptCollision.Hit> hits = List.of();

    SolidCollider(Actor actor, List<CompiledPart<MoveType>> moves, TickCollisions collisions) {
        this.actor = actor;
        this.moves = moves;
        this.collisions = collisions;
        nearby = collisions.nearby;
    }

    /** What has stopped it in this tick. */
    List<SweptCollision.Hit> hits() {
        return hits;
    }

    /** Pushes it out of what it overlaps. If it has then gone through a solid, its path is traced instead. */
    void keepOut() {
        Point step = actor.travel();
        Point velocity = actor.velocity();
        Set<Side> byTiles = actor.blocked.isEmpty() ? Set.of() : EnumSet.copyOf(actor.blocked);
        boolean fast = actor.isFast();
        for (int i = 0; i < moves.size(); i++) {
            pushOut(moves.get(i));
            fast |= collisions.anyFast && nearby.hasFast(moves.get(i).group());
        }
        if (fast && solidsAlong(actor.pathStart(), actor.travel()).stream().anyMatch(this::wentThrough)) {
            actor.moveTo(actor.pathStart());
            actor.setVelocity(velocity);
            actor.blocked = byTiles;
            hits = List.of();
            trace(step);
            moves.forEach(this::pushOut);
        }
    }

    boolean hasMovingSolids() {
        return moves.stream().anyMatch(move -> nearby.hasMoving(move.group()));
    }

    /** The solids that the actor may meet on such a path, wherever they have been in this tick. */
    List<Actor> solidsAlong(Point from, Point step) {
        return moves.stream()
                .flatMap(move -> nearby.along(actor, from, step, move.group()).stream())
                .toList();
    }

    /** Cancels or reflects its speed into a solid that it has reached. */
    void stop(SweptCollision.Hit hit) {
        repel(hit, 0, moveFor(hit.solid()));
    }

    /** The first solid, other than its platform, that it meets if it takes a further step. */
    Optional<SweptCollision.Hit> firstHit(Point step, Actor platform) {
        List<Actor> others = solidsAlong(actor.at(), step).stream()
                .filter(solid -> !solid.equals(platform))
                .toList();
        return SweptCollision.firstHit(actor, step, others, 0);
    }

    /** Whether it goes along with this solid when that moves sideways under it. */
    boolean isCarriedBy(Actor solid) {
        return moveFor(solid).holds("carry", actor.context);
    }

    private CompiledPart<MoveType> moveFor(Actor solid) {
        return moves.stream()
                .filter(each -> each.group().contains(solid.kind))
                .findFirst()
                .orElseThrow();
    }

    private boolean wentThrough(Actor solid) {
        return SweptCollision.passThroughTime(actor, solid) <= 1 && !collisions.platforms.overruns(solid, actor);
    }

    /** Goes as far as the first solid on the way, and slides along that for the rest of the tick. */
    private void trace(Point wholeStep) {
        Point step = wholeStep;
        double remaining = 1;
        for (int slide = 0; slide <= MAX_SLIDES; slide++) {
            Optional<SweptCollision.Hit> first =
                    SweptCollision.firstHit(actor, step, solidsAlong(actor.at(), step), remaining);
            if (first.isEmpty()) {
                actor.moveTo(actor.at().plus(step));
                return;
            }
            SweptCollision.Hit hit = first.get();
            actor.moveTo(actor.at().plus(step.times(hit.time())));
            remaining *= 1 - hit.time();
            step = step.times(1 - hit.time());
            double inward = Vectors.dot(step.minus(hit.solid().travel().times(remaining)), hit.normal());
            step = step.minus(hit.normal().times(inward));
            stop(hit);
            collisions.add(new TickCollisions.Crossing(1 - remaining, actor, hit.solid()));
        }
    }

    private void pushOut(CompiledPart<MoveType> move) {
        List<Actor> others = nearby.touching(actor, move.group());
        // The widest overlap goes first, or the seam between two floor tiles would be a wall.
        if (others.size() > 1) {
            others = others.stream()
                    .sorted(Comparator.comparingDouble(this::overlap).reversed())
                    .toList();
        }
        for (int i = 0; i < others.size(); i++) {
            Actor other = others.get(i);
            double depth = -actor.gapTo(other);
            if (depth > 0 && !collisions.platforms.overruns(other, actor)) {
                Point normal = actor.shape.plus(other.shape).wayOut(actor.at().minus(other.at()));
                repel(new SweptCollision.Hit(other, 1, normal), depth, move);
            }
        }
    }

    private void repel(SweptCollision.Hit hit, double depth, CompiledPart<MoveType> move) {
        actor.repel(hit.normal(), depth, move.number("bounce", actor.context));
        hits = hits.isEmpty() ? new ArrayList<>() : hits;
        hits.add(hit);
    }

    private double overlap(Actor other) {
        Point reach = actor.shape.plus(other.shape).reach();
        return (reach.x() - Math.abs(actor.at().x() - other.at().x()))
                * (reach.y() - Math.abs(actor.at().y() - other.at().y()));
    }
}
