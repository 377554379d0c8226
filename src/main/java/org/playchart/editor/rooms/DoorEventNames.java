package org.playchart.editor.rooms;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.ReplacementEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Declaration;
import org.playchart.language.syntax.LabelParts;

/** Keeps an event that the editor named after a door's rooms true to them, when they are renamed or copied. */
final class DoorEventNames {
    private DoorEventNames() {}

    /** Both states must show the same chart. */
    static EditorState followed(EditorState before, EditorState after) {
        EditorState editor = after;
        for (Door old : Door.all(before)) {
            Optional<String> target = old.target(before).filter(after.outline()::hasState);
            if (target.isEmpty() || !after.outline().hasState(old.room())) {
                continue;
            }
            String both = DoorEdits.eventWithRoom(before, old.room(), target.get());
            String plain = TransitionEdits.eventFor(before, List.of(target.get()));
            boolean outdated = isNumbered(old.event(), both)
                    ? !both.equals(DoorEdits.eventWithRoom(after, old.room(), target.get()))
                    : isNumbered(old.event(), plain)
                            && !plain.equals(TransitionEdits.eventFor(after, List.of(target.get())));
            if (outdated) {
                editor = renamed(editor, old, target.get());
            } else if (isNumbered(old.event(), both)) {
                editor = withOwnEventsForCopies(before, editor, old);
            }
        }
        return editor;
    }

    private static boolean isNumbered(String event, String stem) {
        return event.startsWith(stem) && event.substring(stem.length()).matches("(_\\d+)?");
    }

    /** The code of a game that the chart is exported to sends the event by its name, so there it is kept. */
    private static EditorState renamed(EditorState editor, Door old, String target) {
        int index = editor.chart().events().stream().map(Event::name).toList().indexOf(old.event());
        if (index < 0 || ReplacementEdits.isShipped(editor.project())) {
            return editor;
        }
        try {
            return RenameEdits.declaration(
                    editor,
                    Declaration.of(Declaration.Category.EVENT, editor.chart(), index),
                    DoorEdits.newEvent(editor, old.room(), target));
        } catch (EditRefusal refusal) {
            // The room may still have its new name.
            return editor;
        }
    }

    /** A copy in another room would otherwise bear the name of the original's room. */
    private static EditorState withOwnEventsForCopies(EditorState before, EditorState after, Door original) {
        EditorState editor = after;
        for (State room : after.outline().states()) {
            for (Transition arrow : room.transitions()) {
                if (!before.outline().hasTransition(arrow.id())
                        && !room.id().equals(original.room())
                        && arrow.targets()
                                .equals(original.target(before).stream().toList())
                        && Door.eventsOf(arrow).equals(List.of(original.event()))
                        && Door.firing(editor, arrow.id()).isPresent()
                        && !DoorEdits.isSentByOthers(editor, original.event())) {
                    editor = withNewEvent(editor, room.id(), arrow);
                }
            }
        }
        return editor;
    }

    /** Gives the arrow, and the doors that fire it, an event named after its target. */
    static EditorState withNewEvent(EditorState before, String room, Transition arrow) {
        String event = DoorEdits.newEvent(before, room, arrow.targets().get(0));
        EditorState editor = before;
        for (Door door : Door.all(before)) {
            if (door.arrow(before).equals(Optional.of(arrow))) {
                editor = door.withEvent(editor, event);
            }
        }
        return TransitionEdits.setLabel(
                editor,
                arrow.id(),
                LabelParts.of(arrow.label()).withTrigger(event).text());
    }
}
