package org.playchart.diagram;

import java.util.List;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** A transition, an initial arrow or a history's default as drawn: one route of level and upright stretches for each target. */
public final class Arrow {
    private final List<List<Point>> routes;
    private final Passage label;
    private final Box extent;

    Arrow(List<List<Point>> routes, Passage label) {
        this.routes = List.copyOf(routes);
        this.label = label;
        extent = routes.stream()
                .flatMap(route -> Lines.spans(route).stream())
                .reduce(label.box(), Box::union)
                .grown(6);
    }
    /** The first runs from the source; any others fork from it. */
    public List<List<Point>> routes() {
        return routes;
    }
    /** The route to the first target. */
    public List<Point> points() {
        return routes.get(0);
    }

    public Point start() {
        return points().get(0);
    }

    public Point end() {
        return points().get(points().size() - 1);
    }

    public Box labelBox() {
        return label.box();
    }

    Passage label() {
        return label;
    }

    Box extent() {
        return extent;
    }

    double distanceTo(Point point) {
        return routes.stream()
                .flatMap(route -> Lines.spans(route).stream())
                .mapToDouble(span -> Lines.distance(span, point))
                .min()
                .orElseThrow();
    }
}
