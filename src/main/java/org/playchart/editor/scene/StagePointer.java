package org.playchart.editor.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Point;

/** Passes the mouse on the stage's canvas to the chosen tool, and then to the drag that a press starts. */
public final class StagePointer {
    private final EditorSession session;
    private final StageFocus focus;
    private final SelectTool select;
    private StageTool tool;
    private Optional<SceneId> scene;
    private int openCount;
    private Optional<StageInput> mouse = Optional.empty();
    private Point pressed = Point.ORIGIN;
    private @Nullable StageDrag drag;
    private boolean moved;

    public StagePointer(EditorSession session, StageFocus focus) {
        this.session = session;
        this.focus = focus;
        select = new SelectTool(session, focus);
        tool = select;
        scene = focus.scene();
        openCount = session.openCount();
        session.onEdit(() -> drag = null);
        focus.watch(this::followScene);
    }

    public StageTool tool() {
        return tool;
    }

    public boolean isSelecting() {
        return tool.equals(select);
    }

    public void use(StageTool next) {
        endDrag();
        tool = next;
        focus.notifyWatchers();
    }

    public void useSelect() {
        use(select);
    }

    public List<Grip> grips() {
        return select.grips();
    }

    public void hover(Optional<StageInput> input) {
        mouse = input;
    }

    public void press(StageInput input) {
        endDrag();
        if (scene.isPresent()) {
            begin(tool.press(input), input);
        }
    }

    /** Starts a drag that began elsewhere, as on a list. */
    public void begin(StageDrag next, StageInput input) {
        drag = next;
        pressed = input.at();
        moved = false;
    }

    public void drag(StageInput input) {
        StageDrag current = drag;
        mouse = Optional.of(input);
        if (current != null) {
            moved |= pressed.distanceTo(input.at()) > input.reach() / 2;
            if (moved) {
                current.move(input);
            }
        }
    }

    public void release(StageInput input) {
        // A busy window may report no movement between a press and its release.
        if (!moved) {
            drag(input);
        }
        StageDrag ended = drag;
        drag = null;
        if (ended != null && moved) {
            ended.drop(input);
        } else if (ended != null) {
            ended.click(input);
        }
        endDrag();
        leaveIfDone();
    }

    public boolean isCrossingScenes() {
        return drag != null && drag.crossesScenes();
    }

    /** Enter, or a double click. Returns whether the tool had a use for it. */
    public boolean confirm(Optional<StageInput> click) {
        boolean used = tool.confirm(click);
        leaveIfDone();
        return used;
    }

    /** Cancels the drag; with none, the tool; with neither, the selection. */
    public void cancel() {
        if (drag != null) {
            endDrag();
        } else if (isSelecting()) {
            focus.select(List.of());
        } else {
            useSelect();
        }
    }

    /** For a context menu: selects what is there, unless it is selected already. */
    public void selectAt(StageInput input) {
        select.selectAt(input);
    }

    public List<StageMark> marks() {
        return drag == null
                ? tool.marks(mouse)
                : Stream.concat(tool.marks(Optional.empty()).stream(), drag.marks().stream())
                        .toList();
    }

    private void leaveIfDone() {
        if (tool.isDone()) {
            useSelect();
        }
    }

    private void followScene() {

        if (tool.givesWay() && !focus.selection().isEmpty()) {
            tool = select;
        }
        boolean reopened = openCount != session.openCount();
        if (reopened || !focus.scene().equals(scene)) {
            scene = focus.scene();
            openCount = session.openCount();
            tool = !reopened && scene.isPresent() && tool.crossesScenes() ? tool : select;
            drag = isCrossingScenes() ? drag : null;
        }
    }

    private void endDrag() {
        drag = null;
        if (!session.shown().equals(session.current())) {
            session.preview(null);
        }
    }
}
