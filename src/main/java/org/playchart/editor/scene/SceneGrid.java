package org.playchart.editor.scene;

import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.geometry.Point;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Drawable;

/**
 * The grid of the tiles on the canvas, to which actors snap.
 *
 * @param sideView whether anything falls, so that actors stand on a line and not in the middle of their cells
 */
public record SceneGrid(Point origin, double size, boolean sideView) {
    /** How far a body may stick out of its cells, as a share of one. */
    private static final double OVERHANG = 0.2;

    /** None if the scene shows no tiles, or snapping is off. */
    public static Optional<SceneGrid> of(EditorSession session, StageFocus focus) {
        return focus.preview().filter(unused -> focus.snapsToTiles()).stream()
                .flatMap(preview -> preview.frame().drawables().stream())
                .flatMap(drawable -> drawable.shape() instanceof Drawable.Tiles tiles
                        ? Stream.of(new SceneGrid(
                                drawable.at(),
                                tiles.map().layer.size(),
                                StageEdits.kinds(session.current()).stream().anyMatch(ActorKind::hasGravity)))
                        : Stream.empty())
                .findFirst();
    }

    /** The nearest place on the grid for the middle of a body of this size. */
    public Point snapped(Point at, Point body) {
        Point own = at.minus(origin);
        double y = sideView && body.y() > 0 ? standing(own.y(), body) : centred(own.y(), body.y());
        return origin.plus(new Point(centred(own.x(), body.x()), y));
    }

    /** The nearest step by whole tiles. */
    Point wholeStep(Point step) {
        return new Point(whole(step.x()), whole(step.y()));
    }

    StageMark lines() {
        return new StageMark.GridLines(origin, size);
    }

    /** A flat body, such as a lift, may also hang from a line, so that its top is level with the ground. */
    private double standing(double middle, Point body) {
        double half = body.y() / 2;
        double above = whole(middle + half) - half;
        double below = whole(middle - half) + half;
        return body.x() > 2 * body.y() && Math.abs(below - middle) <= Math.abs(above - middle) ? below : above;
    }

    private double centred(double middle, double extent) {
        double half = Math.max(1, Math.ceil(extent / size - OVERHANG)) * size / 2;
        return whole(middle - half) + half;
    }

    private double whole(double length) {
        return Math.floor(length / size + 0.5) * size;
    }
}
