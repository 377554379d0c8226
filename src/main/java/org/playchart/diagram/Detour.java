package org.playchart.diagram;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** An A* search for a route with any number of bends, along lanes that pass just clear of what lies between its ends. */
final class Detour {
    private static final double MARGIN = 160;
    private static final double LANE_GAP = 7;
    private static final int MAX_THINGS = 1500;
    /** Above 1, the search heads for its goal and gives up a little quality for much speed. */
    private static final double HASTE = 1.6;

    private record Step(
            int column,
            int row,
            int way,
            double cost,
            double estimate,
            @Nullable Step before,
            @Nullable Port end) {}

    private final Clutter clutter;
    private final Journey journey;
    private final List<Port> starts;
    private final Map<Point, Port> ends = new HashMap<>();
    private final Box goal;
    private final double[] columns;
    private final double[] rows;
    private final Queue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
    private final Set<Long> closed = new HashSet<>();

    Detour(Clutter clutter, Journey journey, List<Port> starts, List<Port> ends) {
        this.clutter = clutter;
        this.journey = journey;
        this.starts = starts;
        ends.forEach(end -> this.ends.putIfAbsent(gate(end), end));
        goal = around(ends);
        List<Point> gates =
                Stream.concat(starts.stream(), ends.stream()).map(Detour::gate).toList();
        NavigableSet<Double> xs = new TreeSet<>(gates.stream().map(Point::x).toList());
        NavigableSet<Double> ys = new TreeSet<>(gates.stream().map(Point::y).toList());
        List<Clutter.Thing> things = clutter.within(goal.union(around(starts)).grown(MARGIN), MAX_THINGS);
        things.sort(Comparator.comparing(thing -> thing.figure() == null));
        for (Clutter.Thing thing : things) {
            Figure figure = thing.figure();
            Box box = thing.box().grown(figure == null ? 12 : journey.staysInside(figure) ? -13 : 16);
            if (!thing.wire() || !Clutter.isLevel(thing.box())) {
                addLane(xs, box.x());
                addLane(xs, box.right());
            }
            if (!thing.wire() || Clutter.isLevel(thing.box())) {
                addLane(ys, box.y());
                addLane(ys, box.bottom());
            }
        }
        columns = xs.stream().mapToDouble(x -> x).toArray();
        rows = ys.stream().mapToDouble(y -> y).toArray();
    }

    /** A route that costs less than the limit, if one is found in so many steps. */
    Optional<List<Point>> find(int steps, double limit) {
        for (Port start : starts) {
            Point gate = gate(start);
            int way = IntStream.range(0, 4)
                    .filter(i -> Lines.dot(Port.WAYS.get(i), start.out()) > 0)
                    .findFirst()
                    .orElseThrow();
            offer(
                    Arrays.binarySearch(columns, gate.x()),
                    Arrays.binarySearch(rows, gate.y()),
                    way,
                    start.cost() + cost(start.at(), gate),
                    null);
        }
        for (int taken = 0; taken < steps && !open.isEmpty(); taken++) {
            Step step = open.remove();
            if (step.end != null) {
                return Optional.of(route(step, step.end));
            }
            if (step.cost < Math.min(limit, Clutter.BLOCKED) && closed.add(key(step.column, step.row, step.way))) {
                expand(step);
            }
        }
        return Optional.empty();
    }

    private void expand(Step step) {
        Point here = point(step);
        Port end = ends.get(here);
        if (end != null && Lines.dot(end.out(), Port.WAYS.get(step.way)) <= 0) {
            double cost = step.cost
                    + end.cost()
                    + cost(here, end.at())
                    + (Lines.dot(end.out(), Port.WAYS.get(step.way)) == 0 ? Router.BEND : 0);
            open.add(new Step(step.column, step.row, step.way, cost, cost, step.before, end));
        }
        for (int turn = -1; turn <= 1; turn++) {
            int way = Math.floorMod(step.way + turn, 4);
            int column = step.column + (int) Port.WAYS.get(way).x();
            int row = step.row + (int) Port.WAYS.get(way).y();
            if (column >= 0
                    && column < columns.length
                    && row >= 0
                    && row < rows.length
                    && !closed.contains(key(column, row, way))) {
                offer(
                        column,
                        row,
                        way,
                        step.cost
                                + (turn == 0 ? 0 : 2 * Router.BEND)
                                + cost(here, new Point(columns[column], rows[row])),
                        step);
            }
        }
    }

    private void offer(int column, int row, int way, double cost, @Nullable Step before) {
        double across = Math.max(0, Math.max(goal.x() - columns[column], columns[column] - goal.right()));
        double down = Math.max(0, Math.max(goal.y() - rows[row], rows[row] - goal.bottom()));
        if (cost < Clutter.BLOCKED) {
            open.add(new Step(column, row, way, cost, cost + HASTE * (across + down), before, null));
        }
    }

    private List<Point> route(Step last, Port end) {
        Deque<Point> points = new ArrayDeque<>(List.of(end.at()));
        Point way = end.out().times(-1);
        for (Step step = last; step != null; step = step.before) {
            if (Lines.dot(Port.WAYS.get(step.way), way) == 0) {
                points.addFirst(point(step));
            }
            way = Port.WAYS.get(step.way);
            if (step.before == null) {
                points.addFirst(point(step).minus(way.times(Router.STUB)));
            }
        }
        return List.copyOf(points);
    }

    private double cost(Point from, Point to) {
        return Lines.steps(from, to) + clutter.ofStretch(Lines.span(from, to), journey, Clutter.BLOCKED);
    }

    private Point point(Step step) {
        return new Point(columns[step.column], rows[step.row]);
    }

    private long key(int column, int row, int way) {
        return ((long) column * rows.length + row) * 4 + way;
    }
    /** Where a route is first free to turn. Adding the origin turns -0 into 0, so that equal points are equal keys. */
    private static Point gate(Port port) {
        return port.ahead(Router.STUB).plus(Point.ORIGIN);
    }

    private static Box around(List<Port> ports) {
        return ports.stream()
                .map(port -> Lines.span(gate(port), gate(port)))
                .reduce(Box::union)
                .orElseThrow();
    }

    private static void addLane(NavigableSet<Double> lanes, double lane) {
        Double next = lanes.higher(lane - LANE_GAP);
        if (next == null || next >= lane + LANE_GAP) {
            lanes.add(lane);
        }
    }
}
