package org.playchart.stage.tiles;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;

/**
 * What some tiles cover in the world. A body is taken as the box around it, given by its centre and its reach, so
 * neighbouring tiles make one smooth surface. The cost of a question does not depend on the size of the layers.
 *
 * @param skipsOneWay whether one-way tiles are left out, whatever the filter
 */
public record TileArea(List<PlacedMap> maps, Predicate<Tile> filter, boolean skipsOneWay) {
    public static final TileArea EMPTY = new TileArea(List.of(), TileFilter.NONE, false);

    /** A tile that stops a body, with the body's centre against it. */
    public record TileHit(Point at, Tile tile, PlacedMap map) {}

    public boolean isEmpty() {
        return maps.isEmpty();
    }

    public TileArea withoutOneWay() {
        return new TileArea(maps, filter, true);
    }

    public boolean overlaps(Point centre, Point reach) {
        return crosses(centre, centre, reach);
    }

    public boolean covers(Point point) {
        for (int i = 0; i < maps.size(); i++) {
            PlacedMap map = maps.get(i);
            if (tile(map, (int) Math.floor(map.index(point.x(), true)), (int) Math.floor(map.index(point.y(), false)))
                    != null) {
                return true;
            }
        }
        return false;
    }

    /** Whether a body overlaps it anywhere on a straight path. */
    public boolean crosses(Point from, Point to, Point reach) {
        for (int i = 0; i < maps.size(); i++) {
            if (crosses(maps.get(i), from, to, reach)) {
                return true;
            }
        }
        return false;
    }

    private boolean crosses(PlacedMap map, Point from, Point to, Point reach) {
        Point step = to.minus(from);
        PlacedMap.Range rows =
                map.overlapped(Math.min(from.y(), to.y()) - reach.y(), Math.max(from.y(), to.y()) + reach.y(), false);
        double margin = reach.y() - BodyShape.TOUCHING;
        for (long count = 0; count <= (long) rows.last() - rows.first(); count++) {
            int row = (int) (step.y() < 0 ? rows.last() - count : rows.first() + count);
            double enters = from.x();
            double leaves = to.x();
            if (step.y() != 0) {
                enters = from.x() + step.x() * share(map.line(row, false) - margin - from.y(), step.y());
                leaves = from.x() + step.x() * share(map.line(row + 1.0, false) + margin - from.y(), step.y());
            }
            PlacedMap.Range columns =
                    map.overlapped(Math.min(enters, leaves) - reach.x(), Math.max(enters, leaves) + reach.x(), true);
            for (int column = columns.first(); column <= columns.last(); column++) {
                if (tile(map, column, row) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    private static double share(double part, double whole) {
        return Math.max(0, Math.min(1, part / whole));
    }

    /** The first tile that a body meets on its way toward a side. Those that it overlaps already do not stop it. */
    public Optional<TileHit> sweep(Point centre, Point reach, Side side, double distance) {
        TileHit first = null;
        double left = distance;
        for (PlacedMap map : maps) {
            TileHit hit = sweep(map, centre, reach, side, left);
            if (hit != null) {
                first = hit;
                left = Vectors.dot(hit.at.minus(centre), side.outward());
            }
        }
        return Optional.ofNullable(first);
    }

    private @Nullable TileHit sweep(PlacedMap map, Point centre, Point reach, Side side, double distance) {
        boolean across = side.outward().x() != 0;
        boolean forward = side == Side.RIGHT || side == Side.DOWN;
        double ahead = Vectors.dot(reach, side.outward());
        double edge = (across ? centre.x() : centre.y()) + ahead;
        PlacedMap.Range lines = forward
                ? map.clipped(
                        Math.ceil(map.index(edge - BodyShape.TOUCHING, across)),
                        Math.ceil(map.index(edge + distance, across)) - 1,
                        across)
                : map.clipped(
                        Math.floor(map.index(edge - distance, across)),
                        Math.floor(map.index(edge + BodyShape.TOUCHING, across)) - 1,
                        across);
        PlacedMap.Range beside = across
                ? map.overlapped(centre.y() - reach.y(), centre.y() + reach.y(), false)
                : map.overlapped(centre.x() - reach.x(), centre.x() + reach.x(), true);
        for (long count = 0; count <= (long) lines.last() - lines.first(); count++) {
            int line = (int) (forward ? lines.first() + count : lines.last() - count);
            for (int other = beside.first(); other <= beside.last(); other++) {
                Tile tile = across ? tile(map, line, other) : tile(map, other, line);
                if (tile != null && (side == Side.DOWN || tile.collision() != Tile.Collision.ONE_WAY)) {
                    double stop = map.line(forward ? line : line + 1.0, across) - ahead;
                    return new TileHit(across ? new Point(stop, centre.y()) : new Point(centre.x(), stop), tile, map);
                }
            }
        }
        return null;
    }

    /** The square of the tile that is nearest to a body. This searches the rows as far as that tile. */
    public Optional<Box> nearest(Point centre, Point reach) {
        Box nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (PlacedMap map : maps) {
            TileLayer layer = map.map().layer;
            char[] symbols = map.map().symbols(filter).toCharArray();
            Cell own = layer.cellAt(map.bounds().nearest(centre).minus(map.offset()));
            int index = own.column() - layer.origin().column();
            for (int turn = 0; symbols.length > 0 && turn <= 2 * layer.rows().size(); turn++) {
                int away = (turn + 1) / 2;
                int row = own.row() + (turn % 2 == 0 ? away : -away);
                int line = row - layer.origin().row();
                if ((away - 1.0) * map.size() - reach.y() > least) {
                    break;
                }
                String text =
                        line >= 0 && line < layer.rows().size() ? layer.rows().get(line) : "";
                for (char symbol : symbols) {
                    for (int found : new int[] {text.lastIndexOf(symbol, index), text.indexOf(symbol, index)}) {
                        Box box = layer.box(new Cell(found + layer.origin().column(), row))
                                .moved(map.offset());
                        if (found >= 0 && gap(centre, reach, box) < least) {
                            least = gap(centre, reach, box);
                            nearest = box;
                        }
                    }
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** From edge to edge; below 0 if they overlap. */
    public static double gap(Point centre, Point reach, Box tile) {
        return new BodyShape(reach.x() + tile.width() / 2, reach.y() + tile.height() / 2, 0)
                .distanceTo(centre.minus(tile.centre()));
    }

    private @Nullable Tile tile(PlacedMap map, int column, int row) {
        TileMap.Entry entry = map.map().at(column, row);
        return entry != null
                        && !(skipsOneWay && entry.tile().collision() == Tile.Collision.ONE_WAY)
                        && filter.test(entry.tile())
                ? entry.tile()
                : null;
    }
}
