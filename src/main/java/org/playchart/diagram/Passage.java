package org.playchart.diagram;

import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Text in its place. {@code transition} is the id of the transition that it shows, or empty. */
record Passage(Text text, Box box, String transition) {
    Passage moved(Point step) {
        return new Passage(text, box.moved(step), transition);
    }
}
