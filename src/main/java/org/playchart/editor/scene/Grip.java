package org.playchart.editor.scene;

import java.util.function.Function;
import org.playchart.geometry.Point;

/** A knob on the stage's canvas, and the drag that a press on it starts. */
public record Grip(Point at, boolean round, Function<StageInput, StageDrag> drag) {}
