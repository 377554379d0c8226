package org.playchart.stage.compiler;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.playchart.chart.Place;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.tiles.TileLayer;
import org.playchart.stage.tiles.TileMap;
import org.playchart.stage.world.CompiledScene.CompiledLayer;

/** Compiles the stage's tiles and its scenes' layers. Their mistakes are warnings, so the game plays on. */
final class TileCompiler {
    private static final int INVALID_COLOUR = 0xff00ff;

    /** The names and tags that stand for tiles. */
    final Set<String> words = new LinkedHashSet<>(TileFilter.WALLS_AND_PLATFORMS.words());

    private final Map<String, TileMap.Entry> tiles = new LinkedHashMap<>();

    /** {@code files} gets the sheets. */
    TileCompiler(List<Tile> sources, Place.OnStage game, Map<String, Place> files, StageProblems problems) {
        for (Tile tile : sources) {
            Place where =
                    game.within("tile/" + tile.id(), "tile " + (tile.name().isEmpty() ? tile.id() : tile.name()));
            Tile.Picture picture = tile.picture();
            if (picture != null) {
                files.putIfAbsent(picture.file(), where);
                if (picture.frame() >= picture.columns() * picture.rows()) {
                    problems.warning(
                            where,
                            "Its sheet has frames 0 to " + (picture.columns() * picture.rows() - 1) + ", and no frame "
                                    + picture.frame());
                }
            }
            tile.words().forEach(words::add);
            OptionalInt colour = HexColours.parse(tile.colour());
            if (colour.isEmpty()) {
                problems.warning(where, "\"" + tile.colour() + "\" is not a colour such as #f80 or #3b82f6");
            }
            tiles.put(tile.id(), new TileMap.Entry(tile, colour.orElse(INVALID_COLOUR)));
        }
    }

    boolean any() {
        return !tiles.isEmpty();
    }

    CompiledLayer layer(TileLayer layer, Place.OnStage scene, StageProblems problems) {
        Place.OnStage where = scene.within("tiles/" + layer.name(), "tiles " + layer.name());
        BitSet seen = new BitSet();
        for (int line = 0; line < layer.rows().size(); line++) {
            String row = layer.rows().get(line);
            for (int index = 0; index < row.length(); index++) {
                char symbol = row.charAt(index);
                if (!seen.get(symbol) && !TileLayer.isBlank(symbol) && !Character.isLowSurrogate(symbol)) {
                    seen.set(symbol);
                    String id = layer.legend().get(symbol);
                    if (id == null || !tiles.containsKey(id)) {
                        problems.warning(
                                where,
                                "Row " + (line + 1) + ", column " + (index + 1) + ": \""
                                        + row.substring(index, row.offsetByCodePoints(index, 1)) + "\" "
                                        + (id == null
                                                ? "is not in the legend"
                                                : "stands for the tile \"" + id + "\", which the stage does not have")
                                        + ", so its cells are empty. Paint over them, or correct the legend");
                    }
                }
            }
        }
        return new CompiledLayer(new TileMap(layer, tiles), where);
    }
}
