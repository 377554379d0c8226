package org.playchart.editor.tiles;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.editor.edit.FreshNames;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Tile;

/** A PNG that is cut into tiles. The stage has only those of its frames that have been painted or given a setting. */
public record TileSheet(String file, int columns, int rows) {
    /** The most columns, and the most rows. */
    public static final int MAX_SIDE = 256;

    static TileSheet of(Tile.Picture picture) {
        return new TileSheet(picture.file(), picture.columns(), picture.rows());
    }

    public static List<TileSheet> all(Stage stage) {
        return stage.tiles().stream()
                .flatMap(tile -> Stream.ofNullable(tile.picture()))
                .map(TileSheet::of)
                .distinct()
                .toList();
    }

    /** The stage's tile for a frame, or one that it could be given. */
    public Tile tile(Stage stage, int frame) {
        Tile.Picture picture = new Tile.Picture(file, columns, rows, frame);
        return stage.tiles().stream()
                .filter(tile -> picture.equals(tile.picture()))
                .findFirst()
                .orElseGet(() -> {
                    // Made from the frame, so that two people who paint with it add the same tile.
                    String wanted = file.replaceFirst("^art/", "").replaceFirst("(?i)\\.png$", "") + "-" + frame;
                    String id = FreshNames.names(wanted, "-" + columns + "x")
                            .filter(free -> stage.tile(free).isEmpty())
                            .findFirst()
                            .orElseThrow();
                    return new Tile(id, "", Tile.DEFAULT_COLOUR, picture, Tile.Collision.NONE, List.of());
                });
    }

    public boolean holds(Tile tile) {
        Tile.Picture picture = tile.picture();
        return picture != null && equals(of(picture));
    }
}
