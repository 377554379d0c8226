package org.playchart.stage.simulation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.geometry.Point;
import org.playchart.stage.MoveType;
import org.playchart.stage.body.PortableMath;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.OpenScene;

/** One actor's moves in one tick. Every motion is worked out before any is applied, so all see the old positions. */
final class ActorMotion {
    final Actor actor;
    final SolidCollider collider;

    private final TileCollider tiles;
    private final TickCollisions collisions;
    private final EvaluationContext context;
    private final CharacterMotion character;
    private final long millis;
    private final double seconds;
    private List<CompiledPart<MoveType>> solids = List.of();
    private List<CompiledPart<MoveType>> edges = List.of();
    private List<CompiledPart<MoveType>> drives = List.of();
    private Point velocity;
    private Point drive = Point.ORIGIN;
    private Point gravity = Point.ORIGIN;
    private double turn;
    private boolean arrived;
    private boolean ghost;
    private boolean propelled;

    ActorMotion(Actor actor, long millis, TickCollisions collisions) {
        this.collisions = collisions;
        this.millis = millis;
        this.actor = actor;
        this.context = actor.context;
        seconds = millis / 1000.0;
        velocity = actor.velocity();
        character = new CharacterMotion(actor);
        for (CompiledPart<MoveType> move : actor.moves) {
            if (move.applies(context)) {
                add(move);
            }
        }
        collider = new SolidCollider(actor, solids, collisions);
        tiles = actor.hasBody() && !actor.world.tiles.isEmpty()
                ? new TileCollider(actor, stoppingTiles(), solids)
                : new TileCollider(actor, TileFilter.NONE, List.of());
        // These come last, as go must know what stops the actor.
        for (int i = 0; i < drives.size(); i++) {
            if (drives.get(i).form() == MoveType.GO) {
                go(drives.get(i));
            } else {
                drive(drives.get(i));
            }
        }
        drive = character.drive(drive, velocity, gravity, this::isSolidAt);
        velocity = character.jumped(velocity, gravity, millis);
    }

    /** What {@code go} moves without gravity is flying, and so does not land on one-way tiles. */
    private TileFilter stoppingTiles() {
        boolean flies = gravity.equals(Point.ORIGIN) && drives.stream().anyMatch(move -> move.form() == MoveType.GO);
        return ghost ? TileFilter.NONE : flies ? TileFilter.WALLS : TileFilter.WALLS_AND_PLATFORMS;
    }

    private boolean isSolidAt(Point point) {
        return actor.world.tiles.around(actor, tiles.filter()).covers(point)
                || solids.stream()
                        .flatMap(solid -> actor.world.actors.of(solid.group()))
                        .anyMatch(other -> other.shape.distanceTo(point.minus(other.at())) <= 0);
    }

    void animate() {
        character.animate(millis);
    }

    private void add(CompiledPart<MoveType> move) {
        propelled |= move.propels();
        switch (move.form()) {
            case DRIVE, GO -> drives = with(drives, move);
            case PUSH -> push(move);
            case SOLID -> solids = with(solids, move);
            case GHOST -> ghost = true;
            case EDGES -> edges = with(edges, move);
            case STEER, WALK, JUMP, STAND, HOLD -> character.add(move);
            case CAMERA, PIN, PLAY, BLINK -> {}
        }
    }

    void apply() {
        actor.setVelocity(finite(velocity, "velocity"));
        actor.moveTo(finite(actor.at().plus(actor.velocity().plus(drive).times(seconds)), "position"));
        actor.angle = context.storable(actor.angle + turn * seconds, "angle");
        actor.arrived = arrived;
        actor.age += millis;
        if (!actor.blocked.isEmpty()) {
            actor.blocked = Set.of();
        }
        actor.updateShape();
        collisions.anyFast |= actor.isFast();
        if (!solids.isEmpty() && !gravity.equals(Point.ORIGIN)) {
            collisions.platforms.add(this);
        }
    }

