package org.playchart.stage.simulation;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.playchart.geometry.Point;
import org.playchart.stage.MoveType;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileArea;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.tiles.WallClearance;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledPart;

/** Keeps one actor out of the tiles that stop it, in one tick. */
final class TileCollider {
    /** A longer step is taken in longer pieces, which still pass through nothing. */
    private static final int MAX_PIECES = 256;

    private static final double PIECE = 8;

    private final Actor actor;
    private final List<CompiledPart<MoveType>> solids;
    private final TileFilter filter;
    private TileArea walls = TileArea.EMPTY;

    /** {@code stopping} are the tiles that stop it besides those that its {@code solids} name. */
    TileCollider(Actor actor, TileFilter stopping, List<CompiledPart<MoveType>> solids) {
        this.actor = actor;
        this.solids = solids;
        filter = filter(stopping, solids);
    }

    private static TileFilter filter(TileFilter stopping, List<CompiledPart<MoveType>> solids) {
        TileFilter all = stopping;
        for (int i = 0; i < solids.size(); i++) {
            all = all.plus(solids.get(i).targets().tiles());
        }
        return all;
    }

    /** The tiles that stop it. */
    TileFilter filter() {
        return filter;
    }

    /** Moves it with a layer of another actor that it stood on when the tick began. */
    void ride(Predicate<Side> pressesToward) {
        for (Actor owner : actor.world.tiles.movedOwners()) {
            TileArea floor = actor.world.tiles.of(owner, actor, filter);
            Point carried = actor.pathStart().plus(owner.travel());
            for (Side side : Side.values()) {
                if (pressesToward.test(side)
                        && floor.sweep(carried, actor.shape.reach(), side, BodyShape.TOUCHING)
                                .isPresent()) {
                    actor.wrap(owner.travel());
                    return;
                }
            }
        }
    }

    /**
     * Takes it out of a wall that it began in, and along its path as far as the walls allow.
     *
     * @param slips whether it moves round a corner that it only just meets
     */
    void keepOut(boolean slips) {
        walls = actor.world.tiles.around(actor, filter);
        if (walls.isEmpty()) {
            return;
        }
        Point reach = actor.shape.reach();
        if (walls.withoutOneWay().overlaps(actor.pathStart(), reach)) {
            Optional<Point> escape =
                    new WallClearance(walls.withoutOneWay(), reach).escape(actor.pathStart(), actor.velocity());
            escape.ifPresent(actor::wrap);
            if (escape.isEmpty()) {
                walls = TileArea.EMPTY;
            }
        }
        boolean slipped = slips && !actor.isFast() && (slip(true, reach) || slip(false, reach));
        if (!slipped) {
            stopOnWayFrom(actor.pathStart());
        }
    }

    /** It has been moved from a free place. Each piece of that step is taken across and then down, so it slides. */
    void stopOnWayFrom(Point from) {
        Point reach = actor.shape.reach();
        if (!walls.crosses(from, actor.at(), reach)) {
            return;
        }
        Point whole = actor.at().minus(from);
        int pieces = (int) Math.min(MAX_PIECES, Math.ceil(Vectors.length(whole) / PIECE));
        Point across = new Point(whole.x() / pieces, 0);
        Point down = new Point(0, whole.y() / pieces);
        actor.moveTo(from);
        for (int piece = 0; piece < pieces; piece++) {
            across = advance(across, reach);
            down = advance(down, reach);
        }
    }

    /** Takes a step along one axis, and gives the next: none once a wall has taken its velocity. */
    private Point advance(Point step, Point reach) {
        double distance = Math.abs(step.x() + step.y());
        Side side = Side.toward(step);
        Optional<TileArea.TileHit> hit =
                distance == 0 ? Optional.empty() : walls.sweep(actor.at(), reach, side, distance);
        if (hit.isEmpty()) {
            actor.moveTo(actor.at().plus(step));
            return step;
        }
        double bounce = bounce(hit.get().tile());
        boolean stopped = Vectors.dot(actor.velocity(), side.outward()) > 0;
        actor.moveTo(hit.get().at());
        actor.repel(side.outward().times(-1), 0, bounce);
        return stopped ? Point.ORIGIN : step;
    }

    private double bounce(Tile tile) {
        for (CompiledPart<MoveType> solid : solids) {
            if (solid.targets().tiles().test(tile)) {
                return solid.number("bounce", actor.context);
            }
        }
        return 0;
    }

    /**
     * Walking straight at a wall, it moves toward an opening that its centre is in front of. Sliding along the wall, it
     * turns into one that it would have stepped past.
     */
    private boolean slip(boolean across, Point reach) {
        Point travel = actor.travel();
        Point ahead = across ? new Point(travel.x(), 0) : new Point(0, travel.y());
        double distance = Math.abs(ahead.x() + ahead.y());
        double aside = across ? travel.y() : travel.x();
        double slack = across ? reach.y() : reach.x();
        Side side = Side.toward(ahead);
        Optional<TileArea.TileHit> hit = distance <= BodyShape.TOUCHING
                ? Optional.empty()
                : walls.sweep(actor.pathStart(), reach, side, distance);
        boolean straight = Math.abs(aside) <= BodyShape.TOUCHING;
        Optional<Point> shift = hit.flatMap(wall -> new WallClearance(walls, reach)
                .opening(wall, side, straight ? -slack : Math.min(0, aside), straight ? slack : Math.max(0, aside)));
        shift.ifPresent(step -> {
            actor.moveTo(hit.orElseThrow().at().plus(straight ? Vectors.limited(step, distance) : step));
            if (!straight) {
                advance(ahead, reach);
            }
        });
        return shift.isPresent();
    }
}
