package org.playchart.editor.tiles;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;

/** What a brush paints: one tile, or a block of them, which repeats. Its cells count from 0, and may have gaps. */
public record TileStamp(int columns, int rows, Map<Cell, Tile> cells) {
    public static final TileStamp NONE = new TileStamp(1, 1, Map.of());

    /** The most columns, and the most rows. */
    static final int MAX_SIDE = 64;

    public static TileStamp of(Tile tile) {
        return new TileStamp(1, 1, Map.of(new Cell(0, 0), tile));
    }

    /** The tiles in a range of a sheet or of a layer, up to the limit. */
    public static TileStamp of(CellRange range, Function<Cell, Optional<Tile>> source) {
        int columns = Math.min(MAX_SIDE, range.columns());
        int rows = Math.min(MAX_SIDE, range.rows());
        Map<Cell, Tile> cells = new LinkedHashMap<>();
        new CellRange(0, 0, columns - 1, rows - 1)
                .cells()
                .forEach(cell -> source.apply(new Cell(range.left() + cell.column(), range.top() + cell.row()))
                        .ifPresent(tile -> cells.put(cell, tile)));
        return new TileStamp(columns, rows, cells);
    }

    public List<Tile> tiles() {
        return cells.values().stream().distinct().toList();
    }

    /** With each tile as the stage has it now, and without those that it has lost. */
    TileStamp updatedTo(Stage stage) {
        List<TileSheet> sheets = TileSheet.all(stage);
        return of(
                new CellRange(0, 0, columns - 1, rows - 1),
                cell -> Optional.ofNullable(cells.get(cell))
                        .flatMap(tile -> stage.tile(tile.id())
                                .or(() -> Optional.ofNullable(tile.picture())
                                        .filter(picture -> sheets.contains(TileSheet.of(picture)))
                                        .map(picture -> TileSheet.of(picture).tile(stage, picture.frame())))));
    }

    /** The tile for a cell, when a copy of the stamp has its corner at the anchor. */
    @Nullable
    Tile at(Cell cell, Cell anchor) {
        return cells.get(new Cell(
                Math.floorMod(cell.column() - anchor.column(), columns),
                Math.floorMod(cell.row() - anchor.row(), rows)));
    }

    /** The cells of the copy that holds a cell. */
    CellRange copyAt(Cell cell, Cell anchor) {
        int left = cell.column() - Math.floorMod(cell.column() - anchor.column(), columns);
        int top = cell.row() - Math.floorMod(cell.row() - anchor.row(), rows);
        return new CellRange(left, top, left + columns - 1, top + rows - 1);
    }
}
