package org.playchart.editor.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.rooms.DoorEdits;
import org.playchart.editor.rooms.RoomPlan;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** A knob on each door, which is dragged to where it leads, and one on each spot at which a door arrives in this room. */
record DoorGrips(EditorSession session, StageFocus focus) implements GripSource {
    /** Half the side of the square that marks a spot. */
    private static final double SPOT = 12;

    private record Doorway(DoorEdits edits, Box box) {}

    @Override
    public List<Grip> grips() {
        EditorState editor = session.shown();
        return Stream.concat(
                        doorways(editor)
                                .map(door -> new Grip(
                                        knob(door, editor),
                                        true,
                                        press -> new DoorDrag(session, focus, door.edits, door.box.centre()))),
                        arrivals(editor).map(door -> new Grip(door.spot().orElseThrow(), true, press -> moving(door))))
                .toList();
    }

    @Override
    public List<StageMark> marks() {
        EditorState editor = session.shown();
        List<StageMark> marks = new ArrayList<>();
        Map<Point, Set<String>> origins = new LinkedHashMap<>();
        arrivals(editor)
                .forEach(door -> origins.computeIfAbsent(door.spot().orElseThrow(), spot -> new LinkedHashSet<>())
                        .add(editor.state(door.room()).name()));
        origins.forEach((spot, rooms) -> {
            marks.add(new StageMark.Area(Box.around(spot, 2 * SPOT, 2 * SPOT)));
            marks.add(caption(spot, SPOT, !isLow(spot, editor), "from " + String.join(", ", rooms)));
        });
        doorways(editor)
                .forEach(door -> marks.add(caption(
                        door.box.centre(),
                        door.box.height() / 2 + 2,
                        isLow(door.box.centre(), editor),
                        door.edits
                                .door(editor)
                                .flatMap(linked -> linked.target(editor))
                                .map(target -> "to " + editor.state(target).name())
                                .orElse("leads nowhere"))));
        return marks;
    }

    /** The caption beside a door's knob drags as the knob does. */
    Optional<StageDrag> pressOnCaption(StageInput press) {
        EditorState editor = session.current();
        return doorways(editor)
                .filter(door -> {
                    double away = (isLow(door.box.centre(), editor) ? 2 : -2) * press.reach();
                    return Box.around(
                                    knob(door, editor).plus(new Point(0, away)), 8 * press.reach(), 2.5 * press.reach())
                            .contains(press.at());
                })
                .findFirst()
                .map(door -> new DoorDrag(session, focus, door.edits, door.box.centre()));
    }

    /** For the selected door, if it leads nowhere yet. */
    Optional<String> hint() {
        EditorState editor = session.shown();
        return doorways(editor)
                .filter(door -> focus.item().equals(Optional.of(new SceneItem(SceneSection.PLACE, door.edits.index())))
                        && door.edits.door(editor).isEmpty())
                .findFirst()
                .map(door -> "Drag its round knob on to another room's tab, and then to the spot where it leads.");
    }

    private StageDrag moving(Door door) {
        RoomPlan plan = plan(session.current());
        return StageDrag.editing(
                session,
                (editor, input) -> door.withSpot(
                        editor,
                        Optional.of(
                                input.alt() || !focus.snapsToTiles()
                                        ? input.at().rounded()
                                        : plan.snapped(input.at()))));
    }

    private Stream<Doorway> doorways(EditorState editor) {
        return focus.scene().stream()
                .flatMap(scene -> focus.preview().stream()
                        .flatMap(preview -> preview.items().stream())
                        .filter(piece -> piece.item().section() == SceneSection.PLACE && piece.index() == 0)
                        .map(piece -> new Doorway(
                                new DoorEdits(scene, piece.item().index()),
                                Box.around(
                                        piece.at(),
                                        piece.body().x(),
                                        piece.body().y())))
                        .filter(door -> door.edits.isDoorway(editor)));
    }

    private Stream<Door> arrivals(EditorState editor) {
        return focus.scene().stream().flatMap(scene -> Door.arrivingIn(editor, scene.state()).stream());
    }

    /** A door's knob and caption face away from the middle of the room, and so from the spot beside it. */
    private Point knob(Doorway door, EditorState editor) {
        Point centre = door.box.centre();
        return new Point(centre.x(), isLow(centre, editor) ? door.box.bottom() : door.box.y());
    }

    private boolean isLow(Point point, EditorState editor) {
        Box area = plan(editor).area;
        return point.y() > area.y() + area.height() * 2 / 3;
    }

    private RoomPlan plan(EditorState editor) {
        return new RoomPlan(editor, focus.scene().orElseThrow().state());
    }

    private static StageMark caption(Point centre, double reach, boolean under, String text) {
        return new StageMark.Caption(centre.plus(new Point(0, under ? reach : -reach)), text, under);
    }
}
