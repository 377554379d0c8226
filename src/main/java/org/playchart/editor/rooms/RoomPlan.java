package org.playchart.editor.rooms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.ActorKind;
import org.playchart.stage.CombatTags;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

/** The extent and the walls of a room, as its tiles and those of the states around it give them. */
public final class RoomPlan {
    /** How many cells away a foothold is looked for. */
    private static final int REACH = 20;

    /** The field, all that is painted, and room to stand on a level that is painted upward. */
    public final Box area;

    private final List<TileLayer> layers;
    private final Stage stage;

    public RoomPlan(EditorState editor, String room) {
        stage = StageEdits.stage(editor.project());
        ActorKind kind = StageEdits.runner(editor).orElse(stage.kinds().get(0));
        layers = Stream.concat(
                        Stream.of(room, ""),
                        editor.outline().ancestors(room).stream().map(State::id))
                .flatMap(state -> kind.scene(state).tiles().stream())
                .filter(layer -> !layer.rows().isEmpty())
                .toList();
        Box painted =
                layers.stream().map(TileLayer::bounds).reduce(new Box(0, 0, stage.width(), stage.height()), Box::union);
        area = painted.y() < 0 && Travellers.falls(editor)
                ? painted.union(painted.moved(new Point(0, -step())))
                : painted;
    }

    /** The middle of the point's cell; with no tiles, the nearest pixel. */
    public Point snapped(Point point) {
        Point inside = area.grown(-1).nearest(point);
        return layers.isEmpty()
                ? inside.rounded()
                : layers.get(0).box(layers.get(0).cellAt(inside)).centre();
    }

    public double step() {
        return layers.isEmpty() ? TileLayer.DEFAULT_SIZE : layers.get(0).size();
    }

    public boolean isFree(Point point) {
        return area.contains(point) && tilesAt(point).noneMatch(tile -> tile.collision() == Tile.Collision.SOLID);
    }

    /** The middles of the cells in which one who falls can stand and come to no harm, the nearest first. */
    public Stream<Point> footholds(Point near) {
        Point start = snapped(near);
        return IntStream.rangeClosed(-REACH, REACH)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(-REACH, REACH).mapToObj(column -> new Point(column, row)))
                .sorted(Comparator.comparingDouble(cells -> 2 * Math.abs(cells.x()) + Math.abs(cells.y())))
                .map(cells -> start.plus(cells.times(step())))
                .filter(spot -> isFree(spot)
                        && tilesAt(spot).noneMatch(RoomPlan::isHarmful)
                        && tilesAt(spot.plus(new Point(0, step())))
                                .anyMatch(tile -> tile.collision() != Tile.Collision.NONE && !isHarmful(tile)));
    }

    /** The nearest spot to the left or right that is clear of the others. A door stays in its wall, and clear by two steps. */
    public Optional<Point> aside(Point point, boolean isDoor, List<Point> taken) {
        double gap = isDoor ? 2 * step() : step();
        Point way = isDoor && isSideways(point.minus(area.centre())) ? new Point(0, step()) : new Point(step(), 0);
        return IntStream.rangeClosed(1, REACH)
                .boxed()
                .flatMap(cells -> Stream.of(point.plus(way.times(cells)), point.minus(way.times(cells))))
                .filter(spot -> area.contains(spot)
                        && (isDoor ? !beside(spot, false).equals(spot) : isFree(spot))
                        && taken.stream().allMatch(other -> other.distanceTo(spot) >= gap))
                .findFirst();
    }

    /** The point, or the nearest along its wall, at which a door opens on to the room and not on to a pocket of it. */
    Point doorSpot(Point point) {
        Point way = isSideways(point.minus(area.centre())) ? new Point(0, step()) : new Point(step(), 0);
        return IntStream.rangeClosed(0, REACH)
                .boxed()
                .flatMap(cells -> Stream.of(point.plus(way.times(cells)), point.minus(way.times(cells))))
                .filter(spot -> area.contains(spot) && isOpenFloor(beside(snapped(spot), false)))
                .findFirst()
                .orElse(point);
    }

    /** Whether more than a few cells can be walked to from there. */
    private boolean isOpenFloor(Point start) {
        List<Point> reached = Stream.of(start).filter(this::isFree).collect(Collectors.toCollection(ArrayList::new));
        for (int next = 0; next < reached.size() && reached.size() < REACH; next++) {
            Stream.of(new Point(step(), 0), new Point(-step(), 0), new Point(0, step()), new Point(0, -step()))
                    .map(reached.get(next)::plus)
                    .filter(spot -> isFree(spot) && !reached.contains(spot))
                    .forEach(reached::add);
        }
        return reached.size() >= REACH;
    }

    private Stream<Tile> tilesAt(Point point) {
        return layers.stream().flatMap(layer -> stage.tile(layer.tileAt(layer.cellAt(point))).stream());
    }

    private static boolean isHarmful(Tile tile) {
        return tile.tags().contains(CombatTags.HARMFUL);
    }

    /** The free spot beside a door, toward the middle of the room if it can be. One who falls arrives to its side. */
    Point beside(Point door, boolean falls) {
        Point inward = area.centre().minus(door);
        double step = Math.ceil(TileLayer.DEFAULT_SIZE / step()) * step();
        Point across = new Point(Math.copySign(step, inward.x()), 0);
        Point down = new Point(0, Math.copySign(step, inward.y()));
        return (falls || isSideways(inward)
                        ? Stream.of(across, across.times(-1), down, down.times(-1))
                        : Stream.of(down, down.times(-1), across, across.times(-1)))
                .map(door::plus)
                .filter(this::isFree)
                .findFirst()
                .orElse(door);
    }

    /** Words for where a point lies, to follow a name. */
    String side(Point point) {
        Point outward = point.minus(area.centre());
        if (Math.abs(outward.x()) < area.width() / 6 && Math.abs(outward.y()) < area.height() / 6) {
            return " in the middle";
        }
        return isSideways(outward)
                ? (outward.x() > 0 ? " on the right" : " on the left")
                : outward.y() > 0 ? " at the bottom" : " at the top";
    }

    boolean isSideways(Point fromMiddle) {
        return Math.abs(fromMiddle.x()) * area.height() >= Math.abs(fromMiddle.y()) * area.width();
    }
}
