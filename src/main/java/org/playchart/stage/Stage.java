package org.playchart.stage;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.language.Names;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileFilter;

/**
 * A field, the kinds of actor on it and the tiles that its scenes are painted with. The first kind is the game itself, and runs the project's main chart.
 *
 * @param placedOrder whether looks with no layer are drawn in the order they appeared, with nothing raised above the walls
 */
public record Stage(
        double width, double height, String background, List<ActorKind> kinds, List<Tile> tiles, boolean placedOrder) {
    public static final int MAX_SIZE = 4096;

    public Stage {
        kinds = List.copyOf(kinds);
        tiles = List.copyOf(tiles);
    }

    /** One with no tiles. */
    public Stage(double width, double height, String background, List<ActorKind> kinds) {
        this(width, height, background, kinds, List.of(), false);
    }

    public Stage withSize(double width, double height) {
        return new Stage(width, height, background, kinds, tiles, placedOrder);
    }

    public Stage withBackground(String background) {
        return new Stage(width, height, background, kinds, tiles, placedOrder);
    }

    public Stage withTiles(List<Tile> tiles) {
        return new Stage(width, height, background, kinds, tiles, placedOrder);
    }

    /** With those of the tiles that it lacks. */
    public Stage plusTiles(Collection<Tile> added) {
        Set<String> known = tiles.stream().map(Tile::id).collect(Collectors.toSet());
        return withTiles(Stream.concat(tiles.stream(), added.stream().filter(tile -> !known.contains(tile.id())))
                .toList());
    }

    public Stage withPlacedOrder(boolean placedOrder) {
        return new Stage(width, height, background, kinds, tiles, placedOrder);
    }

    public Optional<Tile> tile(String id) {
        return tiles.stream().filter(tile -> tile.id().equals(id)).findFirst();
    }

    /** The names and tags that stand for some of its tiles, the built-in ones last. */
    public Stream<String> tileWords() {
        return Stream.concat(
                        tiles.stream().flatMap(Tile::words).filter(Names::isWord),
                        TileFilter.WALLS_AND_PLATFORMS.words().stream()
                                .filter(word -> tiles.stream().anyMatch(new TileFilter(List.of(word)))))
                .distinct();
    }

    /** Without the tile, which is erased from every layer. */
    public Stage withoutTile(String id) {
        return withTiles(tiles.stream().filter(tile -> !tile.id().equals(id)).toList())
                .withKinds(kinds.stream()
                        .map(kind -> kind.withLayers(layer -> layer.without(id)))
                        .toList());
    }

    public Stage withKinds(List<ActorKind> kinds) {
        return new Stage(width, height, background, kinds, tiles, placedOrder);
    }

    /** Without the keys, bindings and scenes for what a chart no longer has. */
    public Stage keptFor(ChartOutline chart) {
        return withKinds(kinds.stream()
                .map(kind -> kind.chart().equals(chart.chart().id()) ? kind.keptFor(chart) : kind)
                .toList());
    }

    public Optional<ActorKind> kind(String name) {
        return kinds.stream().filter(kind -> kind.name().equals(name)).findFirst();
    }

    /** The kinds that run the chart with this id. */
    public List<ActorKind> running(String chart) {
        return kinds.stream().filter(kind -> kind.chart().equals(chart)).toList();
    }

    /** The kind whose scenes and keys come along where a state runs this chart: the first that runs it, but never the game. */
    public Optional<ActorKind> holderOf(String chart) {
        return kinds.stream().skip(1).filter(kind -> kind.chart().equals(chart)).findFirst();
    }

    /** Whether there can be actors of the kind: it is the game, or some scene places or spawns it. */
    public boolean creates(ActorKind kind) {
        return kind.equals(kinds.get(0))
                || kinds.stream()
                        .flatMap(ActorKind::allScenes)
                        .flatMap(scene -> Stream.concat(scene.placedKinds(), scene.spawnedKinds()))
                        .anyMatch(kind.name()::equals);
    }

    /** Whether a scene places or spawns actors, which are lost when it closes. Pinned ones, such as buttons, do not count. */
    public boolean bringsActors(Scene scene) {
        return scene.placedKinds()
                        .anyMatch(name -> kind(name).filter(Stage::isPinned).isEmpty())
                || scene.spawnedKinds().findAny().isPresent();
    }

    private static boolean isPinned(ActorKind kind) {
        return kind.base().move().stream().anyMatch(move -> move.type() == MoveType.PIN);
    }
}
