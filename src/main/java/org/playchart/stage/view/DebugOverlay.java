package org.playchart.stage.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.OpenScene;
import org.playchart.stage.world.World;

/** What a game does not show, drawn for its designer: bodies, paths and the edges of solid tiles. */
final class DebugOverlay {
    private static final int BODY = 0x4ade80;
    private static final int PATH = 0xfacc15;

    private DebugOverlay() {}

    static List<Drawable> of(World world) {
        return world.actors.all().stream()
                .flatMap(actor -> Stream.concat(
                        actor.scenes.stream().flatMap(DebugOverlay::walls),
                        Stream.concat(body(actor).stream(), paths(actor))
                                .map(drawable -> drawable.moved(world.camera.shift(actor)))))
                .toList();
    }

    private static Stream<Drawable> walls(OpenScene scene) {
        Point at = scene.actor.at().plus(scene.actor.world.camera.shiftOfTiles(scene));
        return scene.compiled.tiles().stream()
                .map(layer -> new Drawable(new Drawable.Tiles(layer.map()), at, 0, 1, BODY, 0.9, 1));
    }

    static Optional<Drawable> body(Actor actor) {
        Point reach = actor.shape.reach();
        return actor.kind.body == null
                ? Optional.empty()
                : Optional.of(new Drawable(
                        new Drawable.Rect(2 * reach.x(), 2 * reach.y(), actor.shape.radius()),
                        actor.at(),
                        0,
                        1,
                        BODY,
                        0.9,
                        1));
    }

    static Stream<Drawable> paths(Actor actor) {
        return actor.kind.paths.stream()
                .map(actor::path)
                .filter(path -> !path.isEmpty())
                .map(path -> new Drawable(
                        new Drawable.Line(Stream.concat(Stream.of(Point.ORIGIN), path.stream())
                                .toList()),
                        actor.startPosition,
                        0,
                        1,
                        PATH,
                        0.8,
                        1));
    }
}
