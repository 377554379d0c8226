package org.playchart.stage.tiles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/**
 * Finds ways round walls. An answer depends only on the walls and the two positions, so a saved game need hold nothing
 * of it. All who head for one place share a search. From far away they head for a fixed node near it instead, so that a
 * target that moves seldom causes a long search.
 */
public final class TileNavigator {
    /**
     * Where to head in a straight line.
     *
     * @param isLast whether that is the target, or as near to it as the body can get
     */
    public record Heading(Point toward, boolean isLast) {}

    private record Surroundings(TileArea walls, Box world, Point reach) {}

    /** The longest way that is searched from the target itself, in cells. */
    private static final int NEAR = 48;

    /** The side of the squares of cells within which a target counts as one place from far away. */
    private static final int DISTRICT = 16;

    /** How many cells from a target that cannot be reached a place is looked for that can. */
    private static final int MAX_SHORTFALL = 16;

    /** How many steps of the way ahead may be cut short by a straight line. */
    private static final int LOOK_AHEAD = 12;

    private static final int MAX_USES = 1024;
    private static final int MAX_GRIDS = 16;
    private static final int MAX_FIELD_BYTES = 32 << 20;

    private final Map<Surroundings, WalkGrid> gridsByUse = new HashMap<>();
    private final Map<WalkGrid.GridPlan, WalkGrid> grids = new HashMap<>();
    private final Map<DistanceField.Extent, DistanceField> fields = new LinkedHashMap<>(16, 0.75f, true);
    private int fieldBytes;

    /** None if the body cannot get anywhere near the target. */
    public Optional<Heading> heading(TileArea walls, Box world, Point from, Point to, Point reach) {
        if (!walls.crosses(from, to, reach)) {
            return Optional.of(new Heading(to, true));
        }
        WalkGrid grid = grid(new Surroundings(walls, world, reach));
        int start = grid.nearest(from, 1, grid::isFree);
        int goal = grid.nearest(to, MAX_SHORTFALL, grid::isFree);
        if (start != WalkGrid.NONE && !isReachable(grid, start, goal)) {
            goal = grid.nearest(to, MAX_SHORTFALL, node -> grid.joins(start, node));
        }
        if (start == WalkGrid.NONE || goal == WalkGrid.NONE) {
            return Optional.empty();
        }
        DistanceField field = isNear(grid, start, goal) ? near(grid, goal) : far(grid, goal);
        List<Heading> way = new ArrayList<>();
        for (int node = start;
                node != WalkGrid.NONE && way.size() <= LOOK_AHEAD && field.reaches(node);
                node = field.next(node)) {
            way.add(new Heading(grid.box(node).centre(), false));
            if (node == goal) {
                way.add(new Heading(inside(grid.box(node), to, reach), true));
                break;
            }
        }
        int furthest = way.size() - 1;
        while (furthest > 0 && walls.crosses(from, way.get(furthest).toward, reach)) {
            furthest--;
        }
        return Optional.of(way.get(furthest));
    }

    private static Point inside(Box room, Point centre, Point reach) {
        return Box.around(centre, 2 * reach.x(), 2 * reach.y()).movedInto(room).centre();
    }

    /** A search that fails covers all that the goal is joined to, so it is not repeated once the answer can be looked up. */
    private boolean isReachable(WalkGrid grid, int start, int goal) {
        return goal != WalkGrid.NONE
                && (grid.hasRegion(start)
                        ? grid.joins(start, goal)
                        : isNear(grid, start, goal) || far(grid, goal).reaches(start));
    }

    private boolean isNear(WalkGrid grid, int start, int goal) {
        return Math.abs(grid.column(start) - grid.column(goal)) + Math.abs(grid.row(start) - grid.row(goal)) <= NEAR
                && near(grid, goal).reaches(start);
    }

    private DistanceField near(WalkGrid grid, int goal) {
        int column = grid.column(goal);
        int row = grid.row(goal);
        return field(new DistanceField.Extent(grid, goal, column - NEAR, row - NEAR, column + NEAR, row + NEAR, NEAR));
    }

    /** Leads to the first node of the goal's district that is near the goal. */
    private DistanceField far(WalkGrid grid, int goal) {
        int left = grid.column(goal) / DISTRICT * DISTRICT;
        int top = grid.row(goal) / DISTRICT * DISTRICT;
        DistanceField district =
                field(new DistanceField.Extent(grid, goal, left, top, left + DISTRICT - 1, top + DISTRICT - 1, NEAR));
        int first = top * grid.columns + left;
        while (!district.reaches(first)) {
            first += grid.column(first) == left + DISTRICT - 1 ? grid.columns - DISTRICT + 1 : 1;
        }
        return field(new DistanceField.Extent(grid, first, 0, 0, grid.columns, grid.rows, Integer.MAX_VALUE));
    }

    /** Bodies that need the same number of cells share one. */
    private WalkGrid grid(Surroundings use) {
        WalkGrid grid = gridsByUse.get(use);
        if (grid == null) {
            grid = grid(WalkGrid.GridPlan.of(use.walls, use.world, use.reach));
            if (gridsByUse.size() >= MAX_USES) {
                gridsByUse.clear();
            }
            gridsByUse.put(use, grid);
        }
        return grid;
    }

    private WalkGrid grid(WalkGrid.GridPlan plan) {
        if (grids.size() >= MAX_GRIDS && !grids.containsKey(plan)) {
            gridsByUse.clear();
            grids.clear();
            fields.clear();
            fieldBytes = 0;
        }
        return grids.computeIfAbsent(plan, WalkGrid::new);
    }

    private DistanceField field(DistanceField.Extent extent) {
        DistanceField field = fields.get(extent);
        if (field == null) {
            fieldBytes += extent.size();
            for (Iterator<DistanceField.Extent> oldest = fields.keySet().iterator(); fieldBytes > MAX_FIELD_BYTES; ) {
                fieldBytes -= oldest.next().size();
                oldest.remove();
            }
            field = new DistanceField(extent);
            fields.put(extent, field);
        }
        return field;
    }
}
