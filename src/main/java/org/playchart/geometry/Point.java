package org.playchart.geometry;

/** A position, or the step from one position to another. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    public Point plus(Point step) {
        return new Point(x + step.x, y + step.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    public double distanceTo(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** To the nearest whole pixel. */
    public Point rounded() {
        return new Point((double) Math.round(x), (double) Math.round(y));
    }
}
