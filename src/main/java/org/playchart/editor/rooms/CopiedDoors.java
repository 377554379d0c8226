package org.playchart.editor.rooms;

import java.util.HashMap;
import java.util.Map;
import org.playchart.chart.Transition;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.language.Names;
import org.playchart.stage.Scene;

/** The arrows of the doors on the stage's clipboard, by their events. A door that is cut takes its arrow with it. */
public record CopiedDoors(Map<String, Transition> arrows) {
    public static final CopiedDoors NONE = new CopiedDoors(Map.of());

    public static CopiedDoors of(EditorState editor, SceneId room, Scene copied) {
        Map<String, Transition> arrows = new HashMap<>();
        Door.all(editor).stream()
                .filter(door -> door.scene().equals(room)
                        && copied.place().stream().anyMatch(line -> line.contains(Names.spelled(door.event()))))
                .forEach(door -> door.arrow(editor).ifPresent(arrow -> arrows.put(door.event(), arrow)));
        return new CopiedDoors(arrows);
    }

    /** Gives the doors that were just pasted there the arrows that they lack. */
    public EditorState restoredIn(EditorState pasted, SceneId room) {
        EditorState editor = pasted;
        for (Door door : Door.all(pasted)) {
            Transition model = arrows.get(door.event());
            if (model != null && door.scene().equals(room) && door.arrow(editor).isEmpty()) {
                editor = DoorFollower.withCopyOf(model, editor, door.room());
            }
        }
        return editor;
    }
}
