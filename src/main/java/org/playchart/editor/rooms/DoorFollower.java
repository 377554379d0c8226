package org.playchart.editor.rooms;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.tiles.TileLayer;

/** After an edit of a door or of its arrow, changes the other to match. Both states must show the same chart. */
final class DoorFollower {
    /** How far from a door a spot may be, in tiles, and still move with it. */
    private static final double BESIDE = 1.5;

    private final EditorState before;
    private final List<Door> oldDoors;
    private EditorState editor;

    private DoorFollower(EditorState before, EditorState after) {
        this.before = before;
        oldDoors = Door.all(before);
        editor = after;
    }

    static EditorState followed(EditorState before, EditorState after) {
        DoorFollower follower = new DoorFollower(before, after);
        Door.all(after).forEach(follower::followArrow);
        follower.followDoors();
        return DoorEventNames.followed(before, follower.editor);
    }

    private void followArrow(Door door) {
        Optional<Transition> old = oldDoors.stream()
                .filter(other ->
                        other.room().equals(door.room()) && other.event().equals(door.event()))
                .flatMap(other -> other.arrow(before).stream())
                .findFirst();
        Optional<Transition> arrow = door.arrow(editor);
        if (old.isEmpty()) {
            if (arrow.isEmpty()) {
                followCopy(door);
            }
        } else if (arrow.isEmpty()) {
            followLoss(door, old.get());
        } else if (arrow.get().id().equals(old.get().id())
                && !arrow.get().targets().equals(old.get().targets())) {
            followTarget(door, old.get(), arrow.get());
        }
    }

    /** A pasted door leads where its original does. */
    private void followCopy(Door door) {
        Transition model = oldDoors.stream()
                .filter(other -> other.event().equals(door.event()))
                .flatMap(other -> other.arrow(before).stream())
                .findFirst()
                .orElse(null);
        editor = model == null ? editor : withCopyOf(model, editor, door.room());
        if (door.arrow(editor).isEmpty() && lines(editor, door) > lines(before, door)) {
            editor = TransitionEdits.withoutUnusedEvent(door.unlinked(editor), door.event());
        }
    }

    /** Gives a room an arrow like this one, and declares its event, unless its target is gone or the room cannot be left. */
    static EditorState withCopyOf(Transition model, EditorState editor, String room) {
        if (!TransitionEdits.canLeave(editor.state(room))
                || !model.targets().stream().allMatch(editor.outline()::hasState)) {
            return editor;
        }
        Transition copy = new Transition(FreshNames.id("t"), "", model.targets(), model.internal(), model.back());
        return TransitionEdits.setLabel(
                editor.changeState(room, state -> state.withTransitions(Lists.plus(state.transitions(), copy))),
                copy.id(),
                model.label());
    }

    /** The arrow was deleted, moved to another state, or given another trigger. */
    private void followLoss(Door door, Transition old) {
        EditorState changed = door.unlinked(editor);
        if (editor.outline().hasTransition(old.id())
                && editor.outline()
                        .isWithin(door.room(), editor.outline().source(old.id()).id())) {
            Transition now = editor.outline().transition(old.id());
            List<String> events = Door.eventsOf(now);
            changed = events.isEmpty() ? changed : door.withEvent(editor, events.get(0));
        }
        editor = TransitionEdits.withoutUnusedEvent(changed, door.event());
    }

    /** An event that was named after the old target is named after the new one. */
    private void followTarget(Door door, Transition old, Transition arrow) {
        if (!arrow.targets().isEmpty()
                && Door.eventsOf(arrow).size() == 1
                && door.event().contains(TransitionEdits.eventFor(before, old.targets()))
                && !DoorEdits.isSentByOthers(editor, door.event())) {
            editor = DoorEventNames.withNewEvent(editor, door.room(), arrow);
        }
    }

    private void followDoors() {
        List<Door> doors = Door.all(editor);
        Set<String> fired = doors.stream()
                .flatMap(door -> door.arrow(editor).stream())
                .map(Transition::id)
                .collect(Collectors.toSet());
        for (Door old : oldDoors) {
            old.arrow(before)
                    .map(Transition::id)
                    .filter(id -> !fired.contains(id))
                    .ifPresent(id -> removeArrow(old, id));
            doors.stream()
                    .filter(door -> door.room().equals(old.room())
                            && door.index() == old.index()
                            && door.event().equals(old.event())
                            && !door.position().equals(old.position())
                            && lines(editor, door) == lines(before, door))
                    .forEach(door -> followMove(old, door));
        }
    }

    /** The arrow of a door that is gone goes too, unless something else fires it, or the door's line is half typed. */
    private void removeArrow(Door old, String id) {
        boolean mistyped = StageEdits.runner(editor).stream()
                .flatMap(kind -> kind.scene(old.room()).place().stream())
                .anyMatch(line -> line.contains(old.event())
                        && PlacementSyntax.read(line).mistake().isPresent());
        if (!mistyped
                && editor.outline().hasTransition(id)
                && editor.outline()
                        .transition(id)
                        .label()
                        .equals(before.outline().transition(id).label())
                && editor.outline().source(id).id().equals(old.room())
                && before.outline().source(id).id().equals(old.room())
                && Door.eventsOf(editor.outline().transition(id)).size() == 1
                && !DoorEdits.isSentByOthers(editor, old.event())) {
            editor = StateEdits.deleteSelection(editor.select(Selection.ofTransition(id)))
                    .select(editor.selection());
        }
        editor = TransitionEdits.withoutUnusedEvent(editor, old.event());
    }

    /** The spot beside a door, at which its other end arrives, moves with it. */
    private void followMove(Door old, Door door) {
        double reach = BESIDE * Math.max(TileLayer.DEFAULT_SIZE, new RoomPlan(editor, door.room()).step());
        for (Door other : Door.arrivingIn(editor, door.room())) {
            if (door.target(editor).equals(Optional.of(other.room()))
                    && old.position()
                            .filter(at -> at.distanceTo(other.spot().orElseThrow()) <= reach)
                            .isPresent()) {
                editor = other.withSpot(
                        editor,
                        new DoorEdits(door.scene(), door.index())
                                .spotBeside(editor)
                                .or(other::spot));
            }
        }
    }

    private static int lines(EditorState editor, Door door) {
        return StageEdits.runner(editor)
                .map(kind -> kind.scene(door.room()).place().size())
                .orElse(0);
    }
}
