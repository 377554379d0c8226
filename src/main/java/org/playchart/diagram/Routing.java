package org.playchart.diagram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Routes arrows one after another, each keeping clear of those before it. {@code effort} limits the routes weighed for each. */
record Routing(Clutter clutter, int effort) {
    /** The routes that may be weighed for a whole chart, which keeps a huge one quick at some cost in looks. */
    private static final int TOTAL_EFFORT = 40_000;
    /** With fewer tries a simple shape is missed, and the search for a detour costs more than was saved. */
    private static final int LEAST_EFFORT = 24;

    /**
     * Where thousands of arrows crowd together, each would weigh all the others. So those that come once this much {@link
     * Clutter#work} is spent go as if the page were empty.
     */
    private static final long FIRST_WORK = 20_000_000;

    private static final long WORK_PER_ARROW = 1000;

    /** Up to here all arrows are routed afresh, so that the picture does not depend on how it was arrived at. */
    private static final int FEW_ARROWS = 200;
    /** A label dragged farther than this from its arrow takes the arrow along. */
    private static final double LABEL_REACH = 14;

    private static final double ACROSS_A_BEND = 80;

    /** A large chart keeps those of its earlier arrows that still fit. */
    static List<Arrow> all(List<Wish> wishes, Clutter clutter, List<Arrow> earlier) {
        Map<List<?>, Arrow> known = new HashMap<>();
        if (wishes.size() > FEW_ARROWS) {
            earlier.forEach(arrow -> known.put(arrow.wish().terms(), arrow));
        }
        List<Arrow> arrows = new ArrayList<>();
        List<Wish> open = new ArrayList<>();
        for (Wish wish : wishes) {
            Arrow old = known.get(wish.terms());
            if (old != null && clutter.leavesRoomFor(old, wish.journey())) {
                arrows.add(new Arrow(wish, old.routes(), old.label()));
            } else {
                open.add(wish);
            }
        }
        arrows.forEach(clutter::add);
        Routing routing = new Routing(clutter, Math.max(LEAST_EFFORT, Math.min(240, TOTAL_EFFORT / (1 + open.size()))));
        Routing heedless = new Routing(new Clutter(new Box(0, 0, 0, 0), List.of(), List.of()), 1);
        long allowed = clutter.work() + FIRST_WORK;
        for (Wish wish : open) {
            allowed += WORK_PER_ARROW;
            Arrow arrow = (clutter.work() < allowed ? routing : heedless).routed(wish);
            clutter.add(arrow);
            arrows.add(arrow);
        }
        return arrows;
    }

    /** Later arrows keep clear of this one. */
    Arrow route(Wish wish) {
        Arrow arrow = routed(wish);
        clutter.add(arrow);
        return arrow;
    }

    /** Labels the first route, and forks from the label, or else from the start, to the other targets. */
    private Arrow routed(Wish wish) {
        List<Text> shapes = wish.shapes();
        String id = wish.isTransition() ? wish.id() : "";
        Optional<Passage> pinned = wish.course()
                .label()
                .filter(unused -> !shapes.isEmpty())
                .map(offset -> {
                    Box plate = LabelText.plate(shapes.get(0));
                    return new Passage(
                            shapes.get(0), Box.around(wish.anchor().plus(offset), plate.width(), plate.height()), id);
                });
        List<Point> first = pinned.map(label -> past(label.box(), wish)).orElseGet(() -> first(wish, shapes));
        Journey inside = wish.role() == Wish.Role.INITIAL ? new Journey(wish.target(), wish.target()) : wish.journey();
        Passage label = pinned.orElseGet(
                () -> new LabelSpot(clutter, inside, first, shapes, Double.POSITIVE_INFINITY).label(id));
        List<List<Point>> routes = new ArrayList<>(List.of(first));
        for (Figure target : wish.targets().stream().skip(1).toList()) {
            routes.add(
                    between(new End(label.box(), true, false), new Journey(inside.source(), target), List.of(), 0, 1));
        }
        return new Arrow(wish, routes, label);
    }

