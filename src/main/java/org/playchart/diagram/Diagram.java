package org.playchart.diagram;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.Outline;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;

/** A chart laid out in absolute coordinates. It never changes; its arrows are routed when they are first needed. */
public final class Diagram {
    private final Outline outline;
    private final Figures figures;
    private @Nullable Arrows arrows;

    private Diagram(Chart chart, Layout layout) {
        outline = new Outline(chart);
        figures = new Figures(outline, layout);
    }

    public static Diagram of(Chart chart, Layout layout) {
        return new Diagram(chart, layout);
    }

    public Outline outline() {
        return outline;
    }
    /** The root has no drawn box, and gives the one round all states; its children are placed from the origin. */
    public Box box(String state) {
        return figures.of(state).isRoot()
                ? figures.content()
                : figures.of(state).box();
    }
    /** Where a state's name is drawn. */
    public Box title(String state) {
        return figures.of(state).title().box();
    }
    /** The box round all that is drawn. */
    public Box bounds() {
        Stream<Box> lines = Stream.concat(
                        arrows().transitions().values().stream(), arrows().initials().values().stream())
                .map(Arrow::extent);
        return lines.reduce(figures.content().union(figures.all().get(0).extent()), Box::union);
    }
    /** Empty for a transition with no target. */
    public Optional<Arrow> arrow(String transition) {
        return Optional.ofNullable(arrows().transitions().get(transition));
    }
    /** A state's initial arrow, or a history's default. */
    public Optional<Arrow> initialArrow(String state) {
        return Optional.ofNullable(arrows().initials().get(state));
    }
    /** Where a transition's label is drawn, on its arrow or inside its state. */
    public Box labelBox(String transition) {
        Figure source = figures.of(outline.source(transition).id());
        return arrow(transition)
                .map(Arrow::labelBox)
                .orElseGet(() -> source.passages().stream()
                        .filter(passage -> passage.transition().equals(transition))
                        .map(Passage::box)
                        .findFirst()
                        .orElse(source.box()));
    }
    /** The topmost of the allowed states at a point; never the root. */
    public Optional<String> stateAt(Point point, Predicate<String> allowed) {
        for (int i = figures.all().size() - 1; i > 0; i--) {
            Figure figure = figures.all().get(i);
            if (figure.box().contains(point) && allowed.test(figure.state().id())) {
                return Optional.of(figure.state().id());
            }
        }
        return Optional.empty();
    }
    /** Labels come before lines, and lines before states. A border reaches the tolerance to either side. */
    public Hit hit(Point point, double tolerance) {
        for (Arrow arrow : arrows().transitions().values()) {
            if (arrow.labelBox().contains(point)) {
                return new Hit.OnArrow(arrow.label().transition(), true);
            }
        }
        return nearest(arrows().transitions(), point, tolerance)
                .<Hit>map(id -> new Hit.OnArrow(id, false))
                .or(() -> nearest(arrows().initials(), point, Math.max(tolerance, Arrows.DOT / 2))
                        .map(Hit.OnInitial::new))
                .orElseGet(() -> stateHit(point, tolerance));
    }

    private static Optional<String> nearest(Map<String, Arrow> arrows, Point point, double tolerance) {
        return arrows.entrySet().stream()
                .filter(entry -> entry.getValue().extent().grown(tolerance).contains(point))
                .filter(entry -> entry.getValue().distanceTo(point) <= tolerance
                        || entry.getValue().labelBox().contains(point))
                .min(Comparator.comparingDouble(entry -> entry.getValue().distanceTo(point)))
                .map(Map.Entry::getKey);
    }

    private Hit stateHit(Point point, double tolerance) {
        for (int i = figures.all().size() - 1; i >= 0; i--) {
            Figure figure = figures.all().get(i);
            if (figure.extent().grown(tolerance).contains(point)) {
                Hit hit = hitOn(figure, point, tolerance);
                if (!hit.equals(Hit.NOTHING)) {
                    return hit;
                }
            }
        }
        return Hit.NOTHING;
    }

    private static Hit hitOn(Figure figure, Point point, double tolerance) {
        String id = figure.state().id();
        Box box = figure.box();
        boolean inside = box.grown(-Math.min(tolerance, Math.min(box.width(), box.height()) / 4))
                .contains(point);
        if (!inside && box.width() > 0 && box.grown(tolerance).contains(point)) {
            return new Hit.OnState(id, Hit.Part.BORDER);
        }
        if (!figure.title().text().isEmpty() && figure.title().box().grown(3).contains(point)) {
            return new Hit.OnState(id, Hit.Part.TITLE);
        }
        for (Passage passage : figure.passages()) {
            if (passage.box().grown(1.5).contains(point)) {
                return passage.transition().isEmpty()
                        ? new Hit.OnState(id, Hit.Part.BODY)
                        : new Hit.OnText(passage.transition());
            }
        }
        return inside && box.width() > 0 ? new Hit.OnState(id, Hit.Part.BODY) : Hit.NOTHING;
    }

    List<Figure> figures() {
        return figures.all();
    }

    synchronized Arrows arrows() {
        if (arrows == null) {
            arrows = new Arrows(figures);
        }
        return arrows;
    }
}
