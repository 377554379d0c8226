package org.playchart.stage.simulation;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Point;
import org.playchart.stage.BuiltInSound;
import org.playchart.stage.MoveType;
import org.playchart.stage.animation.Motion;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.InputState;
import org.playchart.stage.world.Pose;

/** The part of an actor's tick that depends on its facing, or changes it. */
final class CharacterMotion {
    /** How long after walking off a ledge a jump still works, and how long before landing its key may be pressed. */
    private static final long JUMP_GRACE_MILLIS = 110;
    /** The share of its upward speed that it keeps when the jump key is let go. */
    private static final double JUMP_CUT = 0.45;
    /** It keeps its facing while it goes at most this far aside for each step ahead, and so on a diagonal. */
    private static final double ASIDE = 1.3;

    private final Actor actor;
    private final Pose pose;
    private @Nullable CompiledPart<MoveType> walk;
    private @Nullable CompiledPart<MoveType> jump;
    private @Nullable CompiledPart<MoveType> hold;
    private Point steered = Point.ORIGIN;
    private boolean standing;
    private boolean walking;

    CharacterMotion(Actor actor) {
        this.actor = actor;
        pose = actor.pose;
    }

    void add(CompiledPart<MoveType> move) {
        switch (move.form()) {
            case STEER -> steered = steered.plus(steering(move));
            case WALK -> walk = move;
            case JUMP -> jump = move;
            case HOLD -> hold = move;
            case STAND -> standing = true;
            default -> {}
        }
    }

    /** Its whole drive in this tick, given that of its other moves. It turns to face the way that it means to go. */
    Point drive(Point others, Point velocity, Point gravity, Predicate<Point> isSolidAt) {
        pose.sideView = gravity.y() != 0;
        if (pose.sideView && pose.facing.outward().x() == 0) {
            pose.facing = Side.RIGHT;
        }
        Point drive = standing ? Point.ORIGIN : others.plus(steered);
        if (walk != null && !standing) {
            drive = drive.plus(walking(walk, isSolidAt));
        }
        Point way = drive.x() != 0 || drive.y() != 0 ? drive : velocity;
        face(way.x(), pose.sideView ? 0 : way.y());
        return drive.plus(pose.takeRecoil());
    }

    private void face(double x, double y) {
        walking = Math.abs(x) + Math.abs(y) > 1;
        Point ahead = pose.facing.outward();
        if (walking && ASIDE * (x * ahead.x() + y * ahead.y()) < Math.abs(x * ahead.y() - y * ahead.x())) {
            pose.facing = Side.toward(new Point(x, y));
        }
    }

    private Point steering(CompiledPart<MoveType> move) {
        String keys = move.text("keys", actor.context);
        String axis = move.text("axis", actor.context);
        Point way = new Point(
                axis.equals("y") ? 0 : held(keys, "Right", "D") - held(keys, "Left", "A"),
                axis.equals("x") ? 0 : held(keys, "Down", "S") - held(keys, "Up", "W"));
        return Vectors.limited(way, 1).times(move.number("speed", actor.context));
    }

    private int held(String keys, String arrow, String letter) {
        InputState input = actor.world.input;
        return (!keys.equals("wasd") && input.isHeld(arrow)) || (!keys.equals("arrows") && input.isHeld(letter))
                ? 1
                : 0;
    }

    private Point walking(CompiledPart<MoveType> move, Predicate<Point> isSolidAt) {
        String turns = move.text("turns", actor.context);
        if (!turns.equals("never")
                && (actor.blocked.contains(pose.facing) || (turns.equals("ledges") && isAtLedge(isSolidAt)))) {
            pose.facing = pose.facing.opposite();
        }
        return pose.facing.outward().times(move.number("speed", actor.context));
    }

    private boolean isAtLedge(Predicate<Point> isSolidAt) {
        Point reach = actor.shape.reach();
        Point toes = new Point(reach.x() * pose.facing.outward().x(), reach.y() + 2);
        // On a ledge narrower than itself it would turn at every tick.
        return pose.sideView
                && actor.blocked.contains(Side.DOWN)
                && !isSolidAt.test(actor.at().plus(toes))
                && isSolidAt.test(actor.at().plus(new Point(0, toes.y())));
    }

    /** Its velocity after any jump, which goes against gravity. */
    Point jumped(Point velocity, Point gravity, long millis) {
        if (jump == null || gravity.y() == 0) {
            pose.graceMillis = 0;
            return velocity;
        }
        double up = -Math.signum(gravity.y());
        pose.graceMillis = actor.blocked.contains(up < 0 ? Side.DOWN : Side.UP)
                ? JUMP_GRACE_MILLIS
                : Math.max(0, pose.graceMillis - millis);
        if (!jump.holds("while", actor.context)) {
            boolean cut = pose.pressMillis < 0 && velocity.y() * up > 0;
            pose.pressMillis = 0;
            return cut ? new Point(velocity.x(), velocity.y() * JUMP_CUT) : velocity;
        }
        if (pose.pressMillis < 0 || pose.pressMillis > JUMP_GRACE_MILLIS) {
            return velocity;
        }
        if (pose.graceMillis == 0 || standing) {
            pose.pressMillis += millis;
            return velocity;
        }
        pose.pressMillis = -1;
        pose.graceMillis = 0;
        if (jump.holds("sound", actor.context)) {
            actor.world.sounds.add(BuiltInSound.JUMP.word());
        }
        double height = Math.max(0, jump.number("height", actor.context));
        // Gravity acts only from the next tick on, which would add half a step.
        double pull = Math.abs(gravity.y());
        return new Point(velocity.x(), up * Math.max(0, Math.sqrt(2 * pull * height) - pull * millis / 2000));
    }

    /** Its owner must have moved already. */
    void followOwner() {
        if (hold != null) {
            pose.hold(hold);
        }
    }

    /** Comes once solids have stopped it. */
    void animate(long millis) {
        boolean inAir = pose.sideView && !actor.blocked.contains(Side.DOWN);
        pose.animate(
                inAir ? (actor.velocity().y() < 0 ? Motion.JUMP : Motion.FALL) : walking ? Motion.WALK : Motion.IDLE,
                millis);
    }
}
