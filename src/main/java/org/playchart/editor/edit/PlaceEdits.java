package org.playchart.editor.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;

/** Moving, resizing and nesting states. */
public final class PlaceEdits {
    private PlaceEdits() {}

    /** Moves states and changes nothing else, as they look in the middle of a drag. */
    public static Draft shift(Draft draft, List<String> states, Point step) {
        return draft.with(draft.layout()
                .with(states.stream()
                        .collect(Collectors.toMap(
                                id -> id, id -> draft.localBox(id).moved(step)))));
    }

    /** Moves states within their parents, which grow to fit. */
    public static Draft move(Draft draft, List<String> states, Point step) {
        return Fitting.fit(shift(draft, states, step), states);
    }

    public static boolean canNest(Draft draft, List<String> states, String parent) {
        return states.stream()
                .allMatch(id -> !draft.outline().isWithin(parent, id)
                        && StateEdits.canHold(draft, parent, height(draft.state(id))));
    }

    /** Makes states children of another, leaving them where they are on the canvas. */
    public static Draft nest(Draft draft, List<String> states, String parent) {
        List<String> moving = Lists.without(states, id -> draft.parentOf(id).equals(parent));
        if (moving.isEmpty() || !canNest(draft, moving, parent)) {
            return Fitting.fit(draft, states);
        }
        Point corner = draft.cornerOf(parent).times(-1);
        Layout layout = draft.layout()
                .with(moving.stream()
                        .collect(Collectors.toMap(id -> id, id -> draft.box(id).moved(corner))));
        State root = rehomed(
                draft.chart().root(),
                Set.copyOf(moving),
                parent,
                moving.stream().map(draft::state).toList());
        return Fitting.fit(StateEdits.repaired(draft.withRestructured(root).with(layout)), states);
    }

    /** Nests states, moving them clear of the new parent's text and of its other children. */
    public static Draft drop(Draft closed, List<String> states, String parent) {
        Draft draft = Collapsing.expand(closed, parent);
        Box bounds = draft.bounds(states).orElseThrow();
        Point step = draft.isRoot(parent)
                ? Point.ORIGIN
                : Room.near(draft, parent, bounds, states).corner().minus(bounds.corner());
        return nest(shift(draft, states, step), states, parent);
    }

    /** Gives a state a box on the canvas. Its children stay where they are, so it is never smaller than they need. */
    public static Draft resize(Draft draft, String id, Box wanted) {
        State state = draft.shownState(id);
        Box box = state.children().stream()
                .map(child -> draft.box(child.id()))
                .reduce(Box::union)
                .map(children -> wanted.union(Fitting.around(state, children)))
                .orElse(wanted);
        Point shift = draft.box(id).corner().minus(box.corner());
        Map<String, Box> boxes = new HashMap<>();
        boxes.put(id, box.moved(draft.cornerOf(draft.parentOf(id)).times(-1)));
        state.children()
                .forEach(child ->
                        boxes.put(child.id(), draft.localBox(child.id()).moved(shift)));
        return Fitting.fit(draft.with(draft.layout().with(boxes)), List.of(id));
    }

    /** Gives all inside a state the boxes that it would have as a chart of its own, and the state the size that takes. */
    public static Draft layOutInside(Draft draft, String id, Layout inside) {
        List<String> arrows = draft.state(id).subtree().stream()
                .flatMap(state -> state.transitions().stream())
                .map(Transition::id)
                .toList();
        Draft placed = CourseEdits.free(draft.with(draft.layout().with(inside.boxes())), arrows);
        List<String> children =
                draft.state(id).children().stream().map(State::id).toList();
        if (draft.isRoot(id)) {
            Box all = placed.bounds(children).orElseThrow();
            return NoteEdits.stack(placed, new Point(all.right() + 80, all.y()));
        }
        Box needed = Fitting.around(draft.state(id), placed.bounds(children).orElseThrow());
        Box old = draft.localBox(id);
        Draft moved = shift(placed, children, draft.box(id).corner().minus(needed.corner()));
        Box shrunk = new Box(
                old.x(), old.y(), Math.min(old.width(), needed.width()), Math.min(old.height(), needed.height()));
        return Fitting.fit(moved.with(moved.layout().with(Map.of(id, shrunk))), List.of(id));
    }

    private static State rehomed(State state, Set<String> leaving, String parent, List<State> arriving) {
        Stream<State> staying = state.children().stream()
                .filter(child -> !leaving.contains(child.id()))
                .map(child -> rehomed(child, leaving, parent, arriving));
        List<State> children = Stream.concat(staying, state.id().equals(parent) ? arriving.stream() : Stream.empty())
                .toList();
        return children.equals(state.children()) ? state : state.withChildren(children);
    }

    /** How many levels a state has, itself included. */
    static int height(State state) {
        return 1 + state.children().stream().mapToInt(PlaceEdits::height).max().orElse(0);
    }
}
