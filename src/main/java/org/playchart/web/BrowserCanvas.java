package org.playchart.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.screen.GameCanvas;
import org.playchart.play.screen.GameCanvas.Paint;
import org.playchart.play.screen.GameCanvas.TextStyle;
import org.playchart.stage.Drawable;
import org.teavm.jso.JSObject;

/** Draws a game through the page's {@code canvas.js}. */
final class BrowserCanvas implements GameCanvas {
    private record SheetFrame(String file, int columns, int rows, int frame) {}
    /** Only numbers and texts cross over. */
    interface Context extends JSObject {
        /** The canvas's width and height, the origin's x and y, or the scale, by their places in this list. */
        double grid(int part);

        void push(double x, double y, double angle, double scale);

        void pop();

        /** Sets the paint of what follows. */
        void paint(int colour, double alpha, double outline);

        void rectangle(double x, double y, double width, double height, double radius);

        /** Adds a corner to the next polygon or line. */
        void corner(double x, double y);

        void polygon();

        void dashedLine();

        void gradient(double x, double y, double width, double height, int from, int to);

        void font(String typeface, boolean bold, double size);

        void text(String text, double x, double y, String align);

        double textWidth(String text);

        /** Cuts a frame out of its sheet and gives it a number, or -1 if its file cannot be read. */
        int frame(String file, int columns, int rows, int frame);

        void image(int frame, double x, double y, double width, double height, double alpha, boolean flipped);
    }

    private final Context context;
    private final Map<SheetFrame, Integer> frames = new HashMap<>();

    BrowserCanvas(Context context) {
        this.context = context;
    }

    @Override
    public PixelGrid pixels() {
        return new PixelGrid(
                context.grid(0), context.grid(1), new Point(context.grid(2), context.grid(3)), context.grid(4));
    }

    @Override
    public void transformed(Point origin, double angle, double scale, Runnable drawing) {
        context.push(origin.x(), origin.y(), angle, scale);
        drawing.run();
        context.pop();
    }

    @Override
    public void rectangle(Box box, double radius, Paint paint) {
        use(paint);
        context.rectangle(box.x(), box.y(), box.width(), box.height(), radius);
    }

    @Override
    public void polygon(List<Point> points, Paint paint) {
        trace(points, paint);
        context.polygon();
    }

    @Override
    public void dashedLine(List<Point> points, Paint paint) {
        trace(points, paint);
        context.dashedLine();
    }

    @Override
    public void gradient(Box box, int from, int to) {
        context.gradient(box.x(), box.y(), box.width(), box.height(), from, to);
    }

    @Override
    public void text(String text, Point at, TextStyle style, Drawable.Align align, Paint paint) {
        use(paint);
        use(style);
        context.text(text, at.x(), at.y(), align.name());
    }

    @Override
    public double textWidth(String text, TextStyle style) {
        use(style);
        return context.textWidth(text);
    }

    @Override
    public boolean image(Drawable.Image image, double alpha) {
        return draw(image, new Point(-image.width() / 2, -image.height() / 2), alpha, image.flipped());
    }

    @Override
    public boolean tile(Drawable.Image image, Point corner, double alpha) {
        return draw(image, corner, alpha, false);
    }

    private boolean draw(Drawable.Image image, Point corner, double alpha, boolean flipped) {
        int frame = frames.computeIfAbsent(
                new SheetFrame(image.file(), image.columns(), image.rows(), image.frame()),
                key -> context.frame(key.file, key.columns, key.rows, key.frame));
        if (frame >= 0) {
            context.image(frame, corner.x(), corner.y(), image.width(), image.height(), alpha, flipped);
        }
        return frame >= 0;
    }

    private void trace(List<Point> points, Paint paint) {
        use(paint);
        points.forEach(point -> context.corner(point.x(), point.y()));
    }

    private void use(Paint paint) {
        context.paint(paint.colour(), paint.alpha(), paint.outline());
    }

    private void use(TextStyle style) {
        context.font(style.typeface().name(), style.bold(), style.size());
    }
}
