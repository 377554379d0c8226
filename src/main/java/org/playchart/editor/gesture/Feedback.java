package org.playchart.editor.gesture;

import java.util.List;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/**
 * What the canvas shows over the chart during a drag.
 *
 * @param arrow the two ends of an arrow being drawn, or none
 * @param outlines the marquee, or where states would land
 * @param guides lines, as boxes with no width or no height, that the drag has snapped to
 * @param dropTarget the state that the drag would end in, or empty
 */
public record Feedback(List<Point> arrow, List<Box> outlines, List<Box> guides, String dropTarget) {
    public static final Feedback NONE = new Feedback(List.of(), List.of(), List.of(), "");
}
