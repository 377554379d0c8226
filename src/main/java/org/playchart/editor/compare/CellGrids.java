package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Box;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

/** The cells of a layer of tiles, as a {@link ProjectTree} holds them. */
public final class CellGrids {
    private CellGrids() {}

    /** An empty layer for a missing value. Only its cells mean anything. */
    public static TileLayer read(@Nullable Object cells) {
        Map<String, Object> grid = Nodes.map(cells);
        Map<Character, String> legend = new HashMap<>();
        Nodes.map(grid.get("legend")).forEach((symbol, tile) -> legend.put(symbol.charAt(0), tile.toString()));
        Object origin = grid.get("origin");
        return new TileLayer(
                "",
                1,
                0,
                new Cell(Nodes.whole(origin, 0), Nodes.whole(origin, 1)),
                legend,
                Nodes.texts(grid.get("rows")));
    }

    public static Map<String, Object> write(TileLayer layer) {
        Map<String, Object> legend = new LinkedHashMap<>();
        layer.legend().forEach((symbol, tile) -> legend.put(symbol.toString(), tile));
        return new LinkedHashMap<>(Map.of(
                "origin",
                List.of(layer.origin().column(), layer.origin().row()),
                "legend",
                legend,
                "rows",
                layer.rows()));
    }

    /** The cells that hold other tiles in the two, row by row. */
    public static List<Cell> differences(TileLayer one, TileLayer other) {
        Box both = one.rows().isEmpty()
                ? other.bounds()
                : other.rows().isEmpty() ? one.bounds() : one.bounds().union(other.bounds());
        List<Cell> cells = new ArrayList<>();
        for (int row = (int) both.y(); row < both.bottom(); row++) {
            for (int column = (int) both.x(); column < both.right(); column++) {
                Cell cell = new Cell(column, row);
                if (!one.tileAt(cell).equals(other.tileAt(cell))) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    /** With each cell given the tile of that id, or erased for an empty one. Nothing if it would be too large. */
    public static Optional<TileLayer> painted(TileLayer layer, Collection<Cell> cells, Function<Cell, String> tiles) {
        Map<String, List<Cell>> byTile =
                cells.stream().collect(Collectors.groupingBy(tiles, TreeMap::new, Collectors.toList()));
        TileLayer painted = layer;
        for (Map.Entry<String, List<Cell>> tile : byTile.entrySet()) {
            if (tile.getKey().isEmpty()) {
                painted = painted.erased(tile.getValue());
            } else if (painted.fits(tile.getValue())) {
                painted = painted.painted(
                        tile.getValue(), Tile.plain(tile.getKey(), "", Tile.DEFAULT_COLOUR, Tile.Collision.NONE));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(painted);
    }

    /** The cells that hold characters which the legend lacks, with those. */
    public static Map<Cell, Character> strays(TileLayer layer) {
        Map<Cell, Character> strays = new HashMap<>();
        for (int row = 0; row < layer.rows().size(); row++) {
            String line = layer.rows().get(row);
            for (int column = 0; column < line.length(); column++) {
                char symbol = line.charAt(column);
                if (!TileLayer.isBlank(symbol) && !layer.legend().containsKey(symbol)) {
                    strays.put(
                            new Cell(
                                    layer.origin().column() + column,
                                    layer.origin().row() + row),
                            symbol);
                }
            }
        }
        return strays;
    }
}
