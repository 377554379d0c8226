package org.playchart.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.playchart.chart.Kind;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Routes all the arrows of a chart, the shortest first, each keeping clear of those before it. */
final class Arrows {
    static final double DOT = 9;
    /** The routes that may be weighed for a whole chart, which keeps a huge one quick at some cost in looks. */
    private static final int EFFORT = 40_000;

    private final Figures figures;
    private final Clutter clutter;
    private final int effort;
    private final Map<String, Arrow> transitions = new LinkedHashMap<>();
    private final Map<String, Arrow> initials = new LinkedHashMap<>();

    private record Wish(Transition transition, Figure source, List<Figure> targets) {
        Figure target() {
            return targets.get(0);
        }

        List<Integer> pair() {
            return List.of(Math.min(source.order(), target().order()), Math.max(source.order(), target().order()));
        }
        /** The gap between the two; loops come last, since any side will do for them. */
        double length() {
            Box around = source.box().union(target().box());
            return source.holds(target()) || target().holds(source)
                    ? Double.MAX_VALUE
                    : Math.max(
                                    0,
                                    around.width()
                                            - source.box().width()
                                            - target().box().width())
                            + Math.max(
                                    0,
                                    around.height()
                                            - source.box().height()
                                            - target().box().height());
        }
    }

    Arrows(Figures figures) {
        this.figures = figures;
        clutter = new Clutter(figures);
        Map<List<Integer>, List<Wish>> pairs = new LinkedHashMap<>();
        List<Wish> dangling = new ArrayList<>();
        int count = 1;
        for (Figure source : figures.all()) {
            for (Transition transition : source.state().transitions()) {
                Wish wish = new Wish(transition, source, figures.of(transition.targets()));
                if (!wish.targets.isEmpty()) {
                    pairs.computeIfAbsent(wish.pair(), pair -> new ArrayList<>())
                            .add(wish);
                    count++;
                } else if (!transition.targets().isEmpty()) {
                    dangling.add(wish);
                }
            }
        }
        effort = Math.max(4, Math.min(240, EFFORT / count));
        pairs.values().stream()
                .sorted(Comparator.comparingDouble(pair -> pair.get(0).length()))
                .forEachOrdered(this::addFan);
        dangling.forEach(this::addDangling);
        figures.all().forEach(this::addInitial);
    }
    /** By the transition's id. */
    Map<String, Arrow> transitions() {
        return transitions;
    }
    /** Initial arrows and history defaults, by the id of the state that has them. */
    Map<String, Arrow> initials() {
        return initials;
    }

    private void addFan(List<Wish> fan) {
        for (int i = 0; i < fan.size(); i++) {
            Wish wish = fan.get(i);
            List<Text> label = LabelText.shapes(LabelText.runs(wish.transition.label()));
            Journey journey = new Journey(wish.source, wish.target());
            List<Point> route = route(journey, End.of(wish.source, wish.target()), label, i, fan.size());
            transitions.put(wish.transition.id(), arrow(journey, route, label, wish.targets, wish.transition.id()));
        }
    }

    private List<Point> route(Journey journey, End from, List<Text> label, int index, int lanes) {
        End to = End.of(journey.target(), journey.source());
        double lane = index - (lanes - 1) / 2.0;
        return new Router(clutter, journey, label, effort)
                .route(from.ports(to, lane, lanes), to.ports(from, lane, lanes));
    }
    /** Labels the first route, and forks from the label, or else from the start, to the other targets. */
    private Arrow arrow(
            Journey journey, List<Point> first, List<Text> shapes, List<Figure> targets, String transition) {
        Passage label = new LabelSpot(clutter, journey, first, shapes, Double.POSITIVE_INFINITY).label(transition);
        clutter.addRoute(first);
        List<List<Point>> routes = new ArrayList<>(List.of(first));
        for (int i = 1; i < targets.size(); i++) {
            List<Point> fork = route(
                    new Journey(journey.source(), targets.get(i)), new End(label.box(), true, false), List.of(), 0, 1);
            clutter.addRoute(fork);
            routes.add(fork);
        }
        if (!label.text().isEmpty()) {
            clutter.addText(label.box());
        }
        return new Arrow(routes, label);
    }
    /** An arrow whose targets are gone ends in the open, where it can be picked up. */
    private void addDangling(Wish wish) {
        Port port = freePort(wish.source, 48);
        transitions.put(
                wish.transition.id(),
                arrow(
                        new Journey(wish.source, wish.source),
                        List.of(port.at(), port.ahead(48)),
                        LabelText.shapes(LabelText.runs(wish.transition.label())),
                        List.of(),
                        wish.transition.id()));
    }

    private void addInitial(Figure owner) {
        State state = owner.state();
        List<Figure> targets = figures.of(state.initialTargets());
        if (targets.isEmpty() || !(state.kind() == Kind.PLAIN || state.kind().isHistory())) {
            return;
        }
        Figure target = targets.get(0);
        List<Text> label = LabelText.shapes(state.initial());
        if (owner.isSymbol()) {
            Journey journey = new Journey(owner, target);
            initials.put(
                    state.id(), arrow(journey, route(journey, End.of(owner, target), label, 0, 1), label, targets, ""));
            return;
        }
        // The dot stands beside the child that holds the target, so that it is plain whose start it is.
        Figure child = state.children().stream()
                .map(each -> figures.of(each.id()))
                .filter(each -> each.holds(target))
                .findFirst()
                .orElse(target);
        Port port = freePort(child, 24);
        Box dot = Box.around(port.ahead(24), DOT, DOT);
        Journey journey = new Journey(target, target);
        List<Point> route = child.order() == target.order()
                ? List.of(dot.centre(), port.at())
                : route(journey, new End(Lines.span(dot.centre(), dot.centre()), true, false), label, 0, 1);
        initials.put(state.id(), arrow(journey, route, label, targets, ""));
        clutter.addText(dot);
    }
    /** The port with the most room in front of it: on the left if that is free, or else on top. */
    private Port freePort(Figure figure, double length) {
        Box box = figure.box();
        End end = new End(box, figure.isSymbol(), false);
        Journey journey = new Journey(figure, figure);
        List<Port> ports = end.ports(new End(new Box(box.x() - 1, box.y() - 1, 0, 0), true, false), 0, 1);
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
