package org.playchart.editor.scene;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.gesture.DrawableBounds;
import org.playchart.editor.gesture.Snapping;
import org.playchart.editor.model.PickedItem;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.SceneSection;
import org.playchart.stage.Stage;
import org.playchart.stage.view.ScenePreview;

/** Moves the selection. The grabbed actor snaps to the tiles; with none, and for a look, into line with its neighbours. */
final class SelectionMoveDrag implements StageDrag {
    private final EditorSession session;
    private final StageFocus focus;
    private final SelectionEdits edits;
    private final List<PickedItem> picks;
    private final ScenePreview.DrawnItem grabbed;
    private final Point start;
    private final List<PickedItem> afterClick;
    private final Optional<SceneGrid> grid;
    private final Snapping snapping;
    private Point step = Point.ORIGIN;
    private List<StageMark> marks = List.of();

    SelectionMoveDrag(
            EditorSession session,
            StageFocus focus,
            DrawnScene drawn,
            ScenePreview.DrawnItem grabbed,
            StageInput press,
            List<PickedItem> afterClick) {
        this.session = session;
        this.focus = focus;
        this.grabbed = grabbed;
        this.afterClick = afterClick;
        edits = new SelectionEdits(focus.scene().orElseThrow(), drawn);
        picks = focus.selection();
        start = press.at();
        grid = SceneGrid.of(session, focus).filter(unused -> grabbed.item().section() == SceneSection.PLACE);
        Stage stage = StageEdits.stage(session.current().project());
        Set<PickedItem> moving = Set.copyOf(picks);
        snapping = new Snapping(
                Stream.concat(
                                Stream.of(new Box(0, 0, stage.width(), stage.height())),
                                drawn.pieces()
                                        .filter(other -> !moving.contains(drawn.pickOf(other))
                                                && !moving.contains(PickedItem.whole(other.item())))
                                        .map(DrawableBounds::of))
                        .toList(),
                press.reach() / 2);
    }

    @Override
    public void move(StageInput input) {
        Point before = step;
        follow(input);
        if (!step.equals(before)) {
            session.preview(edits.moved(session.current(), picks, pick -> step).editor());
        }
    }

    @Override
    public void drop(StageInput input) {
        follow(input);
        edits.moved(session.current(), picks, pick -> step).apply(session, focus);
    }

    @Override
    public void click(StageInput input) {
        focus.select(afterClick);
    }

    @Override
    public List<StageMark> marks() {
        return marks;
    }

    private void follow(StageInput input) {
        Point free = input.at().minus(start);
        Box box = DrawableBounds.of(grabbed);
        if (input.alt()) {
            step = free.rounded();
            marks = List.of();
        } else if (grid.isPresent()) {
            step = grid.get().snapped(grabbed.at().plus(free), grabbed.body()).minus(grabbed.at());
            marks = List.of(grid.get().lines());
        } else {
            step = free.plus(snapping.correction(box.moved(free))).rounded();
            marks = snapping.guides(box.moved(step)).stream()
                    .<StageMark>map(StageMark.Guide::new)
                    .toList();
        }
    }
}
