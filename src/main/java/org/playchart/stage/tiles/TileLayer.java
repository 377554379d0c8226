package org.playchart.stage.tiles;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/**
 * A grid of tiles in a scene, held as it is stored: a line of text for each row. An edit shares the rows that it leaves
 * alone. Rows may differ in length, and a character that the legend lacks is kept, and counts as empty.
 *
 * @param name unique within its scene
 * @param size a tile's side, in pixels
 * @param layer as of a look; tiles are drawn behind the looks of the same layer
 * @param origin the cell of the first character of the first row
 * @param legend the id of the tile that each character stands for
 */
public record TileLayer(
        String name, int size, double layer, Cell origin, Map<Character, String> legend, List<String> rows) {
    /** The most columns, the most rows, and how many cells its first one may lie from the origin. */
    public static final int MAX_SIDE = 1000;

    public static final String TOO_LARGE = "A layer can have at most " + MAX_SIDE + " by " + MAX_SIDE + " tiles";
    public static final int MAX_TILE_SIZE = 1024;
    public static final int DEFAULT_SIZE = 40;
    public static final char EMPTY = '.';

    public TileLayer {
        legend = Collections.unmodifiableMap(new TreeMap<>(legend));
        rows = List.copyOf(rows);
    }

    public static TileLayer empty(String name, int size) {
        return new TileLayer(name, size, 0, new Cell(0, 0), Map.of(), List.of());
    }

    public static boolean isBlank(char symbol) {
        return symbol == EMPTY || symbol == ' ';
    }

    public TileLayer withName(String name) {
        return new TileLayer(name, size, layer, origin, legend, rows);
    }

    public TileLayer withSize(int size) {
        return new TileLayer(name, size, layer, origin, legend, rows);
    }

    public TileLayer withLayer(double layer) {
        return new TileLayer(name, size, layer, origin, legend, rows);
    }

    public TileLayer withLegend(Map<Character, String> legend) {
        return new TileLayer(name, size, layer, origin, legend, rows);
    }

    /** The length of its longest row. */
    public int columns() {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    /** The cell that holds a point, which is measured from the scene's origin. */
    public Cell cellAt(Point point) {
        return new Cell((int) Math.floor(point.x() / size), (int) Math.floor(point.y() / size));
    }

    public Box box(Cell cell) {
        return new Box((double) cell.column() * size, (double) cell.row() * size, size, size);
    }

    /** What its rows cover, in pixels. */
    public Box bounds() {
        return new Box(box(origin).x(), box(origin).y(), (double) columns() * size, (double) rows.size() * size);
    }

    /** Any cell may be asked for: those beyond its rows are empty. */
    public char symbolAt(int column, int row) {
        int line = row - origin.row();
        int index = column - origin.column();
        return line < 0
                        || line >= rows.size()
                        || index < 0
                        || index >= rows.get(line).length()
                ? EMPTY
                : rows.get(line).charAt(index);
    }

    /** The id of the tile in a cell, or an empty text. */
    public String tileAt(Cell cell) {
        return legend.getOrDefault(symbolAt(cell.column(), cell.row()), "");
    }

    /** Whether it would stay within the limit if these cells were painted. */
    public boolean fits(Collection<Cell> cells) {
        long left = origin.column();
        long top = origin.row();
        long right = left + columns();
        long bottom = top + rows.size();
        for (Cell cell : cells) {
            left = Math.min(left, cell.column());
            top = Math.min(top, cell.row());
            right = Math.max(right, cell.column() + 1L);
            bottom = Math.max(bottom, cell.row() + 1L);
        }
        return right - left <= MAX_SIDE && bottom - top <= MAX_SIDE && Math.min(left, top) >= -MAX_SIDE;
    }

    /** It grows on any side to hold the cells, which must {@link #fits fit}. */
    public TileLayer painted(Collection<Cell> cells, Tile tile) {
        if (!fits(cells)) {
            throw new IllegalArgumentException(TOO_LARGE);
        }
        return new LayerEdit(this).paint(cells, tile);
    }

    /** It shrinks to what is left. */
    public TileLayer erased(Collection<Cell> cells) {
        return new LayerEdit(this).erase(cells);
    }

    /** With every cell of the tile that has this id erased. */
    public TileLayer without(String tile) {
        return legend.containsValue(tile) ? new LayerEdit(this).erase(tile) : this;
    }
}
