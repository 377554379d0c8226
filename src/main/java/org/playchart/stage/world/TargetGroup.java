package org.playchart.stage.world;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.geometry.Point;
import org.playchart.stage.MoveType;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileArea;
import org.playchart.stage.tiles.TileFilter;

/** What a name stands for where tiles count too: kinds of actor, tiles, or both. */
public record TargetGroup(List<CompiledKind> kinds, TileFilter tiles) {
    public static final TargetGroup NONE = new TargetGroup(List.of(), TileFilter.NONE);

    /** The centre of an actor or a tile, and the distance from edge to edge. */
    public record NearestTarget(Point at, double gap) {}

    /** A tie goes to an actor. */
    public Optional<NearestTarget> nearest(Actor from) {
        Optional<NearestTarget> actor =
                from.world.actors.nearest(from, kinds).map(other -> new NearestTarget(other.at(), from.gapTo(other)));
        Point reach = from.shape.reach();
        return from.world
                .tiles
                .around(from, tiles)
                .nearest(from.at(), reach)
                .map(tile -> new NearestTarget(tile.centre(), TileArea.gap(from.at(), reach, tile)))
                .filter(tile -> actor.isEmpty() || tile.gap < actor.get().gap)
                .or(() -> actor);
    }

    /** With the kinds that an actor keeps out of, but for its own. */
    public TargetGroup withSolidsOf(Actor actor) {
        Stream<CompiledKind> solids = actor.moves.stream()
                .filter(move -> move.form() == MoveType.SOLID)
                .flatMap(move -> move.group().stream())
                .filter(kind -> !kind.equals(actor.kind));
        return new TargetGroup(Stream.concat(kinds.stream(), solids).distinct().toList(), tiles);
    }

    /** Whether none of them lies on the line between the centres of two actors. */
    public boolean leavesInSight(Actor from, Actor to) {
        // A line of no width would pass between two tiles that meet at a corner.
        return !from.world.tiles.around(from, tiles).crosses(from.at(), to.at(), new Point(0.01, 0.01))
                && from.world
                        .actors
                        .of(kinds)
                        .filter(wall -> !wall.equals(to) && !wall.equals(from))
                        .noneMatch(wall -> wall.shape.crosses(
                                from.at().minus(wall.at()), to.at().minus(wall.at())));
    }

    /** Whether the actor is on one of the tiles, has crossed one in this tick, or is against one that stops it. */
    public boolean touchesTile(Actor actor) {
        OpenTiles open = actor.world.tiles;
        Point at = actor.at();
        Point reach = actor.shape.reach();
        TileArea area = open.around(actor, tiles);
        // Pictures of spikes or lava seldom fill their cells, so a graze does not count.
        double graze = area.maps().stream()
                        .mapToInt(map -> map.map().layer.size())
                        .min()
                        .orElse(0)
                / 4.0;
        Point core = new Point(Math.max(reach.x() / 2, reach.x() - graze), Math.max(reach.y() / 2, reach.y() - graze));
        if (area.crosses(actor.isFast() ? actor.pathStart() : at, at, core)) {
            return true;
        }
        TileArea firm = open.around(
                actor,
                tile -> tiles.test(tile)
                        && (tile.collision() != Tile.Collision.NONE
                                || actor.moves.stream()
                                        .anyMatch(move -> move.form() == MoveType.SOLID
                                                && move.targets().tiles.test(tile))));
        double margin = 3 * BodyShape.TOUCHING;
        return firm.overlaps(at, reach.plus(new Point(margin, 0)))
                || firm.overlaps(at, reach.plus(new Point(0, margin)));
    }
}