    private List<Point> past(Box label, Wish wish) {
        List<Point> free = first(wish, List.of());
        boolean near = Lines.spans(free).stream().anyMatch(label.grown(LABEL_REACH)::overlaps);
        return near || !wish.bends().isEmpty()
                ? free
                : through(List.of(label.centre().rounded()), wish.journey());
    }

    private List<Point> first(Wish wish, List<Text> shapes) {
        Figure source = wish.source();
        Figure target = wish.target();
        if (wish.targets().isEmpty()) {
            // An arrow whose targets are gone ends in the open, where it can be picked up.
            Port port = freePort(source, 48);
            return List.of(port.at(), port.ahead(48));
        } else if (wish.role() == Wish.Role.INITIAL) {
            Port port = freePort(source, 24);
            return source.order() == target.order()
                    ? List.of(port.ahead(24), port.at())
                    : between(End.at(port.ahead(24)), new Journey(target, target), shapes, 0, 1);
        }
        return wish.bends().isEmpty()
                ? between(End.of(source, target), wish.journey(), shapes, wish.lane(), wish.lanes())
                : through(wish.bends(), wish.journey());
    }

    private List<Point> between(End from, Journey journey, List<Text> label, int index, int lanes) {
        End to = End.of(journey.target(), journey.source());
        double lane = index - (lanes - 1) / 2.0;
        return new Router(clutter, journey, label, effort)
                .route(from.ports(to, lane, lanes), to.ports(from, lane, lanes));
    }

    /** Leg by leg, never turning back, and passing each stop in the general direction of travel if it can. */
    private List<Point> through(List<Point> stops, Journey journey) {
        List<End> ends = new ArrayList<>(List.of(End.facing(journey.source(), stops.get(0))));
        stops.forEach(stop -> ends.add(End.at(stop)));
        ends.add(End.facing(journey.target(), stops.get(stops.size() - 1)));
        List<Point> route = new ArrayList<>();
        for (int leg = 1; leg < ends.size(); leg++) {
            Point back = route.isEmpty()
                    ? Point.ORIGIN
                    : Lines.direction(route.get(route.size() - 1), route.get(route.size() - 2));
            List<Port> starts = ports(ends, leg - 1, leg).stream()
                    .filter(port -> Lines.dot(port.out(), back) <= 0)
                    .toList();
            route.addAll(new Router(clutter, journey, List.of(), effort).route(starts, ports(ends, leg, leg - 1)));
        }
        return Lines.simplified(route);
    }

    private static List<Port> ports(List<End> ends, int index, int other) {
        List<Port> ports = ends.get(index).ports(ends.get(other), 0, 1);
        if (index == 0 || index == ends.size() - 1) {
            return ports;
        }
        Point travel = ends.get(index + 1)
                .box()
                .centre()
                .minus(ends.get(index - 1).box().centre());
        boolean level = Math.abs(travel.x()) >= Math.abs(travel.y());
        return ports.stream()
                .map(port -> new Port(port.at(), port.out(), (port.out().x() != 0) == level ? 0 : ACROSS_A_BEND))
                .toList();
    }

    /** The port with the most room in front of it: on the left if that is free, or else on top. */
    private Port freePort(Figure figure, double length) {
        Box box = figure.box();
        Journey journey = new Journey(figure, figure);
        List<Port> ports =
                new End(box, figure.isSymbol(), false).ports(End.at(box.grown(1).corner()), 0, 1);
        Port best = ports.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (Port port : ports) {
            double cost = port.cost() / 4 + 12 * Port.WAYS.indexOf(port.out());
            if (cost < least) {
                cost += clutter.ofPlate(
                        Lines.span(port.ahead(10), port.ahead(length - 3)).grown(6), journey, least - cost);
            }
            if (cost < least) {
                least = cost;
                best = port;
            }
        }
        return best;
    }
}
