package org.playchart.editor.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.chart.InitialTransition;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.diagram.shape.ShapeSizes;
import org.playchart.editor.model.BoxFitter;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** Lining up, spacing and grouping the selected states. */
public final class ArrangeEdits {
    /** An edge or centre line of a box, as a fraction of its width or height. */
    public enum Alignment {
        LEFT(true, 0),
        CENTRE(true, 0.5),
        RIGHT(true, 1),
        TOP(false, 0),
        MIDDLE(false, 0.5),
        BOTTOM(false, 1);

        private final boolean across;
        private final double part;

        Alignment(boolean across, double part) {
            this.across = across;
            this.part = part;
        }

        /** The step for each box that brings it into line. */
        public List<Point> steps(List<Box> boxes) {
            double line = boxes.stream().reduce(Box::union).map(this::of).orElse(0.0);
            return boxes.stream().map(box -> step(line - of(box))).toList();
        }

        double of(Box box) {
            return across ? box.x() + part * box.width() : box.y() + part * box.height();
        }

        Point step(double length) {
            return across ? new Point(length, 0) : new Point(0, length);
        }
    }

    private static final double REGION_GAP = 16;

    private ArrangeEdits() {}

    public static EditorState nudge(EditorState editor, Point step) {
        return NoteEdits.move(
                PositionEdits.move(editor, editor.outermostSelected(), step),
                editor.selection().notes(),
                step);
    }

    public static EditorState align(EditorState editor, Alignment line) {
        return arrange(editor, line::steps);
    }

    public static EditorState distribute(EditorState editor, boolean across) {
        return arrange(editor, boxes -> spacing(boxes, across));
    }

    /** The step for each box that makes the gaps equal, keeping the outermost two where they are. */
    public static List<Point> spacing(List<Box> boxes, boolean across) {
        List<Point> steps = new ArrayList<>(Collections.nCopies(boxes.size(), Point.ORIGIN));
        if (boxes.size() < 3) {
            return steps;
        }
        Alignment start = across ? Alignment.LEFT : Alignment.TOP;
        Alignment end = across ? Alignment.RIGHT : Alignment.BOTTOM;
        Box all = boxes.stream().reduce(Box::union).orElseThrow();
        double filled =
                boxes.stream().mapToDouble(box -> end.of(box) - start.of(box)).sum();
        double gap = (end.of(all) - start.of(all) - filled) / (boxes.size() - 1);
        double next = start.of(all);
        for (int index : IntStream.range(0, boxes.size())
                .boxed()
                .sorted(Comparator.comparingDouble(each -> start.of(boxes.get(each))))
                .toList()) {
            Box box = boxes.get(index);
            steps.set(index, start.step(next - start.of(box)));
            next += end.of(box) - start.of(box) + gap;
        }
        return steps;
    }

    private static EditorState arrange(EditorState editor, Function<List<Box>, List<Point>> arrangement) {
        List<String> states = editor.outermostSelected();
        List<Point> steps = arrangement.apply(states.stream().map(editor::box).toList());
        Map<String, Box> boxes = new HashMap<>();
        for (int index = 0; index < states.size(); index++) {
            boxes.put(states.get(index), editor.localBox(states.get(index)).moved(steps.get(index)));
        }
        return BoxFitter.fit(editor.with(editor.layout().with(boxes)), states);
    }

    /** Whether the selected states share a parent, and fit one level deeper. */
    public static boolean canWrap(EditorState editor) {
        List<String> states = editor.outermostSelected();
        return states.stream().map(editor::parentOf).distinct().count() == 1
                && states.stream()
                        .allMatch(id -> StateEdits.canHold(
                                editor, editor.parentOf(id), PositionEdits.height(editor.state(id)) + 1));
    }

    /** Puts the selected states into a new parent, which is selected. The chart starts and behaves as before. */
    public static EditorState wrap(EditorState editor) {
        if (!canWrap(editor)) {
            return editor;
        }
        List<String> states = editor.outermostSelected();
        if (!states.stream().map(editor::state).allMatch(State::overlay)) {
            return wrap(editor, states, "Group");
        }
        // An ordinary parent would take the place of the game that they cover.
        if (states.size() > 1) {
            throw new EditRefusal("An overlay covers its parent, so select the states that these open over too");
        }
        EditorState wrapped = wrap(editor, states, "Group");
        return wrapped.changeState(states.get(0), state -> state.withOverlay(false))
                .changeState(wrapped.parentOf(states.get(0)), group -> group.withOverlay(true));
    }

