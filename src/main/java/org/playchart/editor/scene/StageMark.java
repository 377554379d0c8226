package org.playchart.editor.scene;

import java.util.List;
import org.playchart.diagram.DiagramMarks;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;

/** What a tool or a drag draws over the scene. Places are on the field; lines and knobs keep their size at any zoom. */
public sealed interface StageMark {
    record Selected(Box box) implements StageMark {}

    /** A line along which a dragged item is in line with another. */
    record Guide(Box line) implements StageMark {}

    /** A tinted rectangle. */
    record Area(Box box) implements StageMark {}

    /** Something that has changed since another version, or is in conflict. */
    record Reviewed(Box box, DiagramMarks.Tone tone) implements StageMark {}

    record Trace(List<Point> points) implements StageMark {}

    /** Something to drag. */
    record Knob(Point at, boolean round) implements StageMark {}

    record Ghost(Drawable drawable) implements StageMark {}

    record Caption(Point at, String text, boolean under) implements StageMark {
        /** Above the point. */
        public Caption(Point at, String text) {
            this(at, text, false);
        }
    }

    record GridLines(Point origin, double size) implements StageMark {}
}
