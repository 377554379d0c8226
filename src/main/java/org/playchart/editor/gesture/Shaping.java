package org.playchart.editor.gesture;

import java.util.Optional;
import java.util.function.BiFunction;
import org.playchart.diagram.Arrow;
import org.playchart.diagram.Sizes;
import org.playchart.editor.Session;
import org.playchart.editor.edit.CourseEdits;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.PlaceEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** A drag that is one edit, made afresh for each place of the pointer. */
record Shaping(Session session, BiFunction<Draft, Point, Draft> edit) implements Drag {
    private static final double GRID = 4;

    static Shaping corner(Session session, Handle.Corner corner) {
        return new Shaping(session, (draft, point) -> resized(draft, corner, point));
    }

    static Shaping label(Session session, String transition, Point grabbed) {
        Arrow arrow = session.diagram().arrow(transition).orElseThrow();
        Point grip = arrow.labelBox().centre().minus(grabbed).minus(arrow.anchor());
        return new Shaping(session, (draft, point) -> CourseEdits.placeLabel(draft, transition, point.plus(grip)));
    }

    static Shaping newBend(Session session, String transition, Point grabbed) {
        Arrow arrow = session.diagram().arrow(transition).orElseThrow();
        int index = (int) arrow.bends().stream()
                .filter(bend -> arrow.progressAt(bend) < arrow.progressAt(grabbed))
                .count();
        return new Shaping(
                session,
                (draft, point) -> CourseEdits.addBend(
                        draft, transition, index, onGrid(point).minus(arrow.anchor())));
    }

    static Shaping bend(Session session, Handle.Bend bend) {
        Point anchor = session.diagram().arrow(bend.transition()).orElseThrow().anchor();
        return new Shaping(
                session,
                (draft, point) -> CourseEdits.moveBend(
                        draft, bend.transition(), bend.index(), onGrid(point).minus(anchor)));
    }

    @Override
    public Feedback moveTo(Point point) {
        session.preview(edit.apply(session.draft(), point));
        return Feedback.NONE;
    }

    @Override
    public Optional<Typing> drop(Point point) {
        session.edit(draft -> edit.apply(draft, point));
        return Optional.empty();
    }

    private static Point onGrid(Point point) {
        return point.times(1 / GRID).rounded().times(GRID);
    }

    private static Draft resized(Draft draft, Handle.Corner corner, Point point) {
        Box least = Sizes.minimum(draft.shownState(corner.state()));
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
