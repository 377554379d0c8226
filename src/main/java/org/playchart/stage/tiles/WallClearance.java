package org.playchart.stage.tiles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;

/** Finds places near a body where it is clear of the walls. */
public record WallClearance(TileArea walls, Point reach) {
    /** How many tiles away a way out of a wall is looked for. */
    private static final int MAX_ESCAPE = 8;

    /** How much nearer a way out must be if it leads off the map, or on through the wall. */
    private static final double RELUCTANCE = 4;

    /** The step that takes a body out of the walls that it is in; none if it is buried too deep. */
    public Optional<Point> escape(Point centre, Point velocity) {
        List<PlacedMap> around = walls.maps().stream()
                .filter(map -> new TileArea(List.of(map), walls.filter(), true).overlaps(centre, reach))
                .toList();
        Point best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int tiles = 1; tiles <= MAX_ESCAPE; tiles *= 2) {
            double radius = tiles * around.get(0).size() + Math.max(reach.x(), reach.y());
            List<Double> across = alignments(around, centre, radius, true);
            for (double y : alignments(around, centre, radius, false)) {
                for (double x : across) {
                    Point step = new Point(x, y);
                    Point there = centre.plus(step);
                    Box bounds = around.get(0).bounds();
                    double cost = Vectors.length(step)
                            * (Vectors.dot(step, velocity) > 0 ? RELUCTANCE : 1)
                            * (bounds.contains(centre) && !bounds.contains(there) ? RELUCTANCE : 1);
                    if (cost < least && !walls.overlaps(there, reach)) {
                        least = cost;
                        best = step;
                    }
                }
            }
            if (least <= radius) {
                break;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The shortest step along a wall, from {@code least} to {@code most}, after which it no longer blocks that side. */
    public Optional<Point> opening(TileArea.TileHit hit, Side side, double least, double most) {
        boolean across = side.outward().x() == 0;
        return alignments(List.of(hit.map()), hit.at(), Math.max(-least, most), across).stream()
                .filter(shift -> shift != 0 && shift >= least && shift <= most)
                .sorted(Comparator.comparingDouble(Math::abs))
                .map(shift -> across ? new Point(shift, 0) : new Point(0, shift))
                .filter(step -> !walls.withoutOneWay()
                                .crosses(hit.at(), hit.at().plus(step), reach)
                        && walls.sweep(hit.at().plus(step), reach, side, 0.5).isEmpty())
                .findFirst();
    }

    /** No step, and those along an axis that put one of the body's sides on a line between tiles. */
    private List<Double> alignments(List<PlacedMap> maps, Point centre, double radius, boolean across) {
        List<Double> steps = new ArrayList<>(List.of(0.0));
        for (PlacedMap map : maps) {
            for (int side = -1; side <= 1; side += 2) {
                double edge = across ? centre.x() + side * reach.x() : centre.y() + side * reach.y();
                // The side that trails is the one that comes to rest beside a wall.
                double line = side < 0 ? Math.ceil(map.index(edge, across)) : Math.floor(map.index(edge, across));
                for (int count = 0; count <= 2 * MAX_ESCAPE; count++) {
                    double step = map.line(line - side * count, across) - edge;
                    if (Math.abs(step) <= radius) {
                        steps.add(step);
                    }
                }
            }
        }
        return steps;
    }
}
