package org.playchart.stage.simulation;

import org.playchart.geometry.Point;
import org.playchart.stage.Body;

/** All that lies within {@code radius} of an upright box round the origin: a box, a circle, or the sum of two bodies. */
public record Hull(double halfWidth, double halfHeight, double radius) {
    static final Hull POINT = new Hull(0, 0, 0);

    static Hull of(Settings<Body> body, Cue cue) {
        return switch (body.form()) {
            case BOX -> new Hull(Math.abs(body.number("width", cue)) / 2, Math.abs(body.number("height", cue)) / 2, 0);
            case CIRCLE -> new Hull(0, 0, Math.abs(body.number("radius", cue)));
        };
    }

    /** Two bodies overlap when the step from one's centre to the other's lies inside their sum. */
    Hull plus(Hull other) {
        return new Hull(halfWidth + other.halfWidth, halfHeight + other.halfHeight, radius + other.radius);
    }

    /** How far it reaches from its centre, across and down. */
    Point reach() {
        return new Point(halfWidth + radius, halfHeight + radius);
    }

    /** From its edge to the point; below 0 inside it. */
    double distanceTo(Point point) {
        Point beyond = beyondBox(point);
        return (beyond.x() > 0 && beyond.y() > 0 ? Vectors.length(beyond) : Math.max(beyond.x(), beyond.y())) - radius;
    }

    /** The direction in which the point leaves it soonest. */
    Point wayOut(Point point) {
        Point beyond = beyondBox(point);
        Point way = beyond.x() > 0 && beyond.y() > 0
                ? beyond.times(1 / Vectors.length(beyond))
                : beyond.x() > beyond.y() ? new Point(1, 0) : new Point(0, 1);
        return new Point(Math.copySign(way.x(), point.x()), Math.copySign(way.y(), point.y()));
    }

    /** Whether the line between two points passes through this box or circle. */
    boolean crosses(Point from, Point to) {
        Point step = to.minus(from);
        if (radius > 0) {
            double along = step.equals(Point.ORIGIN) ? 0 : -Vectors.dot(from, step) / Vectors.dot(step, step);
            return distanceTo(from.plus(step.times(Math.max(0, Math.min(1, along))))) < 0;
        }
        // They miss each other only if they are apart along x, along y, or across the line.
        Point middle = beyondBox(from.plus(step.times(0.5)));
        return middle.x() < Math.abs(step.x()) / 2
                && middle.y() < Math.abs(step.y()) / 2
                && Math.abs(from.x() * step.y() - from.y() * step.x())
                        <= halfWidth * Math.abs(step.y()) + halfHeight * Math.abs(step.x());
    }

    private Point beyondBox(Point point) {
        return new Point(Math.abs(point.x()) - halfWidth, Math.abs(point.y()) - halfHeight);
    }
}
