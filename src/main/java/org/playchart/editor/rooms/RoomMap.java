package org.playchart.editor.rooms;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.PositionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;
import org.playchart.stage.tiles.Cell;

/**
 * Draws the rooms of a state on a grid, each beside one that leads to it, so that their arrows are short and the chart
 * fits a window. It stops once the designer has moved a room off the grid.
 */
public final class RoomMap {
    /** A room, and the labels of a door each way. */
    private static final Point PITCH = new Point(288, 160);

    private static final double LEAST_GAP = 64;
    private static final Cell RIGHT = new Cell(1, 0);
    private static final Cell LEFT = new Cell(-1, 0);
    private static final Cell DOWN = new Cell(0, 1);
    private static final Cell UP = new Cell(0, -1);

    private final EditorState editor;
    private final List<String> rooms;
    private final Map<Transition, Door> doors = new HashMap<>();
    private final Map<String, Cell> cells = new LinkedHashMap<>();
    private final Set<Cell> taken = new HashSet<>();
    private final IntSummaryStatistics columns = new IntSummaryStatistics();
    private final IntSummaryStatistics rows = new IntSummaryStatistics();

    private RoomMap(EditorState editor, String holder) {
        this.editor = editor;
        rooms = editor.state(holder).children().stream().map(State::id).toList();
        Door.all(editor).forEach(door -> door.arrow(editor).ifPresent(arrow -> doors.putIfAbsent(arrow, door)));
    }

    /** Whether the rooms and their arrows are still where the editor put them. An overlay, such as a sign's text, may be anywhere. */
    public static boolean isOnGrid(EditorState editor, String holder) {
        List<Point> corners = editor.state(holder).children().stream()
                .filter(state -> !state.overlay())
                .map(state -> editor.localBox(state.id()).corner())
                .toList();
        return !editor.isRoot(holder)
                && !corners.isEmpty()
                && editor.state(holder).subtree().stream()
                        .flatMap(state -> state.transitions().stream())
                        .noneMatch(arrow -> editor.layout().routes().containsKey(arrow.id()))
                && corners.stream()
                        .map(corner -> corner.minus(corners.get(0)).rounded())
                        .allMatch(offset -> offset.x() % PITCH.x() == 0 && offset.y() % PITCH.y() == 0);
    }

    /** Arranges the rooms anew after an edit, if they were on the grid before it. */
    public static EditorState kept(EditorState before, EditorState editor, String holder) {
        if (!isOnGrid(before, holder) || !fitsGrid(editor, holder)) {
            return editor;
        }
        RoomMap map = new RoomMap(editor, holder);
        map.rooms.forEach(map::placeFrom);
        Map<String, Box> boxes = new HashMap<>();
        map.cells.forEach((room, cell) -> boxes.put(
                room, editor.localBox(room).at(new Point(cell.column() * PITCH.x(), cell.row() * PITCH.y()))));
        return PositionEdits.layOutInside(editor, holder, Layout.EMPTY.with(boxes));
    }

    private static boolean fitsGrid(EditorState editor, String holder) {
        return editor.state(holder).children().stream()
                .map(state -> editor.localBox(state.id()))
                .allMatch(box -> box.width() <= PITCH.x() - LEAST_GAP && box.height() <= PITCH.y() - LEAST_GAP);
    }

    /** Places the room, if it has no place yet, and then all that it leads to. */
    private void placeFrom(String first) {
        if (cells.containsKey(first)) {
            return;
        }
        place(first, cells.isEmpty() ? new Cell(0, 0) : anyFree());
        for (Deque<String> next = new ArrayDeque<>(List.of(first)); !next.isEmpty(); ) {
            String room = next.remove();
            for (Transition arrow : editor.state(room).transitions()) {
                for (String target : arrow.targets()) {
                    if (rooms.contains(target) && !cells.containsKey(target)) {
                        place(
                                target,
                                beside(Stream.of(Objects.requireNonNull(cells.get(room))), sideOf(arrow))
                                        .orElseGet(this::anyFree));
                        next.add(target);
                    }
                }
            }
        }
    }

    private void place(String room, Cell cell) {
        cells.put(room, cell);
        taken.add(cell);
        columns.accept(cell.column());
        rows.accept(cell.row());
    }

    private Cell anyFree() {
        return beside(cells.values().stream(), RIGHT).orElseThrow();
    }

    /** The free neighbour that keeps the map smallest, and of several such the one on the wanted side. */
    private Optional<Cell> beside(Stream<Cell> around, Cell wanted) {
        return around.flatMap(cell -> Stream.of(wanted, RIGHT, DOWN, LEFT, UP)
                        .map(step -> new Cell(cell.column() + step.column(), cell.row() + step.row())))
                .filter(cell -> !taken.contains(cell))
                .min(Comparator.comparingInt(this::extentWith));
    }

    /** A column takes about twice the room of a row. Two columns of three rows always fit. */
    private int extentWith(Cell added) {
        return Math.max(4, Math.max(2 * span(columns, added.column()), 1 + span(rows, added.row())));
    }

    private static int span(IntSummaryStatistics range, int added) {
        return Math.max(range.getMax(), added) - Math.min(range.getMin(), added) + 1;
    }

    /** The side of its room on which the arrow's door stands. */
    private Cell sideOf(Transition arrow) {
        return Optional.ofNullable(doors.get(arrow))
                .flatMap(door -> door.position().map(at -> {
                    RoomPlan plan = new RoomPlan(editor, door.room());
                    Point outward = at.minus(plan.area.centre());
                    return plan.isSideways(outward) ? (outward.x() < 0 ? LEFT : RIGHT) : (outward.y() < 0 ? UP : DOWN);
                }))
                .orElse(RIGHT);
    }
}
