package org.playchart.editor.edit;

import java.util.Collection;
import java.util.List;
import org.playchart.chart.State;
import org.playchart.diagram.shape.ShapeSizes;
import org.playchart.editor.model.EditorState;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Finds a free place for a state. */
public final class FreeSpace {
    private static final double SEARCH_STEP = 40;
    private static final double CLEARANCE = 36;
    private static final int MAX_RINGS = 60;

    /** The room to the left of a state that its initial arrow takes. */
    static final double INITIAL_ARROW_WIDTH = 44;

    private FreeSpace() {}

    /** The place nearest to the wanted one where a box is clear of a parent's text and of its other children. */
    public static Box near(EditorState editor, String parent, Box wanted, Collection<String> ignored) {
        Box search = wanted.grown(SEARCH_STEP * MAX_RINGS);
        List<Box> taken = editor.state(parent).children().stream()
                .map(State::id)
                .filter(id -> !ignored.contains(id))
                .map(id -> editor.box(id).grown(CLEARANCE))
                .filter(search::overlaps)
                .toList();
        Box start = editor.isRoot(parent)
                ? wanted
                : wanted.at(new Point(
                        Math.max(wanted.x(), editor.box(parent).x() + INITIAL_ARROW_WIDTH),
                        Math.max(wanted.y(), editor.box(parent).y() + ShapeSizes.headerHeight(editor.state(parent)))));
        for (int ring = 0; ring <= MAX_RINGS; ring++) {
            // Only to the right and downward, the way that parents grow and charts are read.
            for (Point step : List.of(new Point(0, ring), new Point(ring, 0), new Point(ring, ring))) {
                Box place = start.moved(step.times(SEARCH_STEP));
                if (taken.stream().noneMatch(place::overlaps)) {
                    return place;
                }
            }
        }
        return start.at(new Point(
                start.x(),
                editor.state(parent).children().stream()
                                .mapToDouble(child -> editor.box(child.id()).bottom())
                                .max()
                                .orElse(start.y())
                        + CLEARANCE));
    }

    /** Moves the siblings that a state overlaps to free space on its left. */
    public static EditorState cleared(EditorState editor, String id) {
        EditorState cleared = editor;
        String parent = editor.parentOf(id);
        for (State neighbour : editor.state(parent).children()) {
            Box box = cleared.box(neighbour.id());
            if (!neighbour.id().equals(id) && box.overlaps(cleared.box(id))) {
                Box beside = box.at(new Point(cleared.box(id).x() - box.width() - 3 * SEARCH_STEP, box.y()));
                cleared = PositionEdits.move(
                        cleared,
                        List.of(neighbour.id()),
                        near(cleared, parent, beside, List.of(neighbour.id()))
                                .corner()
                                .minus(box.corner()));
            }
        }
        return cleared;
    }
}
