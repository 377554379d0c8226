package org.playchart.stage.tiles;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The tiles that any of some words stands for: a tile's name, a tag, or a built-in tag. */
public record TileFilter(List<String> words) implements Predicate<Tile> {
    /** The built-in tag of all solid tiles. */
    public static final String SOLID = "Solid";

    /** The built-in tag of all one-way tiles. */
    public static final String ONE_WAY = "OneWay";

    public static final TileFilter NONE = new TileFilter(List.of());
    public static final TileFilter WALLS = new TileFilter(List.of(SOLID));
    public static final TileFilter WALLS_AND_PLATFORMS = new TileFilter(List.of(SOLID, ONE_WAY));

    public TileFilter {
        words = List.copyOf(words);
    }

    public boolean isEmpty() {
        return words.isEmpty();
    }

    public TileFilter plus(TileFilter other) {
        return words.containsAll(other.words)
                ? this
                : new TileFilter(Stream.concat(words.stream(), other.words.stream())
                        .distinct()
                        .toList());
    }

    @Override
    public boolean test(Tile tile) {
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if ((tile.collision() == Tile.Collision.SOLID && word.equals(SOLID))
                    || (tile.collision() == Tile.Collision.ONE_WAY && word.equals(ONE_WAY))
                    || word.equals(tile.name())
                    || tile.tags().contains(word)) {
                return true;
            }
        }
        return false;
    }
}
