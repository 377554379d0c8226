package org.playchart.editor.gesture;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.playchart.chart.State;
import org.playchart.diagram.Diagram;
import org.playchart.editor.Session;
import org.playchart.editor.View;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.PlaceEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Moves the selected states, and nests them in the state that they are dropped on. */
final class Moving implements Drag {
    private static final double SNAP_PIXELS = 6;

    private final Session session;
    private final Draft start;
    private final Diagram diagram;
    private final List<String> states;
    private final Point grabbed;
    private final Box bounds;
    private final Snapping snapping;
    private final String startedOver;

    Moving(Session session, View view, Point grabbed) {
        this.session = session;
        this.grabbed = grabbed;
        start = session.draft();
        diagram = session.diagram();
        states = start.outermostSelected();
        bounds = states.stream().map(diagram::box).reduce(Box::union).orElseThrow();
        List<Box> neighbours = start.state(start.parentOf(states.get(0))).children().stream()
                .map(State::id)
                .filter(Predicate.not(Set.copyOf(states)::contains))
                .map(diagram::box)
                .filter(view.visible()::overlaps)
                .toList();
        snapping = new Snapping(neighbours, view.viewport().length(SNAP_PIXELS));
        startedOver = parentAt(grabbed);
    }

    @Override
    public Feedback moveTo(Point point) {
        Point step = step(point);
        String parent = parentAt(point);
        boolean rehoming = !parent.equals(startedOver);
        session.preview(PlaceEdits.shift(start, states, step));
        return new Feedback(
                List.of(),
                rehoming ? List.of(bounds.moved(step)) : List.of(),
                snapping.guides(bounds.moved(step)),
                rehoming && !start.isRoot(parent) ? parent : "");
    }

    @Override
    public Optional<Typing> drop(Point point) {
        String parent = parentAt(point);
        session.edit(draft -> parent.equals(startedOver)
                ? PlaceEdits.move(draft, states, step(point))
                : PlaceEdits.drop(PlaceEdits.shift(draft, states, step(point)), states, parent));
        return Optional.empty();
    }

    private Point step(Point point) {
        Point free = point.minus(grabbed);
        return free.plus(snapping.correction(bounds.moved(free)));
    }

    private String parentAt(Point point) {
        return diagram.stateAt(point, id -> PlaceEdits.canNest(start, states, id))
                .orElse(start.chart().id());
    }
}
