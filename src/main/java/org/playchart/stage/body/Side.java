package org.playchart.stage.body;

import java.util.Locale;
import org.playchart.geometry.Point;

/** A side of an actor or of the field. */
public enum Side {
    LEFT,
    RIGHT,
    UP,
    DOWN;

    /** The side that a direction mostly points to. */
    public static Side toward(Point direction) {
        if (Math.abs(direction.x()) > Math.abs(direction.y())) {
            return direction.x() < 0 ? LEFT : RIGHT;
        }
        return direction.y() < 0 ? UP : DOWN;
    }

    public Side opposite() {
        return toward(outward().times(-1));
    }

    /** In degrees, clockwise from the right. */
    public double angle() {
        return switch (this) {
            case RIGHT -> 0;
            case DOWN -> 90;
            case LEFT -> 180;
            case UP -> -90;
        };
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Point outward() {
        return switch (this) {
            case LEFT -> new Point(-1, 0);
            case RIGHT -> new Point(1, 0);
            case UP -> new Point(0, -1);
            case DOWN -> new Point(0, 1);
        };
    }

    /** The attribute of {@code edges} for this side alone. */
    public String edge() {
        return switch (this) {
            case LEFT -> "left";
            case RIGHT -> "right";
            case UP -> "top";
            case DOWN -> "bottom";
        };
    }
}
