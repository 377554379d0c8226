package org.playchart.editor.scene;

import java.util.List;
import java.util.Optional;

/** What the mouse does on the stage's canvas, until another tool is chosen. */
public interface StageTool {
    StageDrag press(StageInput input);

    /** Enter, or a double click. Returns whether it meant anything. */
    default boolean confirm(Optional<StageInput> click) {
        return false;
    }

    /** Whether it has done its work, and selecting takes over again. */
    default boolean isDone() {
        return false;
    }

    /** Whether it stays chosen when another scene is opened. */
    default boolean crossesScenes() {
        return false;
    }

    /** Whether selecting takes over once something is selected. */
    default boolean givesWay() {
        return false;
    }

    /** {@code mouse} is empty while that is elsewhere, or a drag is under way. */
    List<StageMark> marks(Optional<StageInput> mouse);

    /** What to do next, or nothing. */
    String hint();
}
