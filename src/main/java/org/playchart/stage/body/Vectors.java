package org.playchart.stage.body;

import org.playchart.geometry.Point;

/** Trigonometry that gives the same bits on every machine. Angles are degrees, clockwise from the right. */
public final class Vectors {
    private Vectors() {}

    public static double length(Point vector) {
        return StrictMath.sqrt(dot(vector, vector));
    }

    public static double dot(Point one, Point other) {
        return one.x() * other.x() + one.y() * other.y();
    }

    public static double angle(Point vector) {
        return Math.toDegrees(PortableMath.atan2(vector.y(), vector.x()));
    }

    public static Point heading(double angle, double length) {
        return turned(new Point(length, 0), angle);
    }

    public static Point turned(Point vector, double angle) {
        if (angle == 0 || vector.equals(Point.ORIGIN)) {
            return vector;
        }
        double cos = PortableMath.cos(Math.toRadians(angle));
        double sin = PortableMath.sin(Math.toRadians(angle));
        return new Point(vector.x() * cos - vector.y() * sin, vector.x() * sin + vector.y() * cos);
    }

    /** Shortened to the limit, if it is longer. */
    public static Point limited(Point vector, double limit) {
        double length = length(vector);
        return length > limit && length > 0 ? vector.times(limit / length) : vector;
    }
}
