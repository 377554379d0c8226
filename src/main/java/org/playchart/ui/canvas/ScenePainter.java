package org.playchart.ui.canvas;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.playchart.diagram.paint.Palette;
import org.playchart.diagram.text.FontFace;
import org.playchart.editor.Viewport;
import org.playchart.editor.scene.StageMark;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.screen.FramePainter;
import org.playchart.stage.Drawable;
import org.playchart.stage.view.ScenePreview;
import org.playchart.ui.game.ImageCache;
import org.playchart.ui.game.JavaFxGameCanvas;
import org.playchart.ui.paint.CanvasSurface;
import org.playchart.ui.paint.Fonts;

/** Paints a scene's preview as the game would, and then what the tool draws over it. */
record ScenePainter(GraphicsContext graphics, Viewport viewport, Palette palette, ImageCache images) {
    private static final Color GUIDE = Color.web("#f0568c");

    /** Closer grid lines would only darken the picture. */
    private static final double MIN_GRID_PIXELS = 7;

    void paint(ScenePreview preview, List<Drawable> drawables, List<StageMark> marks) {
        onField(painter -> painter.paint(preview.area(), preview.frame().background(), drawables));
        outline(
                new Box(0, 0, preview.frame().width(), preview.frame().height()),
                CanvasSurface.color(palette.arrow()),
                1);
        marks.forEach(this::paint);
    }

    private void paint(StageMark mark) {
        Color accent = CanvasSurface.color(palette.accent());
        if (mark instanceof StageMark.Selected selected) {
            // Two tones, so that it shows on a blue sky too.
            outline(selected.box(), Color.gray(1, 0.85), 3.5);
            outline(selected.box(), accent, 2);
        } else if (mark instanceof StageMark.Guide guide) {
            outline(guide.line(), GUIDE, 1);
        } else if (mark instanceof StageMark.Area area) {
            tint(area.box(), accent, 0.16);
        } else if (mark instanceof StageMark.Reviewed reviewed) {
            tint(reviewed.box(), CanvasSurface.color(palette.of(reviewed.tone())), 0.3);
        } else if (mark instanceof StageMark.Trace trace) {
            List<Point> line = trace.points().stream().map(viewport::toScreen).toList();
            stroke(accent, 2);
            graphics.strokePolyline(
                    line.stream().mapToDouble(Point::x).toArray(),
                    line.stream().mapToDouble(Point::y).toArray(),
                    line.size());
        } else if (mark instanceof StageMark.Knob knob) {
            Box box = Box.around(viewport.toScreen(knob.at()), 8, 8);
            double corner = knob.round() ? box.width() : 0;
            graphics.setFill(Color.WHITE);
            stroke(accent, 1.5);
            graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), corner, corner);
            graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), corner, corner);
        } else if (mark instanceof StageMark.Ghost ghost) {
            onField(painter -> painter.paint(List.of(ghost.drawable())));
        } else if (mark instanceof StageMark.Caption caption) {
            caption(caption, accent);
        } else {
            grid((StageMark.GridLines) mark);
        }
    }

    private void caption(StageMark.Caption caption, Color fill) {
        Box box = captionBox(
                caption,
                viewport,
                new Box(
                        0,
                        0,
                        graphics.getCanvas().getWidth(),
                        graphics.getCanvas().getHeight()));
        graphics.setFill(fill);
        graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 10, 10);
        graphics.setFill(Color.WHITE);
        graphics.setFont(Fonts.of(FontFace.REGULAR, 12));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.fillText(caption.text(), box.centre().x(), box.centre().y());
    }

    /** In pixels. All of it shows if the point that it names does. */
    static Box captionBox(StageMark.Caption caption, Viewport viewport, Box canvas) {
        Point at = viewport.toScreen(caption.at());
        Box box = Box.around(
                at.plus(new Point(0, caption.under() ? 14 : -14)), FontFace.REGULAR.width(caption.text(), 12) + 14, 20);
        return canvas.contains(at) ? box.movedInto(canvas) : box;
    }

    private void grid(StageMark.GridLines grid) {
        double step = grid.size() * viewport.zoom();
        if (step >= MIN_GRID_PIXELS) {
            Point origin = viewport.toScreen(grid.origin());
            double width = graphics.getCanvas().getWidth();
            double height = graphics.getCanvas().getHeight();
            graphics.setFill(Color.gray(0.75, 0.22));
            for (double x = origin.x() % step; x < width; x += step) {
                graphics.fillRect(Math.rint(x), 0, 1, height);
            }
            for (double y = origin.y() % step; y < height; y += step) {
                graphics.fillRect(0, Math.rint(y), width, 1);
            }
        }
    }

    private void onField(Consumer<FramePainter> painting) {
        graphics.save();
        Viewports.transform(graphics, viewport);
        painting.accept(new FramePainter(new JavaFxGameCanvas(graphics, images)));
        graphics.restore();
    }

    private void outline(Box onField, Color colour, double width) {
        Box box = viewport.toScreen(onField);
        stroke(colour, width);
        graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
    }

    private void stroke(Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(width);
    }

    private void tint(Box area, Color colour, double opacity) {
        Box box = viewport.toScreen(area);
        if (box.overlaps(new Box(
                0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight()))) {
            graphics.setFill(colour.deriveColor(0, 1, 1, opacity));
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
            outline(area, colour, 1);
        }
    }
}
