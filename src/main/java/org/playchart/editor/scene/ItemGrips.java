package org.playchart.editor.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.gesture.DrawableBounds;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.SceneSection;
import org.playchart.stage.view.ScenePreview;

/** The knobs of the one selected item: its corners, a polygon's points, and the points of an actor's path. */
record ItemGrips(EditorSession session, StageFocus focus) implements GripSource {
    /** The selected item, and the first thing that it draws. */
    private record Subject(SceneItemEdits item, ScenePreview.DrawnItem piece) {
        boolean isActor() {
            return item.item().section() == SceneSection.PLACE;
        }

        /** What its points are measured in. */
        Drawable frame() {
            return isActor()
                    ? new Drawable(new Drawable.Line(List.of()), piece.at(), 0, 1, 0, 1, 0)
                    : piece.drawables().get(0);
        }
    }

    @Override
    public List<Grip> grips() {
        return subject().stream()
                .flatMap(subject -> Stream.concat(points(subject), corners(subject)))
                .toList();
    }

    /** Returns whether there was one. A polygon keeps three, and a path whose last point goes is no more. */
    boolean removePointAt(StageInput click) {
        Subject subject = subject().orElse(null);
        if (subject == null) {
            return false;
        }
        List<Point> points = subject.item.points(session.current());
        List<Point> kept = Lists.without(
                points,
                point -> !(subject.isActor() && point.equals(Point.ORIGIN))
                        && DrawableBounds.toField(subject.frame(), point).distanceTo(click.at()) <= click.reach());
        if (kept.size() < points.size() && (subject.isActor() || kept.size() > 2)) {
            session.edit(
                    editor -> subject.item.withPoints(editor, kept.equals(List.of(Point.ORIGIN)) ? List.of() : kept));
        }
        return kept.size() < points.size();
    }

    private Optional<Subject> subject() {
        List<PickedItem> selection = focus.selection();
        return focus.itemEdits()
                .filter(item ->
                        selection.size() == 1 && selection.get(0).isWhole() && item.isMovable(session.current()))
                .flatMap(item -> new DrawnScene(focus)
                        .pieces(selection.get(0)).stream().findFirst().map(piece -> new Subject(item, piece)));
    }

    /** A path also has a round knob halfway along each line, which makes a new point. */
    private Stream<Grip> points(Subject subject) {
        List<Point> points = subject.item.points(session.shown());
        List<Grip> grips = new ArrayList<>();
        for (int index = 0; index < points.size(); index++) {
            Point point = points.get(index);
            // The end of a closed path would lie over the actor, and keep it from being moved.
            if (!subject.isActor() || !point.equals(Point.ORIGIN)) {
                grips.add(pointGrip(subject, points, index, false));
            }
            Point middle = point.plus(index == 0 ? Point.ORIGIN : points.get(index - 1))
                    .times(0.5);
            if (subject.isActor()
                    && !DrawableBounds.of(subject.piece)
                            .grown(8)
                            .contains(subject.piece.at().plus(middle))) {
                List<Point> more = new ArrayList<>(points);
                more.add(index, middle);
                grips.add(pointGrip(subject, more, index, true));
            }
        }
        return grips.stream();
    }

    private Grip pointGrip(Subject subject, List<Point> points, int index, boolean round) {
        Point at = DrawableBounds.toField(subject.frame(), points.get(index));
        return new Grip(at, round, press -> {
            Optional<SceneGrid> grid = SceneGrid.of(session, focus).filter(unused -> subject.isActor());
            return StageDrag.editing(session, (editor, input) -> {
                Point free = DrawableBounds.toShape(subject.frame(), input.at().plus(at.minus(press.at())));
                Point to = grid.filter(unused -> !input.alt())
                        .map(tiles -> tiles.wholeStep(free))
                        .orElse(free.rounded());
                return subject.item.withPoints(editor, Lists.replaced(points, index, to));
            });
        });
    }

    private Stream<Grip> corners(Subject subject) {
        EditorState now = session.current();
        Box box = DrawableBounds.of(subject.piece);
        if (!subject.item.isResizable(now)
                || !(subject.isActor() || subject.item.points(now).isEmpty())
                || box.width() <= 0
                || box.height() <= 0) {
            return Stream.empty();
        }
        Point anchor = subject.frame().at();
        return box.corners().stream().map(corner -> {
            Point fixed = subject.item.fittingBody(now).isPresent()
                    ? anchor
                    : box.centre().times(2).minus(corner);
            return new Grip(
                    corner,
                    false,
                    press -> StageDrag.editing(
                            session,
                            (editor, input) -> resized(
                                    editor,
                                    subject.item,
                                    anchor,
                                    fixed,
                                    corner,
                                    input.at().plus(corner.minus(press.at())))));
        });
    }

    private static EditorState resized(
            EditorState editor, SceneItemEdits item, Point anchor, Point fixed, Point corner, Point to) {
        Point factors = item.fitted(
                editor,
                new Point(
                        Math.max(0.05, (to.x() - fixed.x()) / (corner.x() - fixed.x())),
                        Math.max(0.05, (to.y() - fixed.y()) / (corner.y() - fixed.y()))));
        Point arm = anchor.minus(fixed);
        return item.moved(
                item.scaled(editor, factors),
                new Point(arm.x() * (factors.x() - 1), arm.y() * (factors.y() - 1)).rounded());
    }
}
