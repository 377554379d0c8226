package org.playchart.stage.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.MoveType;
import org.playchart.stage.Stage;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;

/** Which part of the world the field shows. It follows an actor, and stays put when that dies, until the game's scene that held it closes. */
public final class Camera {
    private static final double HEADROOM = 40;

    private final Point field;
    private final OpenTiles tiles;
    private final List<OpenScene> followed = new ArrayList<>();
    private @Nullable OpenScene level;
    private Point corner = Point.ORIGIN;
    /** The size that the followed actor asks for, and at least the field. */
    private Point area;

    Camera(Stage stage, OpenTiles tiles) {
        this.tiles = tiles;
        field = new Point(stage.width(), stage.height());
        area = field;
    }

    /** The world that an actor is in, at whose sides {@code edges} act. It holds all the tiles. */
    public Box bounds(Actor actor) {
        return tiles.including(new Box(0, 0, area.x(), area.y()), actor.overlay());
    }

    /** Whether it scrolls otherwise than the world does. */
    static boolean isPinned(Actor actor) {
        return !actor.isGame() && drift(actor) != 1;
    }

    void track(OpenScene scene) {
        for (CompiledPart<MoveType> move : scene.compiled.moves()) {
            if (move.form() == MoveType.CAMERA && !followed.contains(scene)) {
                followed.add(scene);
            }
        }
    }

    WorldState.CameraState state() {
        return new WorldState.CameraState(
                followed.stream().map(OpenScene::address).toList(),
                Optional.ofNullable(level).map(OpenScene::address),
                corner,
                area);
    }

    void restore(WorldState.CameraState state, Function<WorldState.Address, Optional<OpenScene>> scenes) {
        state.followed().forEach(address -> scenes.apply(address).ifPresent(this::track));
        state.level().flatMap(scenes).ifPresent(scene -> {
            level = scene;
            corner = state.corner();
            area = state.area();
        });
    }

    void follow() {
        followed.removeIf(scene -> !scene.isOpen());
        if (level != null && !level.isOpen()) {
            level = null;
            corner = Point.ORIGIN;
            area = field;
        }
        for (OpenScene scene : followed) {
            for (CompiledPart<MoveType> move : scene.compiled.moves()) {
                if (move.form() == MoveType.CAMERA && move.applies(scene.actor.context)) {
                    centreOn(scene, move);
                }
            }
        }
    }

    /** How far the camera shifts an actor on the screen. What the game itself shows is never shifted. */
    public Point shift(Actor actor) {
        return corner.equals(Point.ORIGIN) || actor.isGame() ? Point.ORIGIN : corner.times(-drift(actor));
    }

    /** The game's tiles scroll, except in an overlay that the camera is not in. */
    public Point shiftOfTiles(OpenScene scene) {
        boolean scrolls =
                scene.overlay() == null || (level != null && Objects.equals(level.overlay(), scene.overlay()));
        return scene.actor.isGame() && scrolls ? corner.times(-1) : shift(scene.actor);
    }

    /** Whether all of an actor's body lies beyond that side of the view. */
    public boolean isPast(Actor actor, Side side) {
        // What it follows may have been put elsewhere earlier in this tick.
        follow();
        Point centre = field.times(0.5);
        Point outward = side.outward();
        return Vectors.dot(actor.at().plus(shift(actor)).minus(centre), outward)
                > Math.abs(Vectors.dot(centre.plus(actor.shape.reach()), outward));
    }

    private void centreOn(OpenScene scene, CompiledPart<MoveType> move) {
        Actor actor = scene.actor;
        level = scene.gameScene();
        area = new Point(
                Math.max(field.x(), move.number("width", actor.context)),
                Math.max(field.y(), move.number("height", actor.context)));
        Box bounds = bounds(actor);
        corner = Box.around(actor.at(), field.x(), field.y()).movedInto(bounds).corner();
        // A level that is painted upward ends at its highest ledge, and one who stands on that must still be seen.
        if (actor.pose.sideView && bounds.y() < 0) {
            corner = new Point(
                    corner.x(),
                    Math.min(corner.y(), actor.at().y() - actor.shape.reach().y() - HEADROOM));
        }
    }

    private static double drift(Actor actor) {
        for (OpenScene scene : actor.scenes) {
            for (CompiledPart<MoveType> move : scene.compiled.moves()) {
                if (move.form() == MoveType.PIN && move.applies(actor.quietContext())) {
                    return move.number("drift", actor.quietContext());
                }
            }
        }
        return actor.attached && actor.home != null ? drift(actor.home.actor) : 1;
    }
}
