package org.playchart.stage.tiles;

import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.body.BodyShape;

/** A layer in the world, with its scene's origin at {@code offset}. */
public record PlacedMap(TileMap map, Point offset) {
    /** Columns or rows from {@code first} to {@code last}; none if those are the wrong way round. */
    record Range(int first, int last) {}

    public Box bounds() {
        return map.bounds.moved(offset);
    }

    int size() {
        return map.layer.size();
    }

    /** Where a column or, if not {@code across}, a row begins. */
    double line(double index, boolean across) {
        return index * size() + (across ? offset.x() : offset.y());
    }

    /** A coordinate as a number of columns or rows. */
    double index(double coordinate, boolean across) {
        return (coordinate - (across ? offset.x() : offset.y())) / size();
    }

    /** The columns or rows that a stretch overlaps by more than a touch. */
    Range overlapped(double low, double high, boolean across) {
        double first = Math.floor(index(low + BodyShape.TOUCHING, across));
        return clipped(first, Math.max(first, Math.ceil(index(high - BodyShape.TOUCHING, across)) - 1), across);
    }

    /** Those of these columns or rows that the layer has. */
    Range clipped(double first, double last, boolean across) {
        Box bounds = map.bounds;
        return new Range((int) Math.max(first, (across ? bounds.x() : bounds.y()) / size()), (int)
                Math.min(last, (across ? bounds.right() : bounds.bottom()) / size() - 1));
    }
}
