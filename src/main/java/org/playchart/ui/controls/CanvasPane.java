package org.playchart.ui.controls;

import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;

/** A canvas that fills its pane, and is painted at most once a pulse, and only after {@link #repaint()}. */
public final class CanvasPane extends Pane {
    private final Canvas canvas = new Canvas();
    private final Consumer<GraphicsContext> painter;
    private boolean stale = true;

    public CanvasPane(Consumer<GraphicsContext> painter) {
        this.painter = painter;
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
    }

    public void repaint() {
        stale = true;
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            stale = false;
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, getWidth(), getHeight());
            graphics.save();
            painter.accept(graphics);
            graphics.restore();
        }
    }
}
