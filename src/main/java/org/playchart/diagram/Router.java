package org.playchart.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.playchart.geometry.Point;

/** Finds the cheapest route for one arrow, its label included: a simple shape if one is good, or else a searched detour. */
final class Router {
    static final double BEND = 36;
    /** The shortest first or last stretch, which leaves room for a head and a round corner. */
    static final double STUB = 18;

    private static final double[] LOOPS = {24, 38, 56, 80};
    private final Clutter clutter;
    private final Journey journey;
    private final List<Text> label;
    private int tries;
    private double cost = Double.POSITIVE_INFINITY;
    private List<Point> best = List.of();

    /** {@code effort} limits how many routes are weighed. */
    Router(Clutter clutter, Journey journey, List<Text> label, int effort) {
        this.clutter = clutter;
        this.journey = journey;
        this.label = label;
        this.tries = effort;
    }

    private record Shape(List<Point> points, double cost) {}

    List<Point> route(List<Port> starts, List<Port> ends) {
        int effort = tries;
        double shortest = Double.POSITIVE_INFINITY;
        for (int bends = 0; bends <= 2; bends++) {
            List<Shape> shapes = new ArrayList<>();
            for (Port start : starts) {
                for (Port end : ends) {
                    double least = Lines.steps(start.at(), end.at()) + start.cost() + end.cost();
                    shortest = Math.min(shortest, least);
                    if (least + bends * BEND < cost) {
                        addShapes(shapes, start, end, bends);
                    }
                }
            }
            shapes.sort(Comparator.comparingDouble(Shape::cost));
            tries = effort;
            shapes.forEach(this::weigh);
        }
        if (cost > shortest + 520) {
            tries = 1;
            new Detour(clutter, journey, starts, ends)
                    .find(effort * (cost < Clutter.BLOCKED ? 25 : 150), cost)
                    .ifPresent(points -> weigh(shape(points, 0)));
        }
        Point start = starts.get(0).at();
        Point end = ends.get(0).at();
        return best.isEmpty() ? List.of(start, new Point(end.x(), start.y()), end) : best;
    }

    private static void addShapes(List<Shape> shapes, Port start, Port end, int bends) {
        double facing = Lines.dot(start.out(), end.out());
        double reach = start.reach(end.at());
        double offset = Lines.steps(start.ahead(reach), end.at());
        double ports = start.cost() + end.cost();
        if (bends == 0 && facing < 0 && reach > 0 && offset < 0.01) {
            shapes.add(shape(List.of(start.at(), end.at()), ports + (reach < STUB ? 200 : 0)));
        } else if (bends == 1 && facing == 0 && reach >= STUB && end.reach(start.at()) >= STUB) {
            shapes.add(shape(List.of(start.at(), start.ahead(reach), end.at()), ports));
        } else if (bends == 2 && facing < 0 && reach >= 2 * STUB && offset > 0) {
            double kink = offset < 16 ? 40 : 0;
            shapes.add(turning(start, end, Math.rint(reach / 2), ports + kink));
            if (reach > 3 * STUB) {
                shapes.add(turning(start, end, STUB + 2, ports + kink + 10));
                shapes.add(turning(start, end, reach - STUB - 2, ports + kink + 10));
            }
        } else if (bends == 2 && facing > 0 && offset >= 20) {
            for (double loop : LOOPS) {
                shapes.add(turning(start, end, Math.max(0, reach) + loop, ports));
            }
        }
    }
    /** Out from the start for a distance, across, and on to the end. */
    private static Shape turning(Port start, Port end, double distance, double extra) {
        Point turn = start.ahead(distance);
        return shape(List.of(start.at(), turn, end.ahead(end.reach(turn)), end.at()), extra);
    }

    private static Shape shape(List<Point> points, double extra) {
        double cost = extra + BEND * (points.size() - 2);
        for (int i = 1; i < points.size(); i++) {
            cost += Lines.steps(points.get(i - 1), points.get(i));
        }
        return new Shape(points, cost);
    }

    private void weigh(Shape shape) {
        if (shape.cost >= cost || tries-- <= 0) {
            return;
        }
        double total = shape.cost;
        for (int i = 1; i < shape.points.size() && total < Math.min(cost, Clutter.BLOCKED); i++) {
            total += clutter.ofStretch(
                    Lines.span(shape.points.get(i - 1), shape.points.get(i)),
                    journey,
                    Math.min(cost, Clutter.BLOCKED) - total);
        }
        if (total >= Clutter.BLOCKED + shape.cost) {
            total = 2 * Clutter.BLOCKED + shape.cost;
        } else if (total < cost) {
            total += new LabelSpot(clutter, journey, shape.points, label, cost - total + 1).cost();
        }
        if (total < cost) {
            cost = total;
            best = shape.points;
        }
    }
}
