package org.playchart.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.HitTarget;
import org.playchart.diagram.view.DetailLevel;
import org.playchart.diagram.view.DiagramView;
import org.playchart.diagram.view.ViewSettings;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** The canvas's size and viewport, and what it shows. Until the designer pans or zooms, it keeps the whole chart in view as its size changes. */
public final class CanvasView {
    /** The zoom at which labels are easy to read. */
    static final double READING_ZOOM = 0.8;
    /** The pixels that the bars at the top and at the bottom take. */
    private static final double BAR_HEIGHT = 46;
    /** A glide covers about two thirds of what is left of its way in this time. */
    private static final double GLIDE_SECONDS = 0.11;
    /** How far beyond the view an arrow may lie whose stub is in it, in pixels. */
    private static final double STUB_REACH = 400;

    private final EditorSession session;
    private final List<Runnable> watchers = new ArrayList<>();
    private Viewport viewport = Viewport.START;
    private double width = 800;
    private double height = 600;
    private boolean fitted;
    private List<?> subject = List.of();
    private int openCount;
    /** Where the view was in each chart and state that the designer has panned or zoomed in. */
    private final Map<List<?>, Viewport> remembered = new HashMap<>();

    private final List<Runnable> takeOverListeners = new ArrayList<>();
    private @Nullable Viewport destination;
    private List<Box> bars = List.of();
    private DiagramHighlights highlights = DiagramHighlights.NONE;
    private List<?> shownKey = List.of();
    private @Nullable DiagramView shown;

    public CanvasView(EditorSession session) {
        this.session = session;
        session.watch(this::followSession);
        followSession();
    }

    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Called when the designer moves the view, or needs it to stand still. */
    void onTakeOver(Runnable listener) {
        takeOverListeners.add(listener);
    }

    public Viewport viewport() {
        return viewport;
    }

    /** The width over the height. */
    public double aspect() {
        return width / height;
    }

    public Box visible() {
        return viewport.visible(width, height);
    }

    public void resize(double width, double height) {
        this.width = width;
        this.height = height;
        destination = fitted ? null : destination;
        moveTo(fitted ? fitting() : viewport);
    }

    /** Tells where controls lie over the canvas, in its pixels. */
    public void cover(List<Box> controls) {
        if (!controls.equals(bars)) {
            bars = List.copyOf(controls);
            moveTo(viewport);
        }
    }

    /** Sets what stands out, which decides what is shown far out. */
    public void highlight(DiagramHighlights marks) {
        highlights = marks;
    }

    public ViewSettings settings() {
        // Labels are placed for where a glide will end, so that they do not jump about on the way.
        ViewSettings.ViewWindow end = window(destination());
        return ViewSettings.of(
                viewport.zoom(),
                session.scope(),
                Optional.of(new ViewSettings.ViewWindow(visible(), end.clear(), end.bars())),
                highlights,
                session.current().outline());
    }

    /** The part of the diagram that decides what is in view. */
    public Box surroundings() {
        return session.current().isRoot(session.scope()) ? visible() : visible().grown(viewport.length(STUB_REACH));
    }

    public DiagramView shown() {
        Diagram diagram = session.diagram();
        ViewSettings settings = settings();
        List<?> key = List.of(diagram, settings);
        if (shown == null || !key.equals(shownKey)) {
            shownKey = key;
            shown = DiagramView.of(diagram.partIn(surroundings()), settings);
        }
        return shown;
    }

    public HitTarget hit(Point point, double tolerance) {
        DiagramView around = visible().contains(point)
                ? shown()
                : DiagramView.of(
                        session.diagram().partIn(Box.around(point, 0, 0).grown(tolerance)),
                        settings().withoutWindow());
        return around.hit(point, tolerance);
    }

    /** Moves the view for the designer. */
    public void show(Viewport next) {
        takeOver();
        fitted = false;
        moveTo(next);
    }

    /** Stops the view where it is, and keeps the game from moving it. */
    public void takeOver() {
        destination = null;
        takeOverListeners.forEach(Runnable::run);
    }

    /** Whether {@link #elapse} has anything to do. */
    public boolean isGliding() {
        return destination != null;
    }

    /** Glides on by so many seconds of real time. */
    public void elapse(double seconds) {
        Viewport goal = destination;
        if (goal != null) {
            Viewport next = viewport.toward(goal, 1 - Math.exp(-seconds / GLIDE_SECONDS));
            boolean arrived = Stream.of(Point.ORIGIN, new Point(width, height))
                    .allMatch(corner -> next.toScreen(goal.toChart(corner)).distanceTo(corner) < 1);
            destination = arrived ? null : goal;
            moveTo(arrived ? goal : next);
        }
    }

    void glideTo(Viewport goal) {
        if (!goal.equals(destination())) {
            destination = goal;
            fitted = false;
            moveTo(viewport);
        }
    }

    /** Where the view will come to rest. */
    Viewport destination() {
        return Objects.requireNonNullElse(destination, viewport);
    }

    /** Empty while the whole chart is kept in view. */
    Optional<Viewport> chosen() {
        return fitted ? Optional.empty() : Optional.of(destination());
    }

    /** Glides to where {@link #chosen} was. */
    void returnTo(Optional<Viewport> earlier) {
        glideTo(earlier.orElseGet(this::fitting));
        fitted = earlier.isEmpty();
    }

