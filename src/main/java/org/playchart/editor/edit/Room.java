package org.playchart.editor.edit;

import java.util.Collection;
import java.util.List;
import org.playchart.chart.State;
import org.playchart.diagram.Sizes;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Finds a free place for a state. */
public final class Room {
    private static final double ACROSS = 40;
    private static final double CLEARANCE = 36;
    private static final int MOST_RINGS = 60;

    /** The room to the left of a state that its initial arrow takes. */
    static final double FOR_THE_START = 44;

    private Room() {}

    /** The place nearest to the wanted one where a box is clear of a parent's text and of its other children. */
    public static Box near(Draft draft, String parent, Box wanted, Collection<String> ignored) {
        Box search = wanted.grown(ACROSS * MOST_RINGS);
        List<Box> taken = draft.state(parent).children().stream()
                .map(State::id)
                .filter(id -> !ignored.contains(id))
                .map(id -> draft.box(id).grown(CLEARANCE))
                .filter(search::overlaps)
                .toList();
        Box start = draft.isRoot(parent)
                ? wanted
                : wanted.at(new Point(
                        Math.max(wanted.x(), draft.box(parent).x() + FOR_THE_START),
                        Math.max(wanted.y(), draft.box(parent).y() + Sizes.header(draft.state(parent)))));
        for (int ring = 0; ring <= MOST_RINGS; ring++) {
            // Only to the right and downward, the way that parents grow and charts are read.
            for (Point step : List.of(new Point(0, ring), new Point(ring, 0), new Point(ring, ring))) {
                Box place = start.moved(step.times(ACROSS));
                if (taken.stream().noneMatch(place::overlaps)) {
                    return place;
                }
            }
        }
        return start.at(new Point(
                start.x(),
                draft.state(parent).children().stream()
                                .mapToDouble(child -> draft.box(child.id()).bottom())
                                .max()
                                .orElse(start.y())
                        + CLEARANCE));
    }

    /** With the neighbours that a state overlaps moved out to its left, where there is room. */
    static Draft cleared(Draft draft, String id) {
        Draft cleared = draft;
        String parent = draft.parentOf(id);
        for (State neighbour : draft.state(parent).children()) {
            Box box = cleared.box(neighbour.id());
            if (!neighbour.id().equals(id) && box.overlaps(cleared.box(id))) {
                Box beside = box.at(new Point(cleared.box(id).x() - box.width() - 3 * ACROSS, box.y()));
                cleared = PlaceEdits.move(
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
