package org.playchart.editor.gesture;

import java.util.Arrays;
import java.util.stream.Stream;
import org.playchart.diagram.text.FontFace;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.view.ScenePreview;

/** The axis-aligned bounding boxes of what a stage draws. */
public final class DrawableBounds {
    private DrawableBounds() {}

    public static Box of(ScenePreview.DrawnItem piece) {
        return piece.drawables().stream()
                .map(DrawableBounds::of)
                .reduce(Box::union)
                .orElse(Box.around(piece.at(), 0, 0));
    }

    public static Box of(Drawable figure) {
        return around(of(figure.shape()).corners().stream().map(corner -> toField(figure, corner)));
    }

    /** Where a point of a figure's shape lies on the field. */
    public static Point toField(Drawable figure, Point own) {
        return figure.at().plus(turned(own.times(figure.scale()), figure.angle()));
    }

    public static Point toShape(Drawable figure, Point field) {
        return turned(field.minus(figure.at()), -figure.angle()).times(figure.scale() == 0 ? 1 : 1 / figure.scale());
    }

    private static Point turned(Point point, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new Point(point.x() * cos - point.y() * sin, point.x() * sin + point.y() * cos);
    }

    private static Box of(Drawable.Shape shape) {
        if (shape instanceof Drawable.Rect rect) {
            return Box.around(Point.ORIGIN, rect.width(), rect.height());
        } else if (shape instanceof Drawable.Image image) {
            return Box.around(Point.ORIGIN, image.width(), image.height());
        } else if (shape instanceof Drawable.Menu menu) {
            return Box.around(Point.ORIGIN, menu.width(), menu.height());
        } else if (shape instanceof Drawable.Circle circle) {
            return Box.around(Point.ORIGIN, 2 * circle.radius(), 2 * circle.radius());
        } else if (shape instanceof Drawable.Tiles tiles) {
            return tiles.map().bounds;
        } else if (shape instanceof Drawable.Text text) {
            return of(text);
        }
        return around((shape instanceof Drawable.Polygon polygon ? polygon.points() : ((Drawable.Line) shape).points())
                .stream());
    }

    private static Box of(Drawable.Text text) {
        double[] widths = text.text()
                .lines()
                .mapToDouble(line -> (text.bold() ? FontFace.BOLD : FontFace.REGULAR).width(line, text.size()))
                .toArray();
        double limit = text.wrap() > 0 ? text.wrap() : Double.MAX_VALUE;
        double width = Math.max(
                text.size(), Math.min(limit, Arrays.stream(widths).max().orElse(0)));
        double height = 1.2
                * text.size()
                * Math.max(
                        1,
                        Arrays.stream(widths)
                                .map(line -> Math.max(1, Math.ceil(line / limit)))
                                .sum());
        return new Box(
                text.align() == Drawable.Align.LEFT ? 0 : text.align() == Drawable.Align.RIGHT ? -width : -width / 2,
                -height / 2,
                width,
                height);
    }

    private static Box around(Stream<Point> points) {
        return points.map(point -> Box.around(point, 0, 0)).reduce(Box::union).orElse(new Box(0, 0, 0, 0));
    }
}
