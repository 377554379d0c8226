package org.playchart.diagram;

import java.util.Map;
import org.playchart.geometry.Box;

/** Places for the children of one state, from the origin, and the room that they and their labels take. */
record Arrangement(Map<String, Box> boxes, double width, double height) {
    /** The shape of the canvas in a window that fills a screen. */
    static final double ASPECT = 1.2;
    /** The width of the smallest screen that shows it all. */
    double screen() {
        return Math.max(width, height * ASPECT);
    }
}
