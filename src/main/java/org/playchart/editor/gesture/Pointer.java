package org.playchart.editor.gesture;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Kind;
import org.playchart.chart.State;
import org.playchart.diagram.Hit;
import org.playchart.diagram.Sizes;
import org.playchart.editor.Session;
import org.playchart.editor.View;
import org.playchart.editor.edit.Collapsing;
import org.playchart.editor.edit.CourseEdits;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Selection;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Turns presses, drags and releases on the canvas into selections and edits. Points are in pixels of the canvas. */
public final class Pointer {
    /** What a press is for: {@code EXTEND} adds to the selection. */
    public enum Intent {
        PICK,
        EXTEND,
        PAN
    }

    private static final double TOLERANCE = 5;
    private static final double HANDLE_REACH = 8;
    private static final double DRAG_THRESHOLD = 4;

    private sealed interface Phase {}

    private record Idle() implements Phase {}

    /** Down, but not yet moved far enough to be a drag. */
    private record Pressed(Point screen, Supplier<Optional<Drag>> drag, Runnable click) implements Phase {}

    private record Dragging(Drag drag, Feedback feedback) implements Phase {}

    private final Session session;
    private final View view;
    private Phase phase = new Idle();
    private Hit hovered = Hit.NOTHING;
    private @Nullable Handle hoveredHandle;
    private String offeringConnectors = "";

    public Pointer(Session session, View view) {
        this.session = session;
        this.view = view;
        // An undo or a deletion in the middle of a drag takes away what the drag is about.
        session.onEdit(() -> {
            phase = new Idle();
            leave();
        });
    }

    public Hit hovered() {
        return hovered;
    }

    public Optional<Handle> hoveredHandle() {
        return Optional.ofNullable(hoveredHandle);
    }

    public boolean isDragging() {
        return phase instanceof Dragging;
    }

    public Feedback feedback() {
        return phase instanceof Dragging dragging ? dragging.feedback() : Feedback.NONE;
    }

    public List<Handle> handles() {
        if (isDragging()) {
            return List.of();
        }
        Draft draft = session.draft();
        return Stream.concat(
                        Handles.ofSelection(draft, session.diagram()).stream(),
                        Handles.connectors(offeringConnectors, draft, session.diagram(), view.viewport()).stream())
                .toList();
    }

    /** Tells whether the picture has changed. */
    public boolean hover(Point screen) {
        List<?> before = Arrays.asList(hovered, hoveredHandle, offeringConnectors);
        Point point = toChart(screen);
        hoveredHandle = handles().stream()
                .filter(handle -> handle.at().distanceTo(point) <= length(HANDLE_REACH))
                .findFirst()
                .orElse(null);
        hovered = hoveredHandle == null ? session.diagram().hit(point, length(TOLERANCE)) : Hit.NOTHING;
        // Connectors stay while the pointer crosses the gap between them and their state.
        boolean onTheWay = session.draft().outline().hasState(offeringConnectors)
                && isInMargin(session.diagram().box(offeringConnectors), point);
        if (hoveredHandle == null && !onTheWay) {
            offeringConnectors = hovered instanceof Hit.OnState state ? state.state() : "";
        }
        return !before.equals(Arrays.asList(hovered, hoveredHandle, offeringConnectors));
    }

    public void leave() {
        hovered = Hit.NOTHING;
        hoveredHandle = null;
        offeringConnectors = "";
    }

    public void press(Point screen, Intent intent) {
        cancel();
        hover(screen);
        Point point = toChart(screen);
        Handle handle = hoveredHandle;
        Hit hit = hovered;
        if (intent == Intent.PAN) {
            phase = new Pressed(screen, () -> Optional.of(new Panning(view, point)), () -> {});
        } else if (handle != null) {
            phase = new Pressed(
                    screen, () -> Optional.of(Drags.ofHandle(handle, session, length(TOLERANCE))), () -> {});
        } else if (intent == Intent.EXTEND) {
            Selection kept = session.draft().selection();
            phase = new Pressed(
                    screen,
                    () -> Optional.of(new Marquee(session, point, kept)),
                    () -> session.select(kept.toggled(selection(hit))));
        } else {
            pick(hit);
            phase = new Pressed(
                    screen,
                    () -> Drags.ofHit(hit, point, session, view, length(TOLERANCE)),
                    () -> session.select(selection(hit)));
        }
    }

