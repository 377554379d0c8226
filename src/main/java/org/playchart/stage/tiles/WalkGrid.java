package org.playchart.stage.tiles;

import java.util.List;
import java.util.function.IntPredicate;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.body.BodyShape;

/**
 * The places among some walls where a body of one size fits. A node is a block of as many cells as the body needs,
 * numbered row by row, and leads to the four nodes beside it. What is found out about a node is kept. Compared by
 * identity.
 */
final class WalkGrid {
    /**
     * What a grid is made from.
     *
     * @param corner of the first node, in the world
     * @param block a node's width and height, in pixels
     */
    record GridPlan(TileArea walls, Point corner, int size, int columns, int rows, Point block) {
        private static final double MAX_NODES = 1.2 * TileLayer.MAX_SIDE * TileLayer.MAX_SIDE;

        /** It follows the finest layer that has walls, and covers the layers and a way round them, as far as the world goes. */
        static GridPlan of(TileArea walls, Box world, Point reach) {
            List<PlacedMap> maps = walls.maps().stream()
                    .filter(map -> !map.map().symbols(walls.filter()).isEmpty())
                    .toList();
            PlacedMap finest = maps.get(0);
            Box painted = finest.bounds();
            for (PlacedMap map : maps) {
                finest = map.size() < finest.size() ? map : finest;
                painted = painted.union(map.bounds());
            }
            Box area = painted.grown(2 * Math.max(reach.x(), reach.y()) + finest.size())
                    .intersection(world)
                    .orElse(painted);
            int size = finest.size();
            while (area.width() / size * (area.height() / size) > MAX_NODES) {
                size *= 2;
            }
            Point offset = finest.offset();
            Point corner = offset.plus(
                    new Point(cells(area.x() - offset.x(), size), cells(area.y() - offset.y(), size)).times(size));
            Point block = new Point(Math.max(1, cells(2 * reach.x(), size)), Math.max(1, cells(2 * reach.y(), size)))
                    .times(size);
            return new GridPlan(
                    walls,
                    corner,
                    size,
                    (int) Math.max(1, 1 - cells(corner.x() + block.x() - area.right(), size)),
                    (int) Math.max(1, 1 - cells(corner.y() + block.y() - area.bottom(), size)),
                    block);
        }

        private static double cells(double length, int size) {
            return Math.ceil((length - BodyShape.TOUCHING) / size);
        }
    }

    static final int NONE = -1;
    static final int DIRECTIONS = 4;

    private static final byte FREE = 1;
    private static final byte BLOCKED = 2;

    final int columns;
    final int rows;

    private final GridPlan plan;
    private final byte[] known;

    /** Whether each node is one cell of every layer, so that its centre speaks for it. */
    private final boolean withinCells;

    /** For each node, 1 more than the first node that was asked about of all that it is joined to; 0 until then. */
    private int[] regions = new int[0];

    WalkGrid(GridPlan plan) {
        this.plan = plan;
        columns = plan.columns;
        rows = plan.rows;
        known = new byte[columns * rows];
        withinCells = plan.block.equals(new Point(plan.size, plan.size))
                && plan.walls.maps().stream()
                        .allMatch(map -> map.size() == plan.size
                                && map.index(plan.corner.x(), true) % 1 == 0
                                && map.index(plan.corner.y(), false) % 1 == 0);
    }

    int column(int node) {
        return node % columns;
    }

    int row(int node) {
        return node / columns;
    }

    Box box(int node) {
        return new Box(
                plan.corner.x() + (double) column(node) * plan.size,
                plan.corner.y() + (double) row(node) * plan.size,
                plan.block.x(),
                plan.block.y());
    }

    boolean isFree(int node) {
        if (known[node] == 0) {
            Point centre = box(node).centre();
            boolean blocked =
                    withinCells ? plan.walls.covers(centre) : plan.walls.overlaps(centre, plan.block.times(0.5));
            known[node] = blocked ? BLOCKED : FREE;
        }
        return known[node] == FREE;
    }

    /** The free node on one side of another, or {@link #NONE}. */
    int neighbour(int node, int direction) {
        int next = switch (direction) {
            case 0 -> column(node) > 0 ? node - 1 : NONE;
            case 1 -> column(node) < columns - 1 ? node + 1 : NONE;
            case 2 -> node - columns;
            default -> node + columns;
        };
        return next >= 0 && next < known.length && isFree(next) ? next : NONE;
    }

    /** The wanted node that is nearest to a point, no more than so many cells from it, or {@link #NONE}. */
    int nearest(Point point, int radius, IntPredicate wanted) {
        Point place = point.minus(plan.corner).minus(plan.block.times(0.5)).times(1.0 / plan.size);
        double x = Math.max(0, Math.min(columns - 1, place.x()));
        double y = Math.max(0, Math.min(rows - 1, place.y()));
        int ownColumn = (int) Math.floor(x + 0.5);
        int ownRow = (int) Math.floor(y + 0.5);
        int nearest = NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int ring = 0; ring <= radius && (ring - 0.5) * (ring - 0.5) < least; ring++) {
            for (int row = Math.max(0, ownRow - ring); row <= Math.min(rows - 1, ownRow + ring); row++) {
                int stride = Math.abs(row - ownRow) == ring ? 1 : 2 * ring;
                for (int column = ownColumn - ring; column <= ownColumn + ring; column += stride) {
                    double squared = (column - x) * (column - x) + (row - y) * (row - y);
                    if (column >= 0 && column < columns && squared < least && wanted.test(row * columns + column)) {
                        least = squared;
                        nearest = row * columns + column;
                    }
                }
            }
        }
        return nearest;
    }

    /** Whether {@link #joins} has nothing left to search from this node. */
    boolean hasRegion(int node) {
        return regions.length > 0 && regions[node] != 0;
    }

    /** Whether there is a way from a free node to another node. */
    boolean joins(int from, int to) {
        regions = regions.length == 0 ? new int[known.length] : regions;
        if (regions[from] == 0) {
            NodeQueue queue = new NodeQueue(from);
            regions[from] = from + 1;
            while (queue.size() > 0) {
                int node = queue.remove();
                for (int direction = 0; direction < DIRECTIONS; direction++) {
                    int next = neighbour(node, direction);
                    if (next != NONE && regions[next] == 0) {
                        regions[next] = from + 1;
                        queue.add(next);
                    }
                }
            }
        }
        return regions[from] == regions[to];
    }
}
