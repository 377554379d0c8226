package org.playchart.play.screen;

import java.util.List;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.screen.GameCanvas.Paint;
import org.playchart.play.screen.GameCanvas.TextStyle;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;

/** Paints what a stage shows, in the field's own coordinates. */
public record FramePainter(GameCanvas canvas) {
    private static final int MAX_LINES = 100;

    public void paint(Frame frame) {
        paint(new Box(0, 0, frame.width(), frame.height()), frame.background(), frame.drawables());
    }

    public void paint(Box area, int background, List<Drawable> drawables) {
        canvas.rectangle(area, 0, Paint.fill(background, 1));
        paint(drawables);
    }

    public void paint(List<Drawable> drawables) {
        for (Drawable each : drawables) {
            if (each.scale() != 0 && each.alpha() > 0) {
                Paint paint = new Paint(each.colour(), each.alpha(), each.outline() / Math.abs(each.scale()));
                canvas.transformed(each.at(), each.angle(), each.scale(), () -> paint(each.shape(), paint));
            }
        }
    }

    private void paint(Drawable.Shape shape, Paint paint) {
        if (shape instanceof Drawable.Rect rect) {
            canvas.rectangle(Box.around(Point.ORIGIN, rect.width(), rect.height()), rect.corner(), paint);
        } else if (shape instanceof Drawable.Circle circle) {
            canvas.rectangle(
                    Box.around(Point.ORIGIN, 2 * circle.radius(), 2 * circle.radius()), circle.radius(), paint);
        } else if (shape instanceof Drawable.Polygon polygon) {
            canvas.polygon(polygon.points(), paint);
        } else if (shape instanceof Drawable.Line line) {
            canvas.dashedLine(line.points(), paint);
        } else if (shape instanceof Drawable.Image image) {
            image(image, paint.alpha());
        } else if (shape instanceof Drawable.Tiles tiles) {
            new TilePainter(canvas, tiles.map(), paint).paint();
        } else if (shape instanceof Drawable.Menu menu) {
            new MenuPainter(canvas, menu, paint).paint();
        } else {
            text((Drawable.Text) shape, paint);
        }
    }

    /** An image that cannot be read is a crossed box. */
    private void image(Drawable.Image image, double alpha) {
        if (!canvas.image(image, alpha)) {
            Box box = Box.around(Point.ORIGIN, image.width(), image.height());
            Paint magenta = new Paint(0xff00ff, alpha, 1);
            canvas.rectangle(box, 0, magenta);
            for (double y : List.of(box.y(), box.bottom())) {
                canvas.polygon(List.of(new Point(box.x(), y), new Point(box.right(), -y)), magenta);
            }
        }
    }

    private void text(Drawable.Text text, Paint paint) {
        TextStyle style = new TextStyle(text.typeface(), text.bold(), text.size());
        String lines = text.wrap() > 0
                ? String.join("\n", TextFitter.of(canvas, style).wrap(text.text(), text.wrap(), MAX_LINES))
                : text.text();
        canvas.text(lines, Point.ORIGIN, style, text.align(), paint);
    }
}