    /** Selects what is at a point, unless it is already part of the selection. */
    public void pickAt(Point screen) {
        pick(session.diagram().hit(toChart(screen), length(TOLERANCE)));
    }

    public void drag(Point screen) {
        if (phase instanceof Pressed pressed && pressed.screen().distanceTo(screen) >= DRAG_THRESHOLD) {
            leave();
            phase = pressed.drag()
                    .get()
                    .<Phase>map(drag -> new Dragging(drag, Feedback.NONE))
                    .orElse(new Idle());
        }
        if (phase instanceof Dragging dragging) {
            phase = new Dragging(dragging.drag(), dragging.drag().moveTo(toChart(screen)));
        }
    }

    public Optional<Typing> release(Point screen) {
        Phase ended = phase;
        cancel();
        if (ended instanceof Pressed pressed) {
            pressed.click().run();
        }
        return ended instanceof Dragging dragging ? dragging.drag().drop(toChart(screen)) : Optional.empty();
    }

    /** Edits the text that is there, or makes a state where there is room for one. */
    public Optional<Typing> doubleClick(Point screen) {
        Point point = toChart(screen);
        Hit hit = session.diagram().hit(point, length(TOLERANCE));
        hover(screen);
        if (hoveredHandle instanceof Handle.Bend bend) {
            session.edit(draft -> CourseEdits.removeBend(draft, bend.transition(), bend.index()));
            return Optional.empty();
        }
        if (hit instanceof Hit.OnState on
                && on.part() == Hit.Part.BODY
                && session.draft().layout().isCollapsed(on.state())) {
            session.edit(draft -> Collapsing.expand(draft, on.state()));
            return Optional.empty();
        }
        if (hit instanceof Hit.Nothing
                || (hit instanceof Hit.OnState on && on.part() == Hit.Part.BODY && isOnFloor(on.state(), point))) {
            return Drawing.addState(session, Kind.PLAIN, Drawing.holderAt(session, point), point);
        }
        session.select(selection(hit));
        return Typing.ofSelection(session.draft().selection(), false);
    }

    /** Drops the drag, if there is one, as if it had never begun. */
    public void cancel() {
        boolean dragging = isDragging();
        phase = new Idle();
        if (dragging) {
            session.preview(null);
        }
    }

    private void pick(Hit hit) {
        Selection picked = selection(hit);
        if (picked.isEmpty() || !session.draft().selection().holds(picked)) {
            session.select(picked);
        }
    }

    private boolean isOnFloor(String id, Point point) {
        State state = session.draft().state(id);
        Box box = session.diagram().box(id);
        double header = Sizes.header(state);
        return !session.draft().isRoot(id)
                && state.kind().holdsStates()
                && point.y() > box.y() + header
                && box.height() > header + 2 * Sizes.PADDING;
    }

    private boolean isInMargin(Box box, Point point) {
        return !box.contains(point)
                && box.grown(length(2.5 * HANDLE_REACH)).contains(point)
                && session.diagram()
                        .stateAt(point, id -> !session.draft().outline().isWithin(offeringConnectors, id))
                        .isEmpty();
    }

    private static Selection selection(Hit hit) {
        if (hit instanceof Hit.OnState on) {
            return Selection.ofState(on.state());
        } else if (hit instanceof Hit.OnNote on) {
            return Selection.ofNote(on.note());
        } else if (hit instanceof Hit.OnArrow on) {
            return Selection.ofTransition(on.transition());
        }
        return hit instanceof Hit.OnText on ? Selection.ofTransition(on.transition()) : Selection.NONE;
    }

    private Point toChart(Point screen) {
        return view.viewport().toChart(screen);
    }

    private double length(double pixels) {
        return view.viewport().length(pixels);
    }
}
