package org.playchart.stage.simulation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.geometry.Point;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.world.Actor;

/**
 * Keeps an actor on the moving solid that its gravity holds it against, whichever way and however fast that goes, until
 * the actor jumps or walks off. Any {@code push} is gravity. Who stands on what is found anew in each tick, so a saved
 * game need not hold it.
 */
final class MovingPlatforms {
    /** A solid, and the side of the rider that stands on it. */
    private record Support(Actor solid, Side side) {}

    /** The motions of the actors that have gravity and solids, oldest first. */
    private final Map<Actor, ActorMotion> riders = new LinkedHashMap<>();

    /** For the riders that have been handled, whether each is on a platform. */
    private final Map<Actor, Boolean> riding = new LinkedHashMap<>();

    void add(ActorMotion rider) {
        riders.put(rider.actor, rider);
    }

    /** Whether the solid is the actor's platform, and overlaps it so far that the shortest way out is on the wrong side. */
    boolean overruns(Actor solid, Actor actor) {
        ActorMotion rider = solid.hasMoved() ? riders.get(actor) : null;
        return rider != null
                && supportAtStart(rider, solid)
                        .filter(support -> !isFalling(support)
                                && isHeld(rider, support)
                                && distance(actor, support) < 0
                                && support.side
                                        != sideToward(actor, solid, actor.at().minus(solid.at())))
                        .isPresent();
    }

    /** Comes last, as a platform may itself have been stopped or reversed. */
    void carryRiders() {
        riders.values().forEach(this::carryRiders);
    }

    private boolean carryRiders(ActorMotion rider) {
        if (!rider.collider.hasMovingSolids()) {
            return false;
        }
        if (riding.putIfAbsent(rider.actor, false) == null) {
            boolean shifted = false;
            for (Support support : supports(rider)) {
                ActorMotion below = riders.get(support.solid);
                boolean carried = below != null && carryRiders(below);
                boolean shifts = !shifted && carrySideways(rider, support);
                shifted |= shifts;
                if ((carried || !isFalling(support)) && (shifts || isHeld(rider, support)) && follow(rider, support)) {
                    riding.put(rider.actor, true);
                }
            }
        }
        return riding.getOrDefault(rider.actor, false);
    }

    /** Returns whether it stood on the solid when the tick began, and has gone along with it. */
    private static boolean carrySideways(ActorMotion rider, Support support) {
        Point travel = support.solid.travel();
        Point step = support.side.outward().x() == 0 ? new Point(travel.x(), 0) : new Point(0, travel.y());
        boolean carries = Vectors.length(step) > 0
                && rider.collider.isCarriedBy(support.solid)
                && !support.solid.hasWrapped()
                && !rider.actor.hasWrapped()
                && supportAtStart(rider, support.solid).equals(Optional.of(support));
        if (carries) {
            rider.carry(step, support.solid);
        }
        return carries;
    }

    /** What it stood on when the tick began, and what it has landed on since. */
    private static List<Support> supports(ActorMotion rider) {
        return Stream.concat(
                        rider.collider.solidsAlong(rider.actor.previousPosition(), Point.ORIGIN).stream()
                                .flatMap(solid -> supportAtStart(rider, solid).stream()),
                        rider.collider.hits().stream()
                                .map(hit -> new Support(
                                        hit.solid(), Side.toward(hit.normal().times(-1)))))
                .filter(support -> rider.pressesToward(support.side))
                .distinct()
                .toList();
    }

    private static Optional<Support> supportAtStart(ActorMotion rider, Actor solid) {
        Point offset = rider.actor.previousPosition().minus(solid.previousPosition());
        return rider.actor.shape.plus(solid.shape).distanceTo(offset) <= BodyShape.TOUCHING
                ? Optional.of(new Support(solid, sideToward(rider.actor, solid, offset)))
                : Optional.empty();
    }

    private static Side sideToward(Actor actor, Actor solid, Point offset) {
        return Side.toward(actor.shape.plus(solid.shape).wayOut(offset).times(-1));
    }

    /** A falling crate is not a platform, unless it stands on one. */
    private boolean isFalling(Support support) {
        ActorMotion motion = riders.get(support.solid);
        return motion != null && motion.isPulledToward(support.side);
    }

    private static boolean isHeld(ActorMotion rider, Support support) {
        return rider.pressesToward(support.side)
                && Vectors.dot(support.solid.travel(), support.side.outward()) != 0
                && !support.solid.hasWrapped()
                && !rider.actor.hasWrapped();
    }

    /** How far the solid's surface lies toward that side; NaN if the actor is past its end. */
    private static double distance(Actor actor, Support support) {
        return actor.shape.plus(support.solid.shape).heightOf(actor.at().minus(support.solid.at()), support.side);
    }

    /** Moves it to the surface, or to another solid on the way. Returns whether it is over the platform at all. */
    private static boolean follow(ActorMotion rider, Support support) {
        Actor actor = rider.actor;
        double distance = distance(actor, support);
        if (Math.abs(distance) > BodyShape.TOUCHING
                || (!actor.blocked.contains(support.side) && !Double.isNaN(distance))) {
            Point step = support.side.outward().times(distance);
            SweptCollision.Hit hit = rider.collider
                    .firstHit(step, support.solid)
                    .orElse(new SweptCollision.Hit(
                            support.solid,
                            1,
                            actor.shape
                                    .plus(support.solid.shape)
                                    .wayOut(actor.at().plus(step).minus(support.solid.at()))));
            rider.follow(step.times(hit.time()), hit);
        }
        return !Double.isNaN(distance);
    }
}
