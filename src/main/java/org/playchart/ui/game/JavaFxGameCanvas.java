package org.playchart.ui.game;

import java.util.List;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;
import org.playchart.diagram.text.FontFace;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.screen.FramePainter;
import org.playchart.play.screen.GameCanvas;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;
import org.playchart.ui.paint.Fonts;
import org.playchart.ui.paint.TextMeasurer;

/** Draws a game on a JavaFX canvas, under its context's current transform. */
public record JavaFxGameCanvas(GraphicsContext graphics, ImageCache images) implements GameCanvas {
    /** Fills a canvas with the frame. */
    public static void thumbnail(Canvas canvas, Frame frame, MediaFiles media) {
        double scale = Math.max(canvas.getWidth() / frame.width(), canvas.getHeight() / frame.height());
        canvas.getGraphicsContext2D().scale(scale, scale);
        new FramePainter(new JavaFxGameCanvas(canvas.getGraphicsContext2D(), new ImageCache(() -> media))).paint(frame);
    }

    @Override
    public void transformed(Point origin, double angle, double scale, Runnable drawing) {
        graphics.save();
        graphics.translate(origin.x(), origin.y());
        graphics.rotate(angle);
        graphics.scale(scale, scale);
        drawing.run();
        graphics.restore();
    }

    @Override
    public void rectangle(Box box, double radius, Paint paint) {
        use(paint);
        if (paint.outline() > 0) {
            graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
        } else if (radius == 0) {
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        } else {
            graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
        }
    }

    @Override
    public void polygon(List<Point> points, Paint paint) {
        use(paint);
        if (paint.outline() > 0) {
            graphics.strokePolygon(xs(points), ys(points), points.size());
        } else {
            graphics.fillPolygon(xs(points), ys(points), points.size());
        }
    }

    @Override
    public void dashedLine(List<Point> points, Paint paint) {
        use(paint);
        graphics.setLineDashes(4);
        graphics.strokePolyline(xs(points), ys(points), points.size());
        graphics.setLineDashes(0);
    }

    @Override
    public void gradient(Box box, int from, int to) {
        graphics.setFill(new LinearGradient(
                0, 0, 0.4, 1, true, CycleMethod.NO_CYCLE, new Stop(0, colour(from, 1)), new Stop(1, colour(to, 1))));
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }

    @Override
    public void text(String text, Point at, TextStyle style, Drawable.Align align, Paint paint) {
        use(paint);
        graphics.setFont(font(style));
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setTextAlign(
                switch (align) {
                    case CENTRE -> TextAlignment.CENTER;
                    case LEFT -> TextAlignment.LEFT;
                    case RIGHT -> TextAlignment.RIGHT;
                });
        if (paint.outline() > 0) {
            graphics.strokeText(text, at.x(), at.y());
        } else {
            graphics.fillText(text, at.x(), at.y());
        }
    }

    @Override
    public double textWidth(String text, TextStyle style) {
        return TextMeasurer.width(text, font(style));
    }

    @Override
    public boolean image(Drawable.Image image, double alpha) {
        Optional<Image> frame = images.frame(image);
        graphics.save();
        graphics.setImageSmoothing(false);
        graphics.setGlobalAlpha(alpha);
        graphics.scale(image.flipped() ? -1 : 1, 1);
        frame.ifPresent(pixels ->
                graphics.drawImage(pixels, -image.width() / 2, -image.height() / 2, image.width(), image.height()));
        graphics.restore();
        return frame.isPresent();
    }

    @Override
    public boolean tile(Drawable.Image image, Point corner, double alpha) {
        Optional<Image> frame = images.frame(image);
        graphics.setImageSmoothing(false);
        graphics.setGlobalAlpha(alpha);
        frame.ifPresent(pixels -> graphics.drawImage(pixels, corner.x(), corner.y(), image.width(), image.height()));
        graphics.setGlobalAlpha(1);
        return frame.isPresent();
    }

    @Override
    public PixelGrid pixels() {
        Affine transform = graphics.getTransform();
        return new PixelGrid(
                graphics.getCanvas().getWidth(),
                graphics.getCanvas().getHeight(),
                new Point(transform.getTx(), transform.getTy()),
                transform.getMxx());
    }

    private void use(Paint paint) {
        if (paint.outline() > 0) {
            graphics.setStroke(colour(paint.colour(), paint.alpha()));
            graphics.setLineWidth(paint.outline());
            graphics.setLineJoin(StrokeLineJoin.ROUND);
        } else {
            graphics.setFill(colour(paint.colour(), paint.alpha()));
        }
    }

    private static Font font(TextStyle style) {
        FontWeight weight = style.bold() ? FontWeight.BOLD : FontWeight.NORMAL;
        return switch (style.typeface()) {
            case SANS -> Fonts.of(style.bold() ? FontFace.BOLD : FontFace.REGULAR, style.size());
            case SERIF -> Font.font("Serif", weight, style.size());
            case MONO -> Font.font(Fonts.monospace(), weight, style.size());
        };
    }

    private static Color colour(int rgb, double alpha) {
        return Color.rgb(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff, alpha);
    }

    private static double[] xs(List<Point> points) {
        return points.stream().mapToDouble(Point::x).toArray();
    }

    private static double[] ys(List<Point> points) {
        return points.stream().mapToDouble(Point::y).toArray();
    }
}
