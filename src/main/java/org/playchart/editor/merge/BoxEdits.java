package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.Lists;
import org.playchart.geometry.Point;
import org.playchart.project.Conflict;

/**
 * Settles the boxes that both sides have changed. The editor grows boxes and pushes their neighbours whenever something
 * needs room, so only two moves that designers made themselves are a conflict.
 */
final class BoxEdits {
    /** More contested positions in one chart are a single choice between two layouts. */
    private static final int MAX_SEPARATE = 4;

    private static final int ROUNDING = 2;

    private final Versions versions;

    /** For each side and each state, how far the editor may have pushed the state's children. */
    private final Map<MergeSide, Map<List<String>, Point>> pushes = new EnumMap<>(MergeSide.class);

    BoxEdits(Versions versions) {
        this.versions = versions;
        for (MergeSide side : MergeSide.values()) {
            ProjectTree tree = versions.of(side);
            Map<List<String>, Point> most = new HashMap<>();
            for (List<String> state : Lists.without(
                    tree.all(ProjectTree.STATES), state -> !reference(side).has(state))) {
                Point growth =
                        distance(side, state, ProjectTree.SIZE).plus(distance(side, state, ProjectTree.COLLAPSED));
                most.merge(tree.owner(state), growth, Point::plus);
                // Growing up or to the left moves the corner that the children are measured from.
                most.merge(state, isChanged(side, state, ProjectTree.POSITION) ? growth : Point.ORIGIN, Point::plus);
            }
            pushes.put(side, most);
        }
    }

    private ProjectTree reference(MergeSide side) {
        return versions.hasBase() ? versions.base() : versions.of(side.other());
    }

    /** How much a side has changed a pair of numbers, either way. */
    private Point distance(MergeSide side, List<String> state, String key) {
        Object before = reference(side).field(state, key);
        Object after = versions.of(side).field(state, key);
        return new Point(
                Math.abs(Nodes.whole(after, 0) - Nodes.whole(before, 0)),
                Math.abs(Nodes.whole(after, 1) - Nodes.whole(before, 1)));
    }

    private boolean isChanged(MergeSide side, List<String> state, String key) {
        return !Objects.equals(
                reference(side).field(state, key), versions.of(side).field(state, key));
    }

    /** Whether a designer has moved the state's box, and not the editor. */
    boolean wasMoved(MergeSide side, List<String> state) {
        if (!ProjectTree.is(ProjectTree.STATES, state) || reference(side).field(state, ProjectTree.POSITION) == null) {
            return false;
        }
        Point moved = distance(side, state, ProjectTree.POSITION);
        Point pushed = pushes.getOrDefault(side, Map.of())
                .getOrDefault(versions.of(side).owner(state), Point.ORIGIN);
        return moved.x() > pushed.x() + ROUNDING
                || moved.y() > pushed.y() + ROUNDING
                || (pushed.equals(Point.ORIGIN) && !moved.equals(Point.ORIGIN));
    }

    /** Gives both sides the same box wherever they would conflict. */
    void settle(MergeLog log) {
        Map<String, List<Conflict.Part>> contested = new LinkedHashMap<>();
        List<List<String>> decided = new ArrayList<>();
        Map<List<String>, Object> settled = new LinkedHashMap<>();
        for (List<String> state : versions.mine().all(ProjectTree.STATES)) {
            for (String key : List.of(ProjectTree.POSITION, ProjectTree.SIZE, ProjectTree.COLLAPSED)) {
                List<String> path = Nodes.within(state, key);
                Object mine = versions.mine().get(path);
                Object theirs = versions.theirs().get(path);
                if (!versions.theirs().has(state) || Objects.equals(mine, theirs)) {
                    continue;
                }
                boolean both = isChanged(MergeSide.MINE, state, key) && isChanged(MergeSide.THEIRS, state, key);
                boolean nested = key.equals(ProjectTree.POSITION)
                        && !versions.mine()
                                .owner(state)
                                .equals(versions.theirs().owner(state));
                if (!both && !nested) {
                    continue;
                } else if (mine == null || theirs == null) {
                    settled.put(path, Objects.requireNonNullElse(mine, theirs));
                } else if (!key.equals(ProjectTree.POSITION)) {
                    settled.put(
                            path,
                            List.of(
                                    Math.max(Nodes.whole(mine, 0), Nodes.whole(theirs, 0)),
                                    Math.max(Nodes.whole(mine, 1), Nodes.whole(theirs, 1))));
                } else if (nested) {
                    // A position is measured in the parent, so it goes with that.
                    settled.put(path, isChanged(MergeSide.MINE, state, ProjectTree.IN) ? mine : theirs);
                } else if (wasMoved(MergeSide.MINE, state) && wasMoved(MergeSide.THEIRS, state)) {
                    settled.put(path, mine);
                    contested
                            .computeIfAbsent(state.get(1), chart -> new ArrayList<>())
                            .add(new Conflict.Part(path, mine, theirs));
                    continue;
                } else {
                    MergeSide mover = wasMoved(versions.first().other(), state)
                            ? versions.first().other()
                            : versions.first();
                    settled.put(path, mover == MergeSide.MINE ? mine : theirs);
                }
                // A box that both have made larger is as large as either wanted.
                if (both
                        && (key.equals(ProjectTree.POSITION)
                                || versions.sides().stream().anyMatch(side -> hasShrunk(side, path)))) {
                    decided.add(state);
                }
            }
        }
        settled.forEach((path, value) -> versions.sides().forEach(side -> side.put(path, value)));
        contested.values().stream()
                .flatMap(parts -> parts.size() > MAX_SEPARATE
                        ? Stream.of(parts)
                        : parts.stream().map(List::of))
                .forEach(parts -> log.conflict(Conflict.Cause.EDITS, parts));
        if (!decided.isEmpty()) {
            log.remark(wording ->
                    "Both sides moved or resized " + wording.some(decided) + ". The boxes are placed so that all fits");
        }
    }

    private boolean hasShrunk(ProjectTree side, List<String> size) {
        return IntStream.of(0, 1)
                .anyMatch(axis -> Nodes.whole(side.get(size), axis)
                        < Nodes.whole(versions.base().get(size), axis));
    }
}
