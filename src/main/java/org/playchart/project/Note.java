package org.playchart.project;

import org.playchart.geometry.Point;

/** A sticky note on the canvas, with its top left corner. */
public record Note(String id, String text, Point at) {
    public Note {
        at = at.rounded();
    }
}
