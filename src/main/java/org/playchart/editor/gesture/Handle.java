package org.playchart.editor.gesture;

import org.playchart.geometry.Point;

/** A small thing to drag, shown on what is selected or under the pointer. */
public sealed interface Handle {
    Point at();

    /** Resizes a state; {@code opposite} is the corner that stays. */
    record Corner(String state, Point at, Point opposite) implements Handle {}

    /** Draws a new arrow. */
    record Connector(String state, Point at) implements Handle {}

    /** Points one of a transition's heads elsewhere. */
    record Head(String transition, int index, Point at) implements Handle {}

    /** Moves one of an arrow's bends; a double click removes it. */
    record Bend(String transition, int index, Point at) implements Handle {}

    /** Gives a transition another source. */
    record Tail(String transition, Point at) implements Handle {}
}
