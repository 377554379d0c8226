package org.playchart.play.screen;

import java.util.List;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;

/** All the drawing that a game needs from its platform. Colours are {@code 0xRRGGBB}. */
public interface GameCanvas {
    /** {@code outline} is the width of a line with round joins, or 0 to fill. */
    record Paint(int colour, double alpha, double outline) {
        static Paint fill(int colour, double alpha) {
            return new Paint(colour, alpha, 0);
        }
    }

    record TextStyle(Drawable.Typeface typeface, boolean bold, double size) {}

    /** The canvas's size in pixels, where the current origin lies on it, and how many pixels one unit covers. */
    record PixelGrid(double width, double height, Point origin, double scale) {}

    /** Only asked for while nothing is turned. */
    PixelGrid pixels();

    /** Draws with the origin moved, then turned clockwise by {@code angle} degrees, then scaled. */
    void transformed(Point origin, double angle, double scale, Runnable drawing);

    /** {@code radius} is that of its corners. */
    void rectangle(Box box, double radius, Paint paint);

    void polygon(List<Point> points, Paint paint);

    void dashedLine(List<Point> points, Paint paint);

    /** Fills the box with a blend from its top left corner to a point on its bottom edge, 0.4 of the way across. */
    void gradient(Box box, int from, int to);

    /** The text may have several lines, and is centred on the point from top to bottom. */
    void text(String text, Point at, TextStyle style, Drawable.Align align, Paint paint);

    double textWidth(String text, TextStyle style);

    /** Draws it around the origin with no smoothing, and returns whether its file could be read. */
    boolean image(Drawable.Image image, double alpha);

    /** The same from its top left corner, and never flipped. It is called for every tile in view. */
    boolean tile(Drawable.Image image, Point corner, double alpha);
}
