package org.playchart.editor.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.geometry.Point;
import org.playchart.stage.LookType;
import org.playchart.stage.Scene;
import org.playchart.stage.Waypoints;

/** Draws a polygon, or the path of the selected actor, with a click for each point. */
public final class PointsTool implements StageTool {
    private final EditorSession session;
    private final StageFocus focus;

    /** Where the actor stands; none for a polygon. */
    private final Optional<Point> home;

    private final List<Point> points = new ArrayList<>();
    private boolean done;

    private PointsTool(EditorSession session, StageFocus focus, Optional<Point> home) {
        this.session = session;
        this.focus = focus;
        this.home = home;
    }

    public static PointsTool polygon(EditorSession session, StageFocus focus) {
        return new PointsTool(session, focus, Optional.empty());
    }

    /** None unless one placement is selected. */
    public static Optional<PointsTool> path(EditorSession session, StageFocus focus) {
        return focus.itemEdits()
                .filter(item -> item.placed(session.current()).isPresent())
                .flatMap(item -> new DrawnScene(focus)
                        .pieces(PickedItem.whole(item.item())).stream().findFirst())
                .map(piece -> new PointsTool(session, focus, Optional.of(piece.at())));
    }

    @Override
    public StageDrag press(StageInput press) {
        return new StageDrag() {
            private List<StageMark> marks = List.of();

            @Override
            public void move(StageInput input) {
                marks = PointsTool.this.marks(Optional.of(input));
            }

            /** A path that begins with a drag is a straight line, there and back. */
            @Override
            public void drop(StageInput input) {
                click(input);
                if (home.isPresent() && points.size() == 1) {
                    confirm(Optional.empty());
                }
            }

            @Override
            public void click(StageInput input) {
                Point point = snapped(input);
                if (home.filter(start -> start.distanceTo(point) <= input.reach())
                        .isPresent()) {
                    if (!points.isEmpty()) {
                        confirm(Optional.empty());
                    }
                } else if (points.isEmpty() || points.get(points.size() - 1).distanceTo(point) > input.reach()) {
                    points.add(point);
                }
            }

            @Override
            public List<StageMark> marks() {
                return marks;
            }
        };
    }

    /** Makes the polygon or path of the points so far, if they are enough. */
    @Override
    public boolean confirm(Optional<StageInput> click) {
        done = true;
        if (home.isPresent() && !points.isEmpty()) {
            focus.edit((editor, item) -> item.withPoints(editor, Lists.plus(measuredFrom(home.get()), Point.ORIGIN)));
        } else if (home.isEmpty() && points.size() > 2) {
            Point centre = points.stream()
                    .reduce(Point.ORIGIN, Point::plus)
                    .times(1.0 / points.size())
                    .rounded();
            focus.add(Scene.EMPTY.withShow(List.of(
                    new SceneItemDefaults(session.current(), focus.scene().orElseThrow())
                            .look(LookType.POLYGON, centre.minus(new DrawnScene(focus).origin()))
                            .with("points", Waypoints.text(measuredFrom(centre))))));
        }
        return true;
    }

    @Override
    public boolean isDone() {
        return done;
    }

    @Override
    public List<StageMark> marks(Optional<StageInput> mouse) {
        List<Point> line = Stream.of(home.stream(), points.stream(), mouse.map(this::snapped).stream())
                .flatMap(Function.identity())
                .toList();
        return Stream.<StageMark>concat(
                        Stream.of(new StageMark.Trace(line)),
                        line.stream().map(point -> new StageMark.Knob(point, false)))
                .toList();
    }

    @Override
    public String hint() {
        return home.isPresent()
                ? "Drag to where it turns back. Or click each point, then press Enter."
                : "Click each point, then double-click or press Enter. Escape cancels.";
    }

    private List<Point> measuredFrom(Point origin) {
        return points.stream().map(point -> point.minus(origin).rounded()).toList();
    }

    private Point snapped(StageInput input) {
        return home.filter(unused -> !input.alt())
                .flatMap(start -> SceneGrid.of(session, focus)
                        .map(grid -> start.plus(grid.wholeStep(input.at().minus(start)))))
                .orElse(input.at().rounded());
    }
}
