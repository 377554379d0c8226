package org.playchart.stage.view;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Drawable;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Stage;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.OpenScene;

/** The layer of a look that is given none. All lie from 0 to 1, so that a layer of 1 is in front of them and -1 behind. */
public final class DrawOrder {
    /** For tiles that hide the actors, but not the HUD. */
    public static final double OVER_ACTORS = 0.7;

    private static final double STILL = 0;
    private static final double MOVING = 0.25;
    private static final double HERO = 0.5;
    private static final double HUD = 0.75;

    private final Stage stage;
    private final Map<CompiledKind, Double> ofKind = new HashMap<>();

    DrawOrder(Stage stage) {
        this.stage = stage;
    }

    /** In the order of their states, so that it does not matter which region changed last. */
    List<OpenScene> scenesOf(Actor actor) {
        return stage.placedOrder() || actor.scenes.size() < 3
                ? actor.scenes
                : actor.scenes.stream()
                        .sorted(Comparator.comparingInt(OpenScene::stateIndex))
                        .toList();
    }

    double layerOf(CompiledPart<LookType> look, Drawable drawn, Actor actor) {
        if (stage.placedOrder()) {
            return STILL;
        }
        return !actor.isGame() ? layerOf(actor) : isBackdrop(look, drawn) ? STILL : HUD;
    }

    /** An actor is never behind the one that places it. */
    private double layerOf(Actor actor) {
        if (actor.home == null) {
            return STILL;
        }
        double own = ofKind.computeIfAbsent(actor.kind, kind -> layerOf(kind.source));
        double thrown = actor.hasBody() && !actor.velocity().equals(Point.ORIGIN) ? MOVING : STILL;
        return Math.max(Math.max(own, thrown), layerOf(actor.home.actor));
    }

    private static double layerOf(ActorKind kind) {
        if (kind.moves()
                .anyMatch(move ->
                        move.type() == MoveType.PIN && move.text("drift").equals("0"))) {
            return HUD;
        } else if (kind.isHero()) {
            return HERO;
        }
        // What has no body is scenery, such as a cloud.
        return kind.body() != null
                        && kind.moves().anyMatch(move -> switch (move.type()) {
                            case DRIVE, GO, PUSH, WALK -> true;
                            default -> false;
                        })
                ? MOVING
                : STILL;
    }

    /** A fill that can be seen through tints all, as behind a menu. */
    private boolean isBackdrop(CompiledPart<LookType> look, Drawable drawn) {
        if (look.form() == LookType.FILL) {
            return !look.isGiven("alpha");
        }
        return 2 * area(drawn.shape()) * drawn.scale() * drawn.scale() >= stage.width() * stage.height();
    }

    private static double area(Drawable.Shape shape) {
        if (shape instanceof Drawable.Rect rect) {
            return rect.width() * rect.height();
        } else if (shape instanceof Drawable.Image image) {
            return image.width() * image.height();
        } else if (shape instanceof Drawable.Circle circle) {
            return 4 * circle.radius() * circle.radius();
        } else if (shape instanceof Drawable.Polygon polygon) {
            return polygon.points().stream()
                    .map(point -> Box.around(point, 0, 0))
                    .reduce(Box::union)
                    .map(box -> box.width() * box.height())
                    .orElse(0.0);
        }
        return 0;
    }
}