    /** Follows the owner if attached, then keeps out of solids and meets the edges. Owners must come first. */
    void confine() {
        Point unconfined = actor.at();
        // What does not move by itself, such as a door or a sword, may stand in a wall.
        boolean meetsTiles = !tiles.filter().isEmpty() && (propelled || actor.hasMoved() || !solids.isEmpty());
        if (actor.attached && actor.home != null) {
            actor.moveWith(actor.home.actor);
            collisions.anyFast |= actor.isFast();
        }
        character.followOwner();
        Point carried = actor.at();
        if (meetsTiles) {
            tiles.ride(this::pressesToward);
            tiles.keepOut(gravity.equals(Point.ORIGIN) && Vectors.length(velocity) < Vectors.length(drive));
        }
        Point clear = actor.at();
        collider.keepOut();
        if (!actor.at().equals(clear)) {
            tiles.stopOnWayFrom(actor.pathStart());
        }
        meetEdges(carried);
        if (!actor.at().equals(unconfined)) {
            noteMoved(actor);
        }
    }

    boolean isPulledToward(Side side) {
        return Vectors.dot(gravity, side.outward()) > 0;
    }

    /** Whether gravity pulls it that way, and no jump or drive takes it the other. */
    boolean pressesToward(Side side) {
        return isPulledToward(side) && Vectors.dot(velocity.plus(drive), side.outward()) > 0;
    }

    /** Takes a further step, to stay on a platform, that ends on a solid. */
    void follow(Point step, SweptCollision.Hit end) {
        Point from = actor.at();
        actor.moveTo(from.plus(step));
        collider.stop(end);
        finishStepFrom(from);
    }

    /** Moves sideways with its platform, as far as its other solids allow. */
    void carry(Point step, Actor platform) {
        Point from = actor.at();
        Optional<SweptCollision.Hit> hit = collider.firstHit(step, platform);
        actor.moveTo(from.plus(step.times(hit.map(SweptCollision.Hit::time).orElse(1.0))));
        hit.ifPresent(collider::stop);
        finishStepFrom(from);
    }

    private void finishStepFrom(Point from) {
        tiles.stopOnWayFrom(from);
        meetEdges(actor.at());
        bringAttached(actor, actor.at().minus(from));
    }

    private void bringAttached(Actor owner, Point step) {
        noteMoved(owner);
        for (OpenScene scene : owner.scenes) {
            for (Actor owned : scene.actors) {
                if (owned.attached && owned.isActive()) {
                    owned.moveTo(owned.at().plus(step));
                    bringAttached(owned, step);
                }
            }
        }
    }

    private void noteMoved(Actor moved) {
        collisions.nearby.update(moved);
        collisions.anyFast |= moved.isFast();
    }

    private void meetEdges(Point reached) {
        for (int i = 0; i < edges.size(); i++) {
            WorldEdges.meet(actor, edges.get(i), reached, collisions.leaving);
        }
    }

    private void drive(CompiledPart<MoveType> move) {
        drive = drive.plus(vector(move));
        turn += move.number("turn", context);
    }

    private void go(CompiledPart<MoveType> move) {
        Steering steering = new Steering(
                actor, move, actor.world.tiles.fixed(actor, tiles.filter()).withoutOneWay(), seconds);
        drive = drive.plus(steering.drive);
        arrived |= steering.arrived;
    }

    private void push(CompiledPart<MoveType> move) {
        double kept = PortableMath.exp(-move.number("drag", context) * seconds);
        Point acceleration = vector(move);
        gravity = gravity.plus(acceleration);
        velocity = Vectors.limited(
                velocity.plus(acceleration.times(seconds)).times(kept), Math.max(0, move.number("max", context)));
    }

    private Point vector(CompiledPart<MoveType> move) {
        return new Point(move.number("x", context), move.number("y", context))
                .plus(Vectors.heading(actor.angle, move.number("forward", context)));
    }

    private Point finite(Point point, String name) {
        return new Point(context.storable(point.x(), name), context.storable(point.y(), name));
    }

    private static List<CompiledPart<MoveType>> with(List<CompiledPart<MoveType>> moves, CompiledPart<MoveType> move) {
        return moves.isEmpty()
                ? List.of(move)
                : Stream.concat(moves.stream(), Stream.of(move)).toList();
    }
}
