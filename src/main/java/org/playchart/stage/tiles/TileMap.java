package org.playchart.stage.tiles;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Box;

/** A layer whose characters have been looked up, for drawing and for collisions. It shares the layer's rows. */
public final class TileMap {
    /** A tile with its colour as {@code 0xRRGGBB}. */
    public record Entry(Tile tile, int colour) {}

    public final TileLayer layer;

    /** What it covers, in pixels from its scene's origin. */
    public final Box bounds;

    private final @Nullable Entry[] bySymbol;

    /** {@code tiles} are the stage's, by id. */
    public TileMap(TileLayer layer, Map<String, Entry> tiles) {
        this.layer = layer;
        bounds = layer.bounds();
        bySymbol = new Entry
                [layer.legend().keySet().stream()
                        .mapToInt(symbol -> symbol + 1)
                        .max()
                        .orElse(0)];
        layer.legend().forEach((symbol, id) -> bySymbol[symbol] = tiles.get(id));
    }

    public @Nullable Entry at(int column, int row) {
        char symbol = layer.symbolAt(column, row);
        return symbol < bySymbol.length ? bySymbol[symbol] : null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileMap map && layer.equals(map.layer) && Arrays.equals(bySymbol, map.bySymbol);
    }

    @Override
    public int hashCode() {
        return bounds.hashCode();
    }

    /** The characters of its legend that stand for such tiles. */
    public String symbols(Predicate<Tile> filter) {
        StringBuilder symbols = new StringBuilder();
        for (char symbol : layer.legend().keySet()) {
            Entry entry = bySymbol[symbol];
            if (entry != null && filter.test(entry.tile())) {
                symbols.append(symbol);
            }
        }
        return symbols.toString();
    }
}
