package org.playchart.editor.scene;

import java.util.List;
import java.util.function.BiFunction;
import org.playchart.editor.EditorSession;
import org.playchart.editor.model.EditorState;

/** What follows one press on the stage's canvas. Whatever it previews in the session is dropped when it ends or is cancelled. */
public interface StageDrag {
    StageDrag NONE = new StageDrag() {};

    default void move(StageInput input) {}

    /** The button was released after a drag. */
    default void drop(StageInput input) {}

    /** It was released where it was pressed. */
    default void click(StageInput input) {}

    default List<StageMark> marks() {
        return List.of();
    }

    /** Whether it goes on in another scene, which opens when the mouse is over that room's tab. */
    default boolean crossesScenes() {
        return false;
    }

    /** Previews an edit, which is worked out afresh at each step, and makes it one undo step. */
    static StageDrag editing(EditorSession session, BiFunction<EditorState, StageInput, EditorState> edit) {
        return new StageDrag() {
            @Override
            public void move(StageInput input) {
                session.preview(edit.apply(session.current(), input));
            }

            @Override
            public void drop(StageInput input) {
                session.edit(editor -> edit.apply(editor, input));
            }
        };
    }
}
