package org.playchart.editor.scene;

import org.playchart.geometry.Point;

/**
 * The mouse on the stage's canvas.
 *
 * @param at on the field
 * @param reach how near counts as on something, in the field's units
 * @param alt whether Alt or the shortcut key is down
 */
public record StageInput(Point at, double reach, boolean shift, boolean alt) {
    public static StageInput of(Point at, double reach) {
        return new StageInput(at, reach, false, false);
    }
}
