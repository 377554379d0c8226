package org.playchart.stage.simulation;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.geometry.Point;
import org.playchart.stage.Move;

/** One actor's moves in one tick. Every motion is worked out before any is applied, so all see the old positions. */
final class Motion {
    private final Actor actor;
    private final Cue cue;
    private final long millis;
    private final double seconds;
    private List<Settings<Move>> solids = List.of();
    private List<Settings<Move>> edges = List.of();
    private Point velocity;
    private Point drive = Point.ORIGIN;
    private double turn;
    private boolean arrived;

    Motion(Actor actor, long millis) {
        this.millis = millis;
        this.actor = actor;
        this.cue = actor.cue;
        seconds = millis / 1000.0;
        velocity = actor.velocity();
        for (Settings<Move> move : actor.moves) {
            if (move.applies(cue)) {
                add(move);
            }
        }
    }

    private void add(Settings<Move> move) {
        switch (move.form()) {
            case DRIVE -> drive(move);
            case GO -> go(move);
            case PUSH -> push(move);
            case SOLID -> solids = with(solids, move);
            case EDGES -> edges = with(edges, move);
            case CAMERA, PIN -> {}
        }
    }

    void apply() {
        actor.setVelocity(finite(velocity, "velocity"));
        actor.moveTo(finite(actor.at().plus(actor.velocity().plus(drive).times(seconds)), "position"));
        actor.angle = cue.storable(actor.angle + turn * seconds, "angle");
        actor.arrived = arrived;
        actor.age += millis;
        if (!actor.blocked.isEmpty()) {
            actor.blocked = Set.of();
        }
        actor.measure();
    }

    /** Follows the owner if attached, then keeps out of solids and meets the edges. Owners must come first. */
    void confine(Grid grid) {
        Point unconfined = actor.at();
        if (actor.attached && actor.home != null) {
            actor.moveTo(actor.at().plus(actor.home.actor.at().minus(actor.home.actor.before())));
        }
        Point carried = actor.at();
        for (int i = 0; i < solids.size(); i++) {
            keepOut(solids.get(i), grid);
        }
        for (int i = 0; i < edges.size(); i++) {
            Edges.meet(actor, edges.get(i), carried);
        }
        if (!actor.at().equals(unconfined)) {
            grid.note(actor);
        }
    }

    private void drive(Settings<Move> move) {
        drive = drive.plus(vector(move));
        turn += move.number("turn", cue);
    }

    private void go(Settings<Move> move) {
        if (move.path().isEmpty()) {
            actor.world.crowd.nearest(actor, move.group()).ifPresent(target -> arrived |= approach(move, target.at()));
            return;
        }
        List<Point> route = actor.route(move.path());
        OpenScene scene = actor.scenes.stream()
                .filter(open -> open.plan.moves().contains(move))
                .findFirst()
                .orElseThrow();
        int leg = scene.memory.legs.getOrDefault(move, 0);
        if (route.isEmpty() || approach(move, actor.birthplace.plus(route.get(leg)))) {
            arrived |= leg >= route.size() - 1;
            scene.memory.legs.put(move, (leg + 1) % Math.max(1, route.size()));
        }
    }

    /** Tells whether this tick's step gets there. */
    private boolean approach(Settings<Move> move, Point target) {
        String axis = move.text("axis", cue);
        Point step = target.minus(actor.at());
        Point way = new Point(axis.equals("y") ? 0 : step.x(), axis.equals("x") ? 0 : step.y());
        double distance = Vectors.length(way);
        double speed = move.number("speed", cue);
        if (distance > 0) {
            drive = drive.plus(way.times(Math.min(speed / distance, 1 / seconds)));
        }
        return distance <= speed * seconds;
    }

    private void push(Settings<Move> move) {
        double kept = StrictMath.exp(-move.number("drag", cue) * seconds);
        velocity = Vectors.limited(
                velocity.plus(vector(move).times(seconds)).times(kept), Math.max(0, move.number("max", cue)));
    }

    private Point vector(Settings<Move> move) {
        return new Point(move.number("x", cue), move.number("y", cue))
                .plus(Vectors.heading(actor.angle, move.number("forward", cue)));
    }

    private void keepOut(Settings<Move> solid, Grid grid) {
        List<Actor> others = grid.touching(actor, solid.group());
        // The widest overlap goes first, or the seam between two floor tiles would be a wall.
        if (others.size() > 1) {
            others = others.stream()
                    .sorted(Comparator.comparingDouble(this::overlap).reversed())
                    .toList();
        }
        for (int i = 0; i < others.size(); i++) {
            Actor other = others.get(i);
            double depth = -actor.gapTo(other);
            if (depth > 0) {
                actor.repel(
                        actor.hull.plus(other.hull).wayOut(actor.at().minus(other.at())),
                        depth,
                        solid.number("bounce", cue));
            }
        }
    }

    private double overlap(Actor other) {
        Point reach = actor.hull.plus(other.hull).reach();
        return (reach.x() - Math.abs(actor.at().x() - other.at().x()))
                * (reach.y() - Math.abs(actor.at().y() - other.at().y()));
    }

    private Point finite(Point point, String name) {
        return new Point(cue.storable(point.x(), name), cue.storable(point.y(), name));
    }

    private static List<Settings<Move>> with(List<Settings<Move>> moves, Settings<Move> move) {
        return moves.isEmpty()
                ? move.alone
                : Stream.concat(moves.stream(), Stream.of(move)).toList();
    }
}
