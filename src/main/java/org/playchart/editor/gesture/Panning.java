package org.playchart.editor.gesture;

import java.util.Optional;
import org.playchart.editor.View;
import org.playchart.geometry.Point;

/** Keeps the point of the chart that was grabbed under the pointer. */
record Panning(View view, Point grabbed) implements Drag {
    @Override
    public Feedback moveTo(Point point) {
        view.show(view.viewport()
                .panned(point.minus(grabbed).times(view.viewport().zoom())));
        return Feedback.NONE;
    }

    @Override
    public Optional<Typing> drop(Point point) {
        return Optional.empty();
    }
}
