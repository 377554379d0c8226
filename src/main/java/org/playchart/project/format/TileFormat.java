package org.playchart.project.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.playchart.json.JsonField;
import org.playchart.json.JsonObject;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

/** Reads and writes the stage's tiles and its scenes' layers. */
final class TileFormat {
    private static final int MAX_SHEET_SIDE = 4096;

    private TileFormat() {}

    static Tile tile(JsonField field, UniqueIdReader ids) {
        field.object("a tile", "id", "name", "colour", "file", "columns", "rows", "frame", "solid", "oneWay", "tags");
        String name = field.get("name").text("");
        return new Tile(
                ids.claim(field, field.get("id").text(name)),
                name,
                field.get("colour").text(Tile.DEFAULT_COLOUR),
                field.get("file").isPresent()
                        ? new Tile.Picture(
                                field.get("file").text(),
                                whole(field.get("columns"), 1, MAX_SHEET_SIDE, 1),
                                whole(field.get("rows"), 1, MAX_SHEET_SIDE, 1),
                                whole(field.get("frame"), 0, MAX_SHEET_SIDE * MAX_SHEET_SIDE, 0))
                        : null,
                field.get("oneWay").flag()
                        ? Tile.Collision.ONE_WAY
                        : field.get("solid").flag() ? Tile.Collision.SOLID : Tile.Collision.NONE,
                field.get("tags").list(JsonField::text));
    }

    static JsonObject write(Tile tile) {
        JsonObject entries = new JsonObject()
                .text("id", tile.id().equals(tile.name()) ? "" : tile.id())
                .text("name", tile.name());
        Tile.Picture picture = tile.picture();
        if (picture == null || !tile.colour().equals(Tile.DEFAULT_COLOUR)) {
            entries.put("colour", tile.colour());
        }
        if (picture != null) {
            entries.put("file", picture.file())
                    .put("columns", picture.columns())
                    .put("rows", picture.rows())
                    .put("frame", picture.frame());
        }
        return entries.flag("solid", tile.collision() == Tile.Collision.SOLID)
                .flag("oneWay", tile.collision() == Tile.Collision.ONE_WAY)
                .texts("tags", tile.tags());
    }

    static List<TileLayer> layers(JsonField list) {
        Set<String> names = new HashSet<>();
        return list.list(field -> {
            TileLayer layer = layer(field);
            if (layer.name().isEmpty()) {
                throw field.invalid("This layer of tiles needs a name");
            } else if (!names.add(layer.name())) {
                throw field.invalid("This scene has two layers called \"" + layer.name() + "\". Rename one");
            }
            return layer;
        });
    }

    static JsonObject write(TileLayer layer) {
        JsonObject legend = new JsonObject();
        layer.legend().forEach((symbol, tile) -> legend.put(symbol.toString(), tile));
        JsonObject entries = new JsonObject().put("name", layer.name()).put("size", layer.size());
        if (layer.layer() != 0) {
            entries.number("layer", layer.layer());
        }
        if (!layer.origin().equals(new Cell(0, 0))) {
            entries.numbers("origin", layer.origin().column(), layer.origin().row());
        }
        return entries.object("legend", legend).lines("rows", layer.rows());
    }

    private static TileLayer layer(JsonField field) {
        field.object("a layer of tiles", "name", "size", "layer", "origin", "legend", "rows");
        Map<Character, String> legend = new HashMap<>();
        field.get("legend").map(tile -> legend.put(symbol(tile), tile.text()));
        List<JsonField> rows = field.get("rows").items();
        for (int line = 0; line < rows.size(); line++) {
            if (line >= TileLayer.MAX_SIDE || rows.get(line).text().length() > TileLayer.MAX_SIDE) {
                throw rows.get(line).invalid(TileLayer.TOO_LARGE);
            }
        }
        return new TileLayer(
                field.get("name").text(),
                whole(field.get("size"), 1, TileLayer.MAX_TILE_SIZE, TileLayer.DEFAULT_SIZE),
                field.get("layer").isPresent() ? field.get("layer").number() : 0,
                origin(field.get("origin")),
                legend,
                rows.stream().map(JsonField::text).toList());
    }

    private static char symbol(JsonField entry) {
        if (entry.key().length() != 1 || TileLayer.isBlank(entry.key().charAt(0))) {
            throw entry.invalid("A key of a legend is one letter, digit or sign. A dot and a space are empty cells");
        }
        return entry.key().charAt(0);
    }

    private static Cell origin(JsonField field) {
        if (!field.isPresent()) {
            return new Cell(0, 0);
        }
        field.numbers(2, "[column, row]");
        List<Integer> place = field.list(part -> whole(part, -TileLayer.MAX_SIDE, TileLayer.MAX_SIDE, 0));
        return new Cell(place.get(0), place.get(1));
    }

    private static int whole(JsonField field, int least, int most, int fallback) {
        double number = field.isPresent() ? field.number() : fallback;
        if (number < least || number > most || number % 1 != 0) {
            throw field.invalid("Expected a whole number from " + least + " to " + most + " here");
        }
        return (int) number;
    }
}
