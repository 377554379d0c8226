package org.playchart.diagram;

import java.util.List;
import org.playchart.geometry.Point;

/** A place on a border where an arrow may start or end, the way out from there, and the cost of choosing it. */
record Port(Point at, Point out, double cost) {
    static final List<Point> WAYS = List.of(new Point(-1, 0), new Point(0, -1), new Point(1, 0), new Point(0, 1));

    Point ahead(double distance) {
        return at.plus(out.times(distance));
    }
    /** How far ahead a point lies. */
    double reach(Point point) {
        return Lines.dot(point.minus(at), out);
    }
}
