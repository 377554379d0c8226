package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Point;
import org.playchart.stage.Move;
import org.playchart.stage.Stage;

/** Which part of the world the field shows. It follows an actor, and stays put when that dies, until the game's scene that held it closes. */
final class Camera {
    private final Point field;
    private final List<OpenScene> followed = new ArrayList<>();
    private @Nullable OpenScene level;
    private Point corner = Point.ORIGIN;
    private Point area;

    Camera(Stage stage) {
        field = new Point(stage.width(), stage.height());
        area = field;
    }

    /** The size of the world, at whose sides {@code edges} act. */
    Point area() {
        return area;
    }

    void notice(OpenScene scene) {
        for (Settings<Move> move : scene.plan.moves()) {
            if (move.form() == Move.CAMERA && !followed.contains(scene)) {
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
        state.followed().forEach(address -> scenes.apply(address).ifPresent(this::notice));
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
            for (Settings<Move> move : scene.plan.moves()) {
                if (move.form() == Move.CAMERA && move.applies(scene.actor.cue)) {
                    aim(scene, move);
                }
            }
        }
    }

    /** How far the camera shifts an actor on the screen. What the game itself shows is never shifted. */
    Point shift(Actor actor) {
        return corner.equals(Point.ORIGIN) || actor.isGame() ? Point.ORIGIN : corner.times(-drift(actor));
    }

    private void aim(OpenScene scene, Settings<Move> move) {
        Actor actor = scene.actor;
        level = scene.ofGame();
        area = new Point(
                Math.max(field.x(), move.number("width", actor.cue)),
                Math.max(field.y(), move.number("height", actor.cue)));
        corner = new Point(
                Math.max(0, Math.min(area.x() - field.x(), actor.at().x() - field.x() / 2)),
                Math.max(0, Math.min(area.y() - field.y(), actor.at().y() - field.y() / 2)));
    }

    private static double drift(Actor actor) {
        for (OpenScene scene : actor.scenes) {
            for (Settings<Move> move : scene.plan.moves()) {
                if (move.form() == Move.PIN && move.applies(actor.quietCue())) {
                    return move.number("drift", actor.quietCue());
                }
            }
        }
        return actor.attached && actor.home != null ? drift(actor.home.actor) : 1;
    }
}
