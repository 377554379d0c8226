package org.playchart.editor.tiles;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.model.EditRefusal;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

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

    /** The sides of the square tiles that an image can be cut into, the likeliest first. */
    public static List<Integer> tileSizes(int width, int height) {
        List<Integer> usual = List.of(16, 32, 8, 24, 48, 64);
        List<Integer> preferred = Math.max(width, height) > 512 ? List.of(32, 64, 48, 16) : usual;
        return IntStream.rangeClosed(1, TileLayer.MAX_TILE_SIZE)
                .filter(size -> width % size == 0 && height % size == 0 && Math.max(width, height) / size <= MAX_SIDE)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(
                                size -> preferred.contains(size) ? preferred.indexOf(size) : preferred.size())
                        .thenComparing(Comparator.reverseOrder()))
                .toList();
    }

    /** Refuses a size that does not divide the image. */
    public static TileSheet cut(String file, int width, int height, String typedSize) {
        List<Integer> sizes = tileSizes(width, height);
        Matcher typed = Pattern.compile("(?i)(\\d{1,4})(\\s*[x×]\\s*\\1)?\\s*(px|pixels)?")
                .matcher(typedSize.strip());
        int size = typed.matches() ? Integer.parseInt(typed.group(1)) : 0;
        if (!sizes.contains(size)) {
            throw new EditRefusal(
                    "Tiles are square, with no gaps between them, and at most " + MAX_SIDE + " to a row or a column. "
                            + (sizes.isEmpty() ? "No size fits" : "Sizes that fit") + " this sheet of " + width + " × "
                            + height + " pixels"
                            + (sizes.isEmpty()
                                    ? ""
                                    : ": "
                                            + sizes.stream()
                                                    .limit(8)
                                                    .sorted()
                                                    .map(String::valueOf)
                                                    .collect(Collectors.joining(", "))));
        }
        return new TileSheet(file, width / size, height / size);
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
