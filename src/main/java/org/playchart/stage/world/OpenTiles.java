package org.playchart.stage.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledState;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.tiles.PlacedMap;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileArea;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.tiles.TileNavigator;
import org.playchart.stage.world.CompiledScene.CompiledLayer;

/**
 * The layers of tiles of a world's open scenes. They hold while their scene is frozen, but only for the actors of the
 * same overlay, and never for a pinned actor or for the actor whose layers they are.
 */
public final class OpenTiles {
    /** One that does not depend on the order in which the scenes opened, which a loaded game does not keep. */
    private static final Comparator<OpenScene> ORDER = Comparator.<OpenScene>comparingLong(scene -> scene.actor.id)
            .thenComparingInt(scene -> scene.state == null ? -1 : scene.state.index());

    public final TileNavigator navigator = new TileNavigator();

    private final List<OpenScene> scenes = new ArrayList<>();

    void add(OpenScene scene) {
        if (!scene.compiled.tiles().isEmpty()) {
            scenes.add(scene);
            scenes.sort(ORDER);
        }
    }

    void remove(OpenScene scene) {
        if (!scene.compiled.tiles().isEmpty()) {
            scenes.remove(scene);
        }
    }

    public boolean isEmpty() {
        return scenes.isEmpty();
    }

    /** The tiles that an actor can meet. */
    public TileArea around(Actor actor, Predicate<Tile> filter) {
        return area(actor, filter, owner -> true);
    }

    /** The same, without those that move with an actor. */
    public TileArea fixed(Actor actor, Predicate<Tile> filter) {
        return area(actor, filter, OpenTiles::isFixed);
    }

    /** The same, of one other actor's layers. */
    public TileArea of(Actor owner, Actor actor, Predicate<Tile> filter) {
        return area(actor, filter, owner::equals);
    }

    /** The actors with layers that have moved in this tick. */
    public List<Actor> movedOwners() {
        List<Actor> owners = List.of();
        for (OpenScene scene : scenes) {
            if (scene.actor.hasMoved() && !owners.contains(scene.actor)) {
                owners = owners.isEmpty() ? new ArrayList<>() : owners;
                owners.add(scene.actor);
            }
        }
        return owners;
    }

    /** A box, grown to hold the fixed layers that lie in an overlay or, with none given, outside all. */
    Box including(Box box, @Nullable CompiledState overlay) {
        Box all = box;
        for (OpenScene scene : scenes) {
            if (liesIn(scene, overlay) && isFixed(scene.actor)) {
                for (CompiledLayer layer : scene.compiled.tiles()) {
                    all = layer.map().layer.rows().isEmpty()
                            ? all
                            : all.union(layer.map().bounds.moved(scene.actor.at()));
                }
            }
        }
        return all;
    }

    private TileArea area(Actor actor, Predicate<Tile> filter, Predicate<Actor> owners) {
        if (scenes.isEmpty() || filter.equals(TileFilter.NONE) || Camera.isPinned(actor)) {
            return TileArea.EMPTY;
        }
        List<PlacedMap> maps = new ArrayList<>();
        CompiledState overlay = actor.overlay();
        for (OpenScene scene : scenes) {
            if (liesIn(scene, overlay) && owners.test(scene.actor) && !movesWith(actor, scene.actor)) {
                scene.compiled.tiles().forEach(layer -> maps.add(new PlacedMap(layer.map(), scene.actor.at())));
            }
        }
        return new TileArea(maps, filter, false);
    }

    private static boolean liesIn(OpenScene scene, @Nullable CompiledState overlay) {
        return Objects.equals(scene.gameScene().overlay(), overlay) && !Camera.isPinned(scene.actor);
    }

    private static boolean movesWith(Actor actor, Actor owner) {
        return !owner.isGame()
                && (actor.equals(owner)
                        || (actor.attached && actor.home != null && movesWith(actor.home.actor, owner))
                        || (owner.attached && owner.home != null && movesWith(actor, owner.home.actor)));
    }

    private static boolean isFixed(Actor owner) {
        return owner.home == null
                || (owner.velocity().equals(Point.ORIGIN)
                        && owner.moves.stream().noneMatch(CompiledPart::propels)
                        && (!owner.attached || isFixed(owner.home.actor)));
    }
}
