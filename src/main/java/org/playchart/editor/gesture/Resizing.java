package org.playchart.editor.gesture;

import java.util.Optional;
import org.playchart.diagram.Sizes;
import org.playchart.editor.Session;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.PlaceEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Drags one corner of a state. */
record Resizing(Session session, Handle.Corner corner) implements Drag {
    @Override
    public Feedback moveTo(Point point) {
        session.preview(resized(session.draft(), point));
        return Feedback.NONE;
    }

    @Override
    public Optional<Typing> drop(Point point) {
        session.edit(draft -> resized(draft, point));
        return Optional.empty();
    }

    private Draft resized(Draft draft, Point point) {
        Box least = Sizes.minimum(draft.state(corner.state()));
        Point fixed = corner.opposite();
        boolean left = corner.at().x() < fixed.x();
        boolean up = corner.at().y() < fixed.y();
        double width = Math.max(least.width(), Math.rint(left ? fixed.x() - point.x() : point.x() - fixed.x()));
        double height = Math.max(least.height(), Math.rint(up ? fixed.y() - point.y() : point.y() - fixed.y()));
        return PlaceEdits.resize(
                draft,
                corner.state(),
                new Box(fixed.x() - (left ? width : 0), fixed.y() - (up ? height : 0), width, height));
    }
}
