package org.playchart.check.search.model;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileMap;

/** The cells of a layer that can be walked to from some spots. A ring of cells around the layer stands for all beyond it. */
final class OpenCells {
    private final TileMap map;
    private final int columns;
    private final int rows;
    private final BitSet reached = new BitSet();

    private OpenCells(TileMap map) {
        this.map = map;
        columns = map.layer.columns() + 2;
        rows = map.layer.rows().size() + 2;
    }

    /** Empty if a spot lies in a wall, as he may then come out on either side. */
    static Optional<OpenCells> from(List<Point> spots, TileMap map) {
        OpenCells open = new OpenCells(map);
        Deque<Cell> next = new ArrayDeque<>(spots.stream().map(open::cellAt).toList());
        if (next.stream().anyMatch(open::isSolid)) {
            return Optional.empty();
        }
        while (!next.isEmpty()) {
            Cell cell = next.remove();
            int column = cell.column();
            int row = cell.row();
            if (column >= 0
                    && row >= 0
                    && column < open.columns
                    && row < open.rows
                    && !open.reached.get(row * open.columns + column)
                    && !open.isSolid(cell)) {
                open.reached.set(row * open.columns + column);
                Collections.addAll(
                        next,
                        new Cell(column - 1, row),
                        new Cell(column + 1, row),
                        new Cell(column, row - 1),
                        new Cell(column, row + 1));
            }
        }
        return Optional.of(open);
    }

    boolean overlaps(Box box) {
        Cell first = cellAt(box.corner());
        Cell last = cellAt(new Point(box.right(), box.bottom()));
        return IntStream.rangeClosed(first.row(), last.row())
                .anyMatch(row -> !reached.get(row * columns + first.column(), row * columns + last.column() + 1)
                        .isEmpty());
    }

    /** Counted from the ring's corner. */
    private Cell cellAt(Point point) {
        Cell cell = map.layer.cellAt(map.bounds.grown(map.layer.size() / 2.0).nearest(point));
        return new Cell(
                cell.column() - map.layer.origin().column() + 1,
                cell.row() - map.layer.origin().row() + 1);
    }

    private boolean isSolid(Cell cell) {
        TileMap.Entry entry = map.at(
                map.layer.origin().column() + cell.column() - 1,
                map.layer.origin().row() + cell.row() - 1);
        return entry != null && entry.tile().collision() == Tile.Collision.SOLID;
    }
}
