package org.playchart.stage.tiles;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of the stage's tiles, which all its scenes share.
 *
 * @param name works in texts as a tag does. Tiles may share one, as the pieces of a wall do, or have none
 * @param colour such as {@code #64748b}; drawn if it has no picture
 */
public record Tile(
        String id, String name, String colour, @Nullable Picture picture, Collision collision, List<String> tags) {
    public static final String DEFAULT_COLOUR = "#64748b";

    /** One frame of a sheet, counted from 0 row by row. */
    public record Picture(String file, int columns, int rows, int frame) {}

    public enum Collision {
        NONE,
        SOLID,
        /** Stops only what comes down on it from above. */
        ONE_WAY
    }

    public Tile {
        tags = List.copyOf(tags);
    }

    public static Tile plain(String id, String name, String colour, Collision collision) {
        return new Tile(id, name, colour, null, collision, List.of());
    }

    public Tile withId(String id) {
        return new Tile(id, name, colour, picture, collision, tags);
    }

    public Tile withName(String name) {
        return new Tile(id, name, colour, picture, collision, tags);
    }

    public Tile withColour(String colour) {
        return new Tile(id, name, colour, picture, collision, tags);
    }

    public Tile withPicture(@Nullable Picture picture) {
        return new Tile(id, name, colour, picture, collision, tags);
    }

    public Tile withCollision(Collision collision) {
        return new Tile(id, name, colour, picture, collision, tags);
    }

    public Tile withTags(List<String> tags) {
        return new Tile(id, name, colour, picture, collision, tags);
    }

    /** With another word in the place of its name or a tag. */
    public Tile withWordReplaced(String word, String other) {
        return withName(name.equals(word) ? other : name)
                .withTags(
                        tags.stream().map(tag -> tag.equals(word) ? other : tag).toList());
    }

    /** The words that stand for it in the stage's texts. */
    public Stream<String> words() {
        return Stream.concat(Stream.of(name), tags.stream()).filter(word -> !word.isEmpty());
    }
}