    /** Gives a state, or the parent of a region, one more region, and selects it. A plain state becomes parallel, its children the first region. */
    public static EditorState addRegion(EditorState closed, String picked) {
        boolean region = closed.state(picked).kind() != StateKind.PARALLEL
                && !closed.state(picked).overlay()
                && closed.state(closed.parentOf(picked)).kind() == StateKind.PARALLEL
                && !closed.isRoot(closed.parentOf(picked));
        String id = region ? closed.parentOf(picked) : picked;
        EditorState editor = CollapseEdits.expand(closed, id);
        StateEdits.requireNoLink(editor.state(id));
        if (!editor.state(id).kind().holdsStates()) {
            return editor;
        }
        StateEdits.requireWithinLimits(editor, id, PositionEdits.height(editor.state(id)) + 1, 1);
        EditorState parallel = editor;
        if (editor.state(id).kind() != StateKind.PARALLEL) {
            List<String> children = editor.state(id).children().stream()
                    .filter(child -> !child.overlay())
                    .map(State::id)
                    .toList();
            parallel = StateEdits.setKind(
                    children.isEmpty()
                            ? editor
                            : wrap(editor, children, FreshNames.stateName("Region", editor.outline())),
                    id,
                    StateKind.PARALLEL);
        }
        return newRegion(
                parallel.state(id).children().stream().allMatch(State::overlay) ? newRegion(parallel, id) : parallel,
                id);
    }

    private static EditorState newRegion(EditorState editor, String parallel) {
        Box outer = editor.box(parallel);
        Box place = editor.bounds(editor.state(parallel).children().stream()
                        .map(State::id)
                        .toList())
                .map(regions ->
                        new Box(regions.right() + REGION_GAP, regions.y(), 200, Math.max(140, regions.height())))
                .orElse(new Box(
                        outer.x() + ShapeSizes.PADDING,
                        outer.y() + ShapeSizes.headerHeight(editor.state(parallel)),
                        200,
                        140));
        EditorState added = StateEdits.add(editor, StateKind.PLAIN, parallel, place.centre());
        return added.selection()
                .onlyState()
                .filter(id -> !editor.outline().hasState(id))
                .map(id -> PositionEdits.resize(added, id, place))
                .orElse(editor);
    }

    private static EditorState wrap(EditorState editor, List<String> states, String name) {
        State parent = editor.state(editor.parentOf(states.get(0)));
        StateEdits.requireWithinLimits(editor, parent.id(), 1, 1);
        Set<String> wrapped = Set.copyOf(states);
        String id = FreshNames.id("s");
        List<String> ordinary =
                Lists.without(states, state -> editor.state(state).overlay());
        String first = (ordinary.isEmpty() ? states : ordinary).get(0);
        // Wrapping regions must keep them side by side.
        StateKind kind =
                parent.kind() == StateKind.PARALLEL && ordinary.size() > 1 ? StateKind.PARALLEL : StateKind.PLAIN;
        boolean holdsStart = kind == StateKind.PLAIN
                && !parent.initial().equals(InitialTransition.FIRST)
                && parent.initialTargets().stream()
                        .allMatch(target -> states.stream()
                                .anyMatch(state -> editor.outline().isWithin(target, state)));
        State group = State.of(id, FreshNames.stateName(name, editor.outline()), kind)
                .withChildren(states.stream().map(editor::state).toList())
                .withInitial(holdsStart ? parent.initial() : InitialTransition.FIRST);
        List<State> children = parent.children().stream()
                .filter(child -> !wrapped.contains(child.id()) || child.id().equals(first))
                .map(child -> wrapped.contains(child.id()) ? group : child)
                .toList();
        Box inside = states.stream().map(editor::localBox).reduce(Box::union).orElseThrow();
        Box outside = inside.union(inside.moved(new Point(-FreeSpace.INITIAL_ARROW_WIDTH, 0)));
        Map<String, Box> boxes = new HashMap<>(Map.of(id, outside));
        states.forEach(state ->
                boxes.put(state, editor.localBox(state).moved(outside.corner().times(-1))));
        EditorState grouped = editor.withRestructured(editor.outline()
                .changed(
                        parent.id(),
                        outer -> outer.withChildren(children)
                                .withInitial(holdsStart ? new InitialTransition(List.of(id), "") : outer.initial()))
                .root());
        return FreeSpace.cleared(
                        BoxFitter.fit(
                                StateEdits.repaired(
                                        grouped.with(grouped.layout().with(boxes))),
                                List.of(id)),
                        id)
                .select(Selection.ofState(id));
    }
}
