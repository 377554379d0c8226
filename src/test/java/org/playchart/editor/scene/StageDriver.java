package org.playchart.editor.scene;

import java.util.Comparator;
import java.util.List;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.KindEdits;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;
import org.playchart.stage.view.ScenePreview;

/** Performs the stage editor's gestures with no window. It starts in the state Hall, with a kind of actor that is 32 pixels square. */
public final class StageDriver {
    public final EditorDriver driver =
            new EditorDriver().state("Hall", 100, 100).edit(editor -> KindEdits.add(editor, ""));
    public final EditorSession session = driver.session;
    public final StageFocus focus = driver.bench.focus();
    public final StagePointer pointer = new StagePointer(session, focus);
    public final SelectionCommands commands = new SelectionCommands(session, focus);
    public boolean shift;
    public boolean alt;

    public StageDriver() {
        focus.open(new SceneId(
                "Game", session.current().chart().root().children().get(0).id()));
    }

    public StageDriver place(String... lines) {
        focus.add(Scene.EMPTY.withPlace(List.of(lines)));
        focus.select(List.of());
        return this;
    }

    public StageInput at(double x, double y) {
        return new StageInput(new Point(x, y), 4, shift, alt);
    }

    public StageDriver click(double x, double y) {
        pointer.press(at(x, y));
        pointer.release(at(x, y));
        return this;
    }

    public StageDriver drag(double x, double y, double toX, double toY) {
        pointer.press(at(x, y));
        pointer.drag(at(toX, toY));
        pointer.release(at(toX, toY));
        return this;
    }

    public Scene scene() {
        return StageEdits.scene(session.current(), focus.scene().orElseThrow());
    }

    /** Where the scene's actors stand, from left to right. */
    public List<Point> positions() {
        return new DrawnScene(focus)
                .pieces()
                .map(ScenePreview.DrawnItem::at)
                .sorted(Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y))
                .toList();
    }
}
