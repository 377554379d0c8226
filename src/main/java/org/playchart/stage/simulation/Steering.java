package org.playchart.stage.simulation;

import java.util.List;
import java.util.Optional;
import org.playchart.geometry.Point;
import org.playchart.stage.MoveType;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.tiles.TileArea;
import org.playchart.stage.tiles.TileNavigator;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.OpenScene;

/** One {@code go} of one actor in one tick. */
final class Steering {
    /** The velocity that it adds for this tick. */
    Point drive = Point.ORIGIN;

    boolean arrived;

    private final Actor actor;
    private final CompiledPart<MoveType> move;
    private final TileArea walls;
    private final double seconds;

    /** {@code walls} are the tiles that it goes round. */
    Steering(Actor actor, CompiledPart<MoveType> move, TileArea walls, double seconds) {
        this.actor = actor;
        this.move = move;
        this.walls = walls;
        this.seconds = seconds;
        if (move.path().isEmpty()) {
            move.targets().nearest(actor).ifPresent(target -> arrived = approach(target.at(), false));
        } else {
            followPath();
        }
    }

    private void followPath() {
        List<Point> path = actor.path(move.path());
        OpenScene scene = actor.scenes.stream()
                .filter(open -> open.compiled.moves().contains(move))
                .findFirst()
                .orElseThrow();
        int waypoint = scene.memory.nextWaypoints.getOrDefault(move, 0);
        if (path.isEmpty() || approach(actor.startPosition.plus(path.get(waypoint)), true)) {
            arrived = waypoint >= path.size() - 1;
            scene.memory.nextWaypoints.put(move, (waypoint + 1) % Math.max(1, path.size()));
        }
    }

    /** Returns whether this tick's step gets there or, if {@code nearestWillDo}, as near as the walls allow. */
    private boolean approach(Point target, boolean nearestWillDo) {
        String axis = move.text("axis", actor.context);
        Point reach = actor.shape.reach();
        double speed = move.number("speed", actor.context);
        // With a speed below 0 it flees, in a straight line.
        Optional<TileNavigator.Heading> heading = walls.isEmpty() || !axis.equals("both") || speed < 0
                ? Optional.empty()
                : actor.world.tiles.navigator.heading(
                        walls, actor.world.camera.bounds(actor), actor.at(), target, reach);
        Point step = heading.map(TileNavigator.Heading::toward).orElse(target).minus(actor.at());
        Point way = new Point(axis.equals("y") ? 0 : step.x(), axis.equals("x") ? 0 : step.y());
        double distance = Vectors.length(way);
        if (distance > 0) {
            drive = way.times(Math.min(speed / distance, 1 / seconds));
        }
        if (heading.isEmpty()) {
            return distance <= speed * seconds
                    || (nearestWillDo
                            && walls.sweep(actor.at(), reach, Side.toward(way), BodyShape.TOUCHING)
                                    .isPresent());
        }
        Point miss = target.minus(heading.get().toward());
        return heading.get().isLast()
                && distance <= speed * seconds
                && (nearestWillDo || (Math.abs(miss.x()) <= reach.x() && Math.abs(miss.y()) <= reach.y()));
    }
}
