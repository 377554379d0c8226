package org.playchart.stage.simulation;

import java.util.Set;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.MoveType;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledPart;

/** What happens to an actor at the sides of the world, which with no camera and no tiles is the field. */
final class WorldEdges {
    private enum EdgeOutcome {
        PASS,
        STOP,
        BOUNCE,
        WRAP,
        REMOVE
    }

    private WorldEdges() {}

    /** {@code reached} is where its moves took it in this tick, before anything stopped it. */
    static void meet(Actor actor, CompiledPart<MoveType> edges, Point reached, Set<Actor> leaving) {
        Box world = actor.world.camera.bounds(actor);
        Point centre = world.centre();
        Point halves = new Point(world.width() / 2, world.height() / 2);
        Point extent = actor.shape.reach();
        if (Math.abs(actor.at().x() - centre.x()) + extent.x() <= halves.x()
                && Math.abs(actor.at().y() - centre.y()) + extent.y() <= halves.y()) {
            return;
        }
        Point travel = reached.minus(actor.previousPosition());
        for (Side side : Side.values()) {
            Point outward = side.outward();
            double half = Math.abs(Vectors.dot(halves, outward));
            double reach = Math.abs(Vectors.dot(extent, outward));
            double beyond = Vectors.dot(actor.at().minus(centre), outward) - half;
            if (beyond + reach <= 0) {
                continue;
            }
            // What is on its way in from off the field has not left it.
            boolean left = beyond > reach && Vectors.dot(travel, outward) > 0;
            EdgeOutcome outcome = edges.choice(
                    edges.isGiven(side.edge()) ? side.edge() : MoveType.axisOf(side.edge()),
                    EdgeOutcome.class,
                    actor.context);
            if (outcome == EdgeOutcome.STOP || outcome == EdgeOutcome.BOUNCE) {
                actor.repel(outward.times(-1), beyond + reach, outcome == EdgeOutcome.BOUNCE ? 1 : 0);
            } else if (outcome == EdgeOutcome.WRAP && left) {
                actor.wrap(outward.times(-2 * (half + reach)));
            } else if (outcome == EdgeOutcome.REMOVE && left) {
                leaving.add(actor);
            }
        }
    }
}
