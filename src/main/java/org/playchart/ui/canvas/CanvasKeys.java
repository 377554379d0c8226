package org.playchart.ui.canvas;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.KeyEvent;
import org.playchart.editor.Session;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.Arranging;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.gesture.Pointer;
import org.playchart.editor.gesture.Stepping;
import org.playchart.editor.gesture.Typing;
import org.playchart.geometry.Point;

/** The keys that work only while the canvas itself has the keyboard. */
record CanvasKeys(Workbench bench, Pointer pointer, Consumer<Optional<Typing>> typist) {
    /** Tells whether the key was used. */
    boolean press(KeyEvent event) {
        Session session = bench.session();
        Selection selection = session.draft().selection();
        double step = event.isShiftDown() ? 16 : 2;
        switch (event.getCode()) {
            case ENTER -> typist.accept(Typing.ofSelection(selection, false));
            case BACK_SPACE -> session.edit(StateEdits::deleteSelection);
            case LEFT -> arrow(new Point(-step, 0));
            case RIGHT -> arrow(new Point(step, 0));
            case UP -> arrow(new Point(0, -step));
            case DOWN -> arrow(new Point(0, step));
            case ESCAPE -> {
                if (!pointer.isDragging()) {
                    session.select(Selection.NONE);
                }
                pointer.cancel();
            }
            case TAB -> {
                // With nothing selected, Tab leaves the canvas as it leaves any control.
                if (selection.isEmpty()) {
                    return false;
                }
                select(event.isShiftDown() ? -1 : 1);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void arrow(Point step) {
        if (!bench.session().draft().selection().hasShapes()) {
            select(step.x() + step.y() > 0 ? 1 : -1);
        } else {
            bench.session().edit(draft -> Arranging.nudge(draft, step));
        }
    }

    private void select(int direction) {
        Stepping.step(bench.session(), direction);
        bench.view().revealSelection();
    }
}
