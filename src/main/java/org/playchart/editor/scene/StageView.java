package org.playchart.editor.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.Viewport;
import org.playchart.editor.gesture.DrawableBounds;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.Stage;
import org.playchart.stage.view.ScenePreview;

/** Which part of each scene the canvas shows. A scene is fitted to the canvas until the designer pans or zooms it. */
public final class StageView {
    private static final double MARGIN = 12;

    /** A larger map first shows only so many screens each way, so that its tiles can be told apart. */
    private static final double FIRST_SCREENS = 2;

    /** The most pixels above and below the room in which things still show, beside the bars. */
    private static final double BARS = 150;

    private final EditorSession session;
    private final StageFocus focus;
    private final Map<SceneId, Viewport> chosen = new HashMap<>();
    private Optional<SceneId> fittedScene = Optional.empty();
    private Box fitted = new Box(0, 0, 1, 1);
    private Box room = new Box(0, 0, 1, 1);
    private Point fittedField = Point.ORIGIN;
    private List<PickedItem> revealed = List.of();
    private int openCount;

    public StageView(EditorSession session, StageFocus focus) {
        this.session = session;
        this.focus = focus;
    }

    /** The part of the canvas that no bar covers. */
    public void setRoom(Box pixels) {
        room = pixels;
    }

    public Viewport viewport() {
        if (openCount != session.openCount()) {
            openCount = session.openCount();
            chosen.clear();
            fittedScene = Optional.empty();
        }
        // The box is kept while the map grows, so that the scene holds still under a brush.
        focus.preview()
                .filter(preview -> !fittedScene.equals(focus.scene()) || !fittedField.equals(field(preview)))
                .ifPresent(preview -> fit(preview, FIRST_SCREENS));
        revealSelection();
        return current();
    }

    /** Pans to what has just been selected out of sight, such as a new exit at the far end of a level. */
    private void revealSelection() {
        List<PickedItem> selection = focus.selection();
        if (selection.size() != 1 || selection.equals(revealed)) {
            revealed = selection;
            return;
        }
        // The preview may not show it yet.
        new DrawnScene(focus).bounds(selection.get(0)).ifPresent(item -> {
            revealed = selection;
            Viewport now = current();
            Box seen = now.toChart(room);
            double bars = now.length(BARS);
            if (!item.overlaps(new Box(seen.x(), seen.y() - bars, seen.width(), seen.height() + 2 * bars))) {
                Box wanted = Box.around(item.centre(), seen.width() / 3, seen.height() / 3);
                show(new Viewport(
                        now.origin()
                                .plus(wanted.corner()
                                        .minus(wanted.movedInto(seen).corner())),
                        now.zoom()));
            }
        });
    }

    private Viewport current() {
        return focus.scene().map(chosen::get).orElseGet(() -> {
            double zoom = Math.max(0.01, Math.min(room.width() / fitted.width(), room.height() / fitted.height()));
            return new Viewport(fitted.centre().minus(room.centre().times(1 / zoom)), zoom);
        });
    }

    public void show(Viewport viewport) {
        focus.scene().ifPresent(scene -> chosen.put(scene, viewport));
    }

    public void zoom(double factor) {
        show(viewport().zoomed(factor, room.centre()));
    }

    /** Shows the whole map. */
    public void fitAll() {
        focus.scene().ifPresent(chosen::remove);
        focus.preview().ifPresent(preview -> fit(preview, Double.MAX_VALUE / Stage.MAX_SIZE / 2));
    }

    public void fitSelection() {
        DrawnScene drawn = new DrawnScene(focus);
        focus.selection().stream()
                .flatMap(pick -> drawn.bounds(pick).stream())
                .reduce(Box::union)
                .ifPresent(box -> {
                    focus.scene().ifPresent(chosen::remove);
                    fitted = box.grown(80);
                });
    }

    /** A place near the middle of the view at which nothing stands yet; in an actor's scene, the actor's. */
    public Point freePosition() {
        DrawnScene drawn = new DrawnScene(focus);
        List<Box> taken = drawn.pieces()
                .filter(piece -> !drawn.isBackdrop(piece))
                .map(DrawableBounds::of)
                .toList();
        double step = SceneGrid.of(session, focus).map(SceneGrid::size).orElse(24.0);
        Point middle = viewport().toChart(room.centre()).rounded();
        return !drawn.origin().equals(Point.ORIGIN)
                ? drawn.origin()
                : IntStream.range(0, 16)
                        .mapToObj(index -> middle.plus(new Point(index % 4, Math.floorDiv(index, 4)).times(step)))
                        .filter(place -> taken.stream()
                                .noneMatch(box -> box.grown(step / 4).contains(place)))
                        .findFirst()
                        .orElse(middle);
    }

    private void fit(ScenePreview preview, double screens) {
        Point field = field(preview);
        fittedScene = focus.scene();
        fittedField = field;
        Box whole = preview.frame().drawables().stream()
                .filter(drawable -> drawable.shape() instanceof Drawable.Tiles)
                .map(DrawableBounds::of)
                .reduce(preview.area(), Box::union);
        Box first = new Box(
                0, 0, Math.min(whole.width(), field.x() * screens), Math.min(whole.height(), field.y() * screens));
        fitted = preview.origin().equals(Point.ORIGIN)
                ? first.movedInto(whole).grown(MARGIN)
                : Box.around(preview.origin(), field.x() / 2, field.y() / 2);
    }

    private static Point field(ScenePreview preview) {
        return new Point(preview.frame().width(), preview.frame().height());
    }
}
