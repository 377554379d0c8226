package org.playchart.stage.tiles;

/**
 * How many steps the nodes are from a goal, found breadth first and only as far as has been asked. The answers do not
 * depend on what was asked before.
 */
final class DistanceField {
    /** The nodes that may be used, which include the goal, and the most steps that a way may have. */
    record Extent(WalkGrid grid, int goal, int left, int top, int right, int bottom, int maxSteps) {
        Extent {
            left = Math.max(0, left);
            top = Math.max(0, top);
            right = Math.min(grid.columns - 1, right);
            bottom = Math.min(grid.rows - 1, bottom);
        }

        int size() {
            return (right - left + 1) * (bottom - top + 1);
        }

        int indexOf(int node) {
            return node == WalkGrid.NONE ? node : indexOf(grid.column(node), grid.row(node));
        }

        int indexOf(int column, int row) {
            return column < left || column > right || row < top || row > bottom
                    ? WalkGrid.NONE
                    : (row - top) * (right - left + 1) + column - left;
        }
    }

    private final Extent extent;
    private final WalkGrid grid;

    /** 1 more than the remainder of each distance by 3, which tells nearer neighbours from further ones; 0 if unknown. */
    private final byte[] marks;

    private final NodeQueue frontier;
    private int steps;

    DistanceField(Extent extent) {
        this.extent = extent;
        grid = extent.grid;
        marks = new byte[extent.size()];
        marks[extent.indexOf(extent.goal)] = 1;
        frontier = new NodeQueue(extent.goal);
    }

    boolean reaches(int node) {
        int index = extent.indexOf(node);
        while (index != WalkGrid.NONE && marks[index] == 0 && frontier.size() > 0 && steps < extent.maxSteps) {
            steps++;
            for (int count = frontier.size(); count > 0; count--) {
                spread(frontier.remove());
            }
        }
        return index != WalkGrid.NONE && marks[index] != 0;
    }

    private void spread(int node) {
        int column = grid.column(node);
        int row = grid.row(node);
        visit(column - 1, row);
        visit(column + 1, row);
        visit(column, row - 1);
        visit(column, row + 1);
    }

    private void visit(int column, int row) {
        int index = extent.indexOf(column, row);
        int node = row * grid.columns + column;
        if (index != WalkGrid.NONE && marks[index] == 0 && grid.isFree(node)) {
            marks[index] = (byte) (steps % 3 + 1);
            frontier.add(node);
        }
    }

    /** The node after one that it {@link #reaches}, or none at the goal. Of equal ways it takes the straightest. */
    int next(int node) {
        int nearer = (marks[extent.indexOf(node)] + 1) % 3 + 1;
        int best = WalkGrid.NONE;
        for (int direction = 0; direction < WalkGrid.DIRECTIONS && node != extent.goal; direction++) {
            int next = grid.neighbour(node, direction);
            int index = extent.indexOf(next);
            if (index != WalkGrid.NONE
                    && marks[index] == nearer
                    && (best == WalkGrid.NONE || squaredDistance(next) < squaredDistance(best))) {
                best = next;
            }
        }
        return best;
    }

    private long squaredDistance(int node) {
        long across = (long) grid.column(node) - grid.column(extent.goal);
        long down = (long) grid.row(node) - grid.row(extent.goal);
        return across * across + down * down;
    }
}
