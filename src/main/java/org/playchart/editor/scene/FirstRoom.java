package org.playchart.editor.scene;

import java.util.Optional;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.stage.ActorKind;

/** Gives an empty project a state to play in. What is built "at all times" would lie under the title and every later level. */
public final class FirstRoom {
    private FirstRoom() {}

    /** Adds a room and opens it, if the canvas shows the game's empty scene and its chart has no states. */
    public static void addIfNone(EditorSession session, StageFocus focus) {
        EditorState editor = session.current();
        ActorKind game = StageEdits.game(editor);
        SceneId always = new SceneId(game.name(), "");
        if (focus.scene().equals(Optional.of(always))
                && editor.chart().root().children().isEmpty()
                && game.base().tiles().isEmpty()
                && game.base().place().isEmpty()
                && session.edit(now -> new NearbyRooms(now, always).added())) {
            focus.open(new SceneId(
                    game.name(), session.current().selection().states().get(0)));
        }
    }
}
