package org.playchart.editor.gesture;

import java.util.List;
import java.util.Optional;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.Sizes;
import org.playchart.editor.Session;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Draws a new arrow. Dropped on nothing, it makes the next state too. */
record Connecting(Session session, String source, Point from, double tolerance) implements Drag {
    /** Dropped closer to its source than this, an arrow is a loop, not a way to a new state. */
    private static final double NEAR = 30;

    @Override
    public Feedback moveTo(Point point) {
        Optional<String> target = target(point);
        return new Feedback(
                List.of(from, point),
                target.isPresent()
                        ? List.of()
                        : List.of(Box.around(point, Drawing.NEW_STATE.width(), Drawing.NEW_STATE.height())),
                List.of(),
                target.orElse(""));
    }

    @Override
    public Optional<Typing> drop(Point point) {
        Optional<String> target = target(point);
        if (target.isEmpty()) {
            return Drawing.addNextState(session, source, Drawing.holderAt(session, point), point);
        }
        return Drawing.addArrow(session, source, List.of(target.get()));
    }

    /** The open floor of a state around the source counts as nothing; its title and border stand for the state. */
    private Optional<String> target(Point point) {
        Diagram diagram = session.diagram();
        Optional<String> under = diagram.stateAt(point, id -> true).filter(id -> !isOpenFloor(id, point));
        boolean near = !session.draft().isRoot(source)
                && diagram.box(source).grown(NEAR).contains(point);
        return under.or(() -> near ? Optional.of(source) : Optional.empty());
    }

    private boolean isOpenFloor(String state, Point point) {
        Box box = session.diagram().box(state);
        boolean around = !state.equals(source) && session.draft().outline().isWithin(source, state);
        return around
                && box.grown(-2 * tolerance).contains(point)
                && point.y() > box.y() + Sizes.header(session.draft().state(state));
    }
}
