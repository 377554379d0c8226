package org.playchart.editor.tiles;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;

/** A rectangle of cells, with its last column and row. */
public record CellRange(int left, int top, int right, int bottom) {
    public static CellRange between(Cell one, Cell other) {
        return new CellRange(
                Math.min(one.column(), other.column()),
                Math.min(one.row(), other.row()),
                Math.max(one.column(), other.column()),
                Math.max(one.row(), other.row()));
    }

    /** The cells of a layer that a box reaches into. */
    static CellRange covering(Box box, TileLayer layer) {
        return between(layer.cellAt(box.corner()), layer.cellAt(new Point(box.right() - 0.5, box.bottom() - 0.5)));
    }

    /** Every cell of a straight line, each beside the last or at its corner. */
    static List<Cell> line(Cell from, Cell to) {
        int across = to.column() - from.column();
        int down = to.row() - from.row();
        double steps = Math.max(1, Math.max(Math.abs(across), Math.abs(down)));
        return IntStream.rangeClosed(0, (int) steps)
                .mapToObj(step -> new Cell(
                        from.column() + (int) Math.round(across * (step / steps)),
                        from.row() + (int) Math.round(down * (step / steps))))
                .toList();
    }

    int columns() {
        return right - left + 1;
    }

    int rows() {
        return bottom - top + 1;
    }

    Cell first() {
        return new Cell(left, top);
    }

    Cell last() {
        return new Cell(right, bottom);
    }

    boolean contains(Cell cell) {
        return cell.column() >= left && cell.column() <= right && cell.row() >= top && cell.row() <= bottom;
    }

    /** Row by row. */
    Stream<Cell> cells() {
        int columns = columns();
        return IntStream.range(0, columns * rows())
                .mapToObj(index -> new Cell(left + index % columns, top + index / columns));
    }

    Stream<Cell> border() {
        return Stream.of(
                        new CellRange(left, top, right, top),
                        new CellRange(left, bottom, right, bottom),
                        new CellRange(left, top, left, bottom),
                        new CellRange(right, top, right, bottom))
                .flatMap(CellRange::cells);
    }

    /** The cells within it that hold the same tile as one, and are joined to it by their sides. */
    List<Cell> joinedTo(Cell start, TileLayer layer) {
        String wanted = layer.tileAt(start);
        BitSet seen = new BitSet();
        List<Cell> joined = new ArrayList<>();
        Consumer<Cell> visit = cell -> {
            int index = (cell.row() - top) * columns() + cell.column() - left;
            if (contains(cell) && !seen.get(index) && layer.tileAt(cell).equals(wanted)) {
                seen.set(index);
                joined.add(cell);
            }
        };
        visit.accept(start);
        for (int next = 0; next < joined.size(); next++) {
            Cell cell = joined.get(next);
            visit.accept(new Cell(cell.column() + 1, cell.row()));
            visit.accept(new Cell(cell.column() - 1, cell.row()));
            visit.accept(new Cell(cell.column(), cell.row() + 1));
            visit.accept(new Cell(cell.column(), cell.row() - 1));
        }
        return joined;
    }
}