    ViewSettings.ViewWindow window(Viewport of) {
        return new ViewSettings.ViewWindow(
                of.visible(width, height),
                of.toChart(new Box(6, BAR_HEIGHT, width - 12, height - 2 * BAR_HEIGHT)),
                bars.stream().map(of::toChart).toList());
    }

    /** Centres a box between the bars, as large as fits but at no less than the given zoom. */
    Viewport framing(Box box, double leastZoom) {
        double zoom =
                Viewport.fitting(box, width + 16, height - BAR_HEIGHT - 12).zoom();
        return new Viewport(Point.ORIGIN, Math.max(leastZoom, zoom)).centredOn(box.centre(), width, height);
    }

    public void zoom(double factor) {
        show(viewport.zoomed(factor, new Point(width / 2, height / 2)));
    }

    public void centreOn(Point point) {
        show(viewport.centredOn(point, width, height));
    }

    public void fitChart() {
        show(fitting());
        fitted = !isEmpty();
    }

    public void fitSelection() {
        selectionBounds().ifPresent(box -> show(Viewport.fitting(box, width, height)));
    }

    /** Brings the selection into view, moving no more than that takes. */
    public void revealSelection() {
        arrive();
        selectionBounds()
                .filter(box -> !visible().contains(box))
                .map(box -> box.grown(40))
                .ifPresent(this::reveal);
    }

    /** Brings the selection into view, near enough to read. */
    void approachSelection() {
        selectionBounds().ifPresent(this::approach);
    }

    /** Brings a box into view, near enough to read. */
    public void approach(Box box) {
        arrive();
        if (DetailLevel.at(viewport.zoom()) != DetailLevel.FULL) {
            show(framing(box, 0));
        } else if (!visible().contains(box)) {
            reveal(box.grown(40));
        }
    }

    /** Glides to a state, and selects it. The root stands for the whole chart. */
    public void visit(String state) {
        if (session.current().isRoot(state)) {
            session.showInside(state, state);
        } else {
            session.select(Selection.ofState(state));
        }
        takeOver();
        glideTo(framing(session.diagram().box(state), 0));
    }

    private void arrive() {
        elapse(Double.POSITIVE_INFINITY);
    }

    public void reveal(Box box) {
        Box visible = visible();
        if (box.width() > visible.width() || box.height() > visible.height()) {
            show(Viewport.fitting(box, width, height));
        } else if (!visible.contains(box)) {
            show(viewport.panned(new Point(
                            Math.max(0, visible.x() - box.x()) + Math.min(0, visible.right() - box.right()),
                            Math.max(0, visible.y() - box.y()) + Math.min(0, visible.bottom() - box.bottom()))
                    .times(viewport.zoom())));
        }
    }

    private Optional<Box> selectionBounds() {
        Selection selection = session.current().selection();
        Diagram diagram = session.diagram();
        return Stream.of(
                        selection.states().stream().map(diagram::box),
                        selection.transitions().stream().map(diagram::labelBox),
                        selection.notes().stream().map(diagram::noteBox))
                .flatMap(boxes -> boxes)
                .reduce(Box::union);
    }

    private void moveTo(Viewport next) {
        viewport = next;

        List.copyOf(watchers).forEach(Runnable::run);
    }

    private boolean isEmpty() {
        return session.current().chart().root().children().isEmpty();
    }

    /** It gives up some of its margin where that lets all text show. */
    private Viewport fitting() {
        Viewport fit = fittingWithMargin();
        double factor = (DetailLevel.SMALLEST_FULL_ZOOM + 0.001) / fit.zoom();
        return factor > 1 && factor < 1.04 ? fit.zoomed(factor, new Point(width / 2, height / 2)) : fit;
    }

    /** An opened state is shown with its stubs, whose size depends on the zoom. */
    private Viewport fittingWithMargin() {
        String scope = session.scope();
        Diagram diagram = session.diagram();
        if (session.current().isRoot(scope)) {
            // Below the bar at the top, with a narrower margin at the bottom to make up for it.
            return isEmpty()
                    ? Viewport.START
                    : Viewport.fitting(diagram.bounds(), width, height - BAR_HEIGHT + 1.5 * Viewport.MARGIN)
                            .panned(new Point(0, BAR_HEIGHT - Viewport.MARGIN));
        }
        Box box = diagram.box(scope);
        Viewport fit = framing(box, 0);
        for (int round = 0; round < 2; round++) {
            box = DiagramView.of(diagram.partIn(diagram.box(scope)), ViewSettings.of(fit.zoom(), scope))
                    .bounds();
            fit = framing(box, 0);
        }
        return fit;
    }

    /** Another chart or state is shown as it was left, or else whole. Within one chart, the view glides there. */
    private void followSession() {
        String chart = session.current().chart().id();
        List<?> now = List.of(chart, session.scope());
        boolean sameProject = openCount == session.openCount();
        if (sameProject && now.equals(subject)) {
            return;
        }
        boolean glides = sameProject && !subject.isEmpty() && subject.get(0).equals(chart);
        remembered.compute(subject, (left, old) -> chosen().orElse(null));
        if (!sameProject) {
            openCount = session.openCount();
            remembered.clear();
        }
        subject = now;
        Optional<Viewport> earlier = Optional.ofNullable(remembered.get(now))
                .filter(old ->
                        old.visible(width, height).overlaps(session.diagram().box(session.scope())));
        Viewport next = earlier.orElseGet(this::fitting);
        fitted = earlier.isEmpty() && !isEmpty();
        destination = glides ? next : null;
        moveTo(glides ? viewport : next);
    }
}
