package org.playchart.stage.simulation;

import java.util.EnumSet;
import java.util.Set;
import org.playchart.geometry.Point;

/**
 * Where an actor is and how it moves. These are plain numbers in the actor's own memory, as what slows a large crowd is
 * reading all that each actor points to.
 */
abstract class Particle {
    double angle;
    Hull hull = Hull.POINT;
    Set<Side> blocked = Set.of();

    private double x;
    private double y;
    private double xBefore;
    private double yBefore;
    private double vx;
    private double vy;

    Point at() {
        return new Point(x, y);
    }

    void moveTo(Point point) {
        x = point.x();
        y = point.y();
    }

    /** Where it was when this tick began. */
    Point before() {
        return new Point(xBefore, yBefore);
    }

    void noteBefore() {
        xBefore = x;
        yBefore = y;
    }

    Point velocity() {
        return new Point(vx, vy);
    }

    void setVelocity(Point velocity) {
        vx = velocity.x();
        vy = velocity.y();
    }

    /** From edge to edge; below 0 if they overlap. */
    double gapTo(Particle other) {
        return hull.plus(other.hull).distanceTo(at().minus(other.at()));
    }

    /** Pushes it out of something that lies against {@code way}, and takes or turns back its speed into that. */
    void repel(Point way, double depth, double bounce) {
        moveTo(at().plus(way.times(depth)));
        setVelocity(velocity().minus(way.times(Math.min(0, Vectors.dot(velocity(), way)) * (1 + bounce))));
        blocked = blocked.isEmpty() ? EnumSet.noneOf(Side.class) : blocked;
        blocked.add(Side.toward(way.times(-1)));
    }
}
