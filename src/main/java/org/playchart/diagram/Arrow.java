package org.playchart.diagram;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** A transition, an initial arrow or a history's default as drawn: one route of level and upright stretches for each target. */
public final class Arrow {
    /** The width of the dot at which an initial arrow starts. */
    static final double DOT = 9;

    private final Wish wish;
    private final List<List<Point>> routes;
    private final Passage label;
    private final Box extent;

    Arrow(Wish wish, List<List<Point>> routes, Passage label) {
        this.wish = wish;
        this.routes = List.copyOf(routes);
        this.label = label;
        extent = spans().stream().reduce(label.box(), Box::union).grown(6);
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

    /** What its course is measured from. */
    public Point anchor() {
        return wish.anchor();
    }

    /** The points that the designer has made it pass. */
    public List<Point> bends() {
        return wish.bends();
    }

    /** How far along the first route the place nearest to a point lies. */
    public double progressAt(Point point) {
        List<Box> spans = Lines.spans(points());
        int nearest = IntStream.range(0, spans.size())
                .boxed()
                .min(Comparator.comparingDouble(index -> Lines.distance(spans.get(index), point)))
                .orElseThrow();
        return Lines.length(points().subList(0, nearest + 1))
                + points().get(nearest).distanceTo(point);
    }

    Wish wish() {
        return wish;
    }

    Passage label() {
        return label;
    }

    Box extent() {
        return extent;
    }

    List<Box> spans() {
        return routes.stream().flatMap(route -> Lines.spans(route).stream()).toList();
    }

    double distanceTo(Point point) {
        return spans().stream()
                .mapToDouble(span -> Lines.distance(span, point))
                .min()
                .orElseThrow();
    }

    Arrow moved(Point step) {
        return new Arrow(
                wish,
                routes.stream()
                        .map(route -> route.stream().map(step::plus).toList())
                        .toList(),
                label.moved(step));
    }
}
