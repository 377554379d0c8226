package org.playchart.editor.merge;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.diagram.shape.ShapeSizes;
import org.playchart.geometry.Box;
import org.playchart.geometry.BoxTree;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;
import org.playchart.project.Note;
import org.playchart.project.Project;

/** Moves apart the boxes that a merge has put on top of each other, and grows the states around them. */
final class BoxSeparation {
    private static final double CLEARANCE = 36;

    /** A chart as it was drawn before. What overlapped there was meant to. */
    private record Drawing(ChartOutline outline, Layout layout) {
        /** Measured in the given state, so there is none if the box was elsewhere. */
        Optional<Box> box(String id, String parent) {
            return outline.hasState(id)
                    ? layout.box(id)
                            .filter(unused -> outline.parent(id)
                                    .filter(outer -> outer.id().equals(parent))
                                    .isPresent())
                    : layout.note(id).map(ShapeSizes::of);
        }
    }

    private final Chart chart;
    private final Layout layout;
    private final List<Drawing> earlier;
    private final Map<String, Box> boxes;
    private final Map<String, Point> collapsed;

    private BoxSeparation(Chart chart, Layout layout, List<Drawing> earlier) {
        this.chart = chart;
        this.layout = layout;
        this.earlier = earlier;
        boxes = new HashMap<>(layout.boxes());
        collapsed = new HashMap<>(layout.collapsed());
    }

    /** Where two new boxes meet, that of the first of the earlier versions stays. */
    static Project of(Project merged, List<Project> earlier) {
        Project separated = merged;
        for (Chart chart : merged.charts()) {
            List<Drawing> drawings = earlier.stream()
                    .flatMap(version -> version
                            .chartWithId(chart.id())
                            .map(old -> new Drawing(new ChartOutline(old), version.layout(old)))
                            .stream())
                    .toList();
            separated =
                    separated.withLayout(chart, new BoxSeparation(chart, merged.layout(chart), drawings).separated());
        }
        return separated;
    }

    private Layout separated() {
        layout.notes().forEach(note -> boxes.putIfAbsent(note.id(), ShapeSizes.of(note)));
        arrange(chart.root());
        List<Note> notes = layout.notes().stream()
                .map(note -> layout.box(note.id()).isPresent()
                        ? note
                        : new Note(note.id(), note.text(), box(note.id()).corner()))
                .toList();
        boxes.keySet().retainAll(layout.boxes().keySet());
        return layout.with(boxes).withCollapsed(collapsed).withNotes(notes);
    }

    private void arrange(State parent) {
        parent.children().forEach(this::arrange);
        boolean isRoot = parent.id().equals(chart.id());
        List<String> ids = Stream.concat(
                        parent.children().stream().map(State::id),
                        isRoot ? layout.notes().stream().map(Note::id) : Stream.empty())
                .filter(boxes::containsKey)
                .toList();
        if (ids.isEmpty() || earlier.stream().anyMatch(drawing -> isAsIn(drawing, parent, ids))) {
            return;
        }
        if (!isRoot) {
            double top = ShapeSizes.headerHeight(parent);
            ids.stream()
                    .filter(id -> box(id).y() < top && rank(id, parent) > 0)
                    .forEach(id -> boxes.put(id, box(id).at(new Point(box(id).x(), top))));
        }
        separate(parent, ids);
        if (!isRoot && boxes.containsKey(parent.id())) {
            grow(parent.id(), ids.stream().map(this::box).reduce(Box::union).orElseThrow());
        }
    }

    private boolean isAsIn(Drawing drawing, State parent, List<String> ids) {
        return drawing.outline.hasState(parent.id())
                && drawing.outline.state(parent.id()).details().equals(parent.details())
                && openSize(parent.id(), drawing.layout.boxes(), drawing.layout.collapsed())
                        .equals(openSize(parent.id(), boxes, collapsed))
                && ids.stream().allMatch(id -> drawing.box(id, parent.id()).equals(Optional.of(box(id))));
    }

    private void separate(State parent, List<String> ids) {
        BoxTree<String> all = new BoxTree<>(
                ids.stream().map(this::box).reduce(Box::union).orElseThrow().grown(2000));
        ids.forEach(id -> all.add(box(id), id));
        Map<String, Integer> ranks =
                ids.stream().distinct().collect(Collectors.toMap(id -> id, id -> rank(id, parent)));
        Set<String> placed = new HashSet<>();
        for (String id : ids.stream()
                .sorted(Comparator.<String>comparingInt(id -> ranks.getOrDefault(id, 0))
                        .thenComparingDouble(id -> -box(id).width() * box(id).height()))
                .toList()) {
            Box box = box(id);
            if (all.sum(
                            box,
                            1,
                            other -> placed.contains(other)
                                            && box(other).overlaps(box)
                                            && !overlappedBefore(id, other, parent)
                                    ? 1
                                    : 0)
                    > 0) {
                all.remove(box, id);
                boxes.put(id, free(box, all));
                all.add(box(id), id);
            }
            placed.add(id);
        }
    }

    /** 0 for a box that was here in every version. The higher it is, the sooner a box gives way. */
    private int rank(String id, State parent) {
        List<Boolean> had = earlier.stream()
                .map(drawing -> drawing.box(id, parent.id()).isPresent())
                .toList();
        return !had.contains(false) ? 0 : had.contains(true) ? 1 + had.indexOf(true) : 1 + had.size();
    }

    private boolean overlappedBefore(String one, String other, State parent) {
        return earlier.stream()
                .anyMatch(drawing -> drawing.box(one, parent.id())
                        .flatMap(box -> drawing.box(other, parent.id()).filter(box::overlaps))
                        .isPresent());
    }

    /** The nearest free place straight to the right or below, the way that parents grow. */
    private Box free(Box wanted, BoxTree<String> all) {
        Box right = wanted;
        Box below = wanted;
        while (true) {
            boolean down = below.y() - wanted.y() <= right.x() - wanted.x();
            Box tried = down ? below : right;
            Box around = tried.grown(CLEARANCE);
            Optional<Box> inTheWay = all.find(around, Integer.MAX_VALUE).stream()
                    .map(this::box)
                    .filter(around::overlaps)
                    .reduce(Box::union);
            if (inTheWay.isEmpty()) {
                return tried;
            } else if (down) {
                below = below.at(new Point(below.x(), inTheWay.get().bottom() + CLEARANCE));
            } else {
                right = right.at(new Point(inTheWay.get().right() + CLEARANCE, right.y()));
            }
        }
    }

    private void grow(String id, Box children) {
        Point size = openSize(id, boxes, collapsed);
        Point grown = new Point(
                children.right() > size.x() ? children.right() + ShapeSizes.PADDING : size.x(),
                children.bottom() > size.y() ? children.bottom() + ShapeSizes.PADDING : size.y());
        if (collapsed.containsKey(id)) {
            collapsed.put(id, grown);
        } else {
            boxes.put(id, new Box(box(id).x(), box(id).y(), grown.x(), grown.y()));
        }
    }

    private static Point openSize(String id, Map<String, Box> boxes, Map<String, Point> collapsed) {
        Box box = boxes.getOrDefault(id, new Box(0, 0, 0, 0));
        return collapsed.getOrDefault(id, new Point(box.width(), box.height()));
    }

    private Box box(String id) {
        return Objects.requireNonNull(boxes.get(id));
    }
}
