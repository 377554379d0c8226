package org.playchart.editor.scene;

import java.util.List;
import java.util.Optional;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.DoorEdits;
import org.playchart.editor.rooms.RoomPlan;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** Leads a door to the spot at which it is dropped, in the room that a tab has opened on the way. */
final class DoorDrag implements StageDrag {
    private final EditorSession session;
    private final StageFocus focus;
    private final DoorEdits door;
    private final Point start;
    private List<StageMark> marks = List.of();

    DoorDrag(EditorSession session, StageFocus focus, DoorEdits door, Point start) {
        this.session = session;
        this.focus = focus;
        this.door = door;
        this.start = start;
    }

    @Override
    public boolean crossesScenes() {
        return true;
    }

    @Override
    public void move(StageInput input) {
        EditorState editor = session.current();
        String target = target(editor).orElse(null);
        if (target == null) {
            marks = List.of(
                    new StageMark.Trace(List.of(start, input.at())),
                    new StageMark.Caption(input.at(), "Go over a room's tab", true));
        } else if (!door.isRoom(editor, target)) {
            marks = List.of(new StageMark.Caption(
                    input.at(), "Drop to lead to " + editor.state(target).name(), true));
        } else {
            RoomPlan plan = new RoomPlan(editor, target);
            Box cell = Box.around(plan.snapped(input.at()), plan.step(), plan.step());
            marks = List.of(
                    new StageMark.Area(cell),
                    new StageMark.Caption(
                            new Point(cell.centre().x(), cell.bottom()),
                            door.getsDoorBack(editor, target) ? "The door back goes here" : "Arrive here",
                            true));
        }
    }

    /** A drop on the tab itself leaves the spot to be guessed. */
    @Override
    public void drop(StageInput input) {
        session.edit(editor -> {
            String target = target(editor)
                    .orElseThrow(
                            () -> new EditRefusal(
                                    "Drag the knob on to another room's tab, which opens that room, and drop it where the door leads"));
            RoomPlan plan = new RoomPlan(editor, target);
            return plan.area.grown(plan.step() / 2).contains(input.at())
                    ? door.linked(editor, target, input.at())
                    : door.linked(editor, target);
        });
    }

    /** Goes through the door. */
    @Override
    public void click(StageInput input) {
        EditorState editor = session.current();
        door.door(editor)
                .flatMap(linked -> linked.target(editor))
                .ifPresentOrElse(
                        target -> focus.open(new SceneId(door.scene().kind(), target)),
                        () -> focus.pick(Optional.of(new SceneItem(SceneSection.PLACE, door.index()))));
    }

    @Override
    public List<StageMark> marks() {
        return marks;
    }

    private Optional<String> target(EditorState editor) {
        return focus.scene()
                .filter(scene -> !scene.equals(door.scene()))
                .map(SceneId::state)
                .filter(door.destinations(editor)::contains);
    }
}
