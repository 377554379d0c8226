package org.playchart.ui.table;

import java.util.Optional;
import java.util.stream.IntStream;
import org.playchart.geometry.Box;

/** Where the cells of a table lie in a view that is scrolled so far. The first row and column stay in place. */
record Grid(int rows, int columns, double width, double height, double left, double top) {
    static final double NAMES = 136;
    static final double ROW = 24;

    private static final double NARROWEST = 124;
    private static final double WIDEST = 260;

    /** A cell, by its row and column. */
    record Spot(int row, int column) {}

    double column() {
        return Math.max(NARROWEST, Math.min(WIDEST, (width - NAMES) / Math.max(1, columns)));
    }

    double spareWidth() {
        return Math.max(0, NAMES + columns * column() - width);
    }

    double spareHeight() {
        return Math.max(0, (rows + 1) * ROW - height);
    }

    Box box(Spot spot) {
        return new Box(NAMES + spot.column * column() - left, (spot.row + 1) * ROW - top, column(), ROW);
    }

    /** The row or the column is -1 on the headings. */
    Optional<Spot> at(double x, double y) {
        Spot spot = new Spot(
                y < ROW ? -1 : (int) ((y + top) / ROW) - 1, x < NAMES ? -1 : (int) ((x + left - NAMES) / column()));
        return Optional.of(spot).filter(found -> found.row < rows && found.column < columns);
    }

    IntStream rowsInView() {
        return IntStream.range((int) (top / ROW), Math.min(rows, (int) ((top + height) / ROW) + 1));
    }

    IntStream columnsInView() {
        return IntStream.range((int) (left / column()), Math.min(columns, (int) ((left + width) / column()) + 1));
    }
}
