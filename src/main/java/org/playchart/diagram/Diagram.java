package org.playchart.diagram;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.diagram.routing.Arrow;
import org.playchart.diagram.routing.RouteRequest;
import org.playchart.diagram.routing.RoutedArrows;
import org.playchart.diagram.routing.RoutingPass;
import org.playchart.diagram.shape.CollapsedChart;
import org.playchart.diagram.shape.NoteShape;
import org.playchart.diagram.shape.StateShape;
import org.playchart.diagram.shape.StateShapes;
import org.playchart.diagram.text.PlacedText;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;

/** A chart laid out in absolute coordinates. It never changes. A hidden state has the place of the collapsed one that hides it. */
public final class Diagram {
    /** How far glows and badges reach beyond a box. */
    private static final double BADGE_MARGIN = 16;

    private final ChartOutline outline;
    private final Layout layout;
    private final Map<String, String> captions;
    private final CollapsedChart collapsed;
    private final StateShapes shapes;
    private final List<NoteShape> notes;
    private final RoutedArrows arrows;
    private final TransitionOrder order;
    private final Box bounds;

    private Diagram(ChartOutline outline, Layout layout, Map<String, String> captions, @Nullable Diagram earlier) {
        this.outline = outline;
        this.layout = layout;
        this.captions = captions;
        collapsed = earlier != null
                        && earlier.outline.equals(outline)
                        && earlier.layout.collapsed().equals(layout.collapsed())
                ? earlier.collapsed
                : new CollapsedChart(outline, layout);
        StateShapes earlierShapes = earlier == null ? null : earlier.shapes;
        shapes = new StateShapes(collapsed.shown(), layout, captions, earlierShapes);
        notes = earlier != null && earlier.layout.notes().equals(layout.notes())
                ? earlier.notes
                : layout.notes().stream().map(NoteShape::of).toList();
        RoutingPass routing = new RoutingPass(earlier == null ? RoutedArrows.NONE : earlier.arrows, shapes);
        routing.replaceShapes(earlierShapes);
        routing.replaceNotes(earlier == null ? List.of() : earlier.notes, notes);
        Set<String> touched = new HashSet<>(shapes.changed());
        if (earlier != null) {
            Stream.concat(differing(earlier.layout.routes(), layout.routes()), differing(earlier.captions, captions))
                    .filter(collapsed.shown()::hasTransition)
                    .forEach(transition ->
                            touched.add(collapsed.shown().source(transition).id()));
        }
        arrows = routing.finish(touched, layout, captions);
        order = new TransitionOrder(outline);
        bounds = Stream.concat(arrows.bounds().stream(), notes.stream().map(NoteShape::box))
                .reduce(shapes.content().union(shapes.all().get(0).extent()), Box::union);
    }

    public static Diagram of(Chart chart, Layout layout) {
        return of(chart, layout, Map.of());
    }

    /** {@code captions} are shown in the labels of the arrows with those ids, or name the linked charts. */
    public static Diagram of(Chart chart, Layout layout, Map<String, String> captions) {
        return new Diagram(new ChartOutline(chart), layout, captions, null);
    }

    /** The diagram after an edit to the same chart, for which only what the edit disturbs is measured and routed again. */
    public Diagram changed(ChartOutline chart, Layout changedLayout, Map<String, String> changedCaptions) {
        return new Diagram(chart, changedLayout, changedCaptions, this);
    }

    public ChartOutline outline() {
        return outline;
    }

    public Layout layout() {
        return layout;
    }

    public Map<String, String> captions() {
        return captions;
    }

    /** The state itself, or the collapsed one that hides it. */
    public String shownAs(String state) {
        return collapsed.shownAs(state);
    }

    /** The root has no drawn box, and gives the one round all states; its children are placed from the origin. */
    public Box box(String state) {
        return shape(state).isRoot() ? shapes.content() : shape(state).box();
    }

    /** Where a state's name is drawn. */
    public Box title(String state) {
        return shape(state).title().box();
    }

    public Box noteBox(String note) {
        return notes.stream()
                .filter(shape -> shape.id().equals(note))
                .findFirst()
                .orElseThrow()
                .box();
    }

    /** The box round all that is drawn. */
    public Box bounds() {
        return bounds;
    }

    /** Empty for a transition that has no target or is hidden. */
    public Optional<Arrow> arrow(String transition) {
        return arrows.transition(transition);
    }

    /** A state's initial arrow, or a history's default. */
    public Optional<Arrow> initialArrow(String state) {
        return arrows.initial(state);
    }

    /** Where a transition's label is drawn, on its arrow or inside its state. */
    public Box labelBox(String transition) {
        StateShape source = shape(outline.source(transition).id());
        return arrow(transition)
                .map(Arrow::labelBox)
                .orElseGet(() -> source.body().stream()
                        .filter(placed -> placed.transition().equals(transition))
                        .map(PlacedText::box)
                        .findFirst()
                        .orElse(source.box()));
    }

    /** The topmost of the allowed states at a point; never the root. */
    public Optional<String> stateAt(Point point, Predicate<String> allowed) {
        return shapes.within(Box.around(point, 1, 1)).stream()
                .filter(shape -> !shape.isRoot() && shape.box().contains(point))
                .map(shape -> shape.state().id())
                .filter(allowed)
                .reduce((under, over) -> over);
    }

    public HitTarget hit(Point point, double tolerance) {
        return new HitTester(point, tolerance)
                .hit(partIn(Box.around(point, 0, 0).grown(tolerance)));
    }

    public DiagramPart partIn(Box area) {
        Box near = area.grown(BADGE_MARGIN);
        return new DiagramPart(
                shapes.within(near),
                arrows.within(near),
                notes.stream().filter(note -> note.box().overlaps(near)).toList(),
                order);
    }

    /** The given states with all inside them, and the arrows among those. */
    public DiagramPart partOf(List<String> states) {
        Set<String> inside = states.stream()
                .flatMap(id -> outline.state(id).subtree().stream())
                .map(State::id)
                .collect(Collectors.toSet());
        Predicate<StateShape> picked = shape -> inside.contains(shape.state().id());
        return new DiagramPart(
                shapes.all().stream().filter(picked).toList(),
                arrows.matching(request -> request.ends().allMatch(picked)),
                List.of(),
                order);
    }

    /** There must be at least one state or note. */
    public DragPreview startDrag(List<String> states, List<String> movingNotes) {
        Box around = Stream.concat(
                        states.stream().map(this::box), movingNotes.stream().map(this::noteBox))
                .reduce(Box::union)
                .orElseThrow();
        return new DragPreview(this, states.stream().map(this::shape).toList(), Set.copyOf(movingNotes), around);
    }

    List<Arrow> arrows() {
        return arrows.all();
    }

    List<Arrow> arrows(Predicate<RouteRequest> wanted) {
        return arrows.matching(wanted);
    }

    private StateShape shape(String state) {
        return shapes.of(shownAs(state));
    }

    private static Stream<String> differing(Map<String, ?> one, Map<String, ?> other) {
        return one.equals(other)
                ? Stream.empty()
                : Stream.concat(one.keySet().stream(), other.keySet().stream())
                        .filter(key -> !Objects.equals(one.get(key), other.get(key)));
    }
}
