package org.playchart.editor.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.RemovedShapes;
import org.playchart.diagram.shape.NoteShape;
import org.playchart.diagram.shape.ShapeSizes;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.stage.ArrowCaptions;
import org.playchart.geometry.Box;
import org.playchart.geometry.BoxTree;
import org.playchart.geometry.Point;

/** A chart with the states and arrows of an earlier version put back, as near to where they were as there is room. */
final class RestoredChart {
    private static final double STEP = 20;
    private static final double CLEARANCE = 14;
    private static final int MAX_RINGS = 40;

    private final EditorState before;
    private final EditorState now;
    private final Map<String, Box> boxes = new HashMap<>();

    private RestoredChart(EditorState before, EditorState now) {
        this.before = before;
        this.now = now;
    }

    /** Both show the same chart. */
    static RemovedShapes removedShapes(EditorState before, EditorState now, Diagram diagram) {
        RestoredChart restoring = new RestoredChart(before, now);
        if (before.outline().states().stream()
                .allMatch(state -> now.outline().hasState(state.id())
                        && restoring.removedArrows(state.id()).findAny().isEmpty())) {
            return RemovedShapes.NONE;
        }
        ChartOutline restored = new ChartOutline(
                now.chart().withRoot(restoring.restored(now.chart().root())));
        Map<String, String> captions = new HashMap<>(ArrowCaptions.of(before));
        captions.putAll(diagram.captions());
        return RemovedShapes.of(diagram, restored, diagram.layout().with(restoring.boxes), captions);
    }

    private State restored(State state) {
        List<State> children =
                new ArrayList<>(state.children().stream().map(this::restored).toList());
        List<State> removed = removedChildren(state.id()).toList();
        if (!removed.isEmpty()) {
            BoxTree<Box> taken = BoxTree.of(
                    Stream.concat(
                                    state.children().stream().map(child -> now.localBox(child.id())),
                                    notesFrom(state.id()))
                            .toList(),
                    box -> box);
            for (State child : removed) {
                Box box = freeNear(before.localBox(child.id()), taken, state);
                taken.add(box, box);
                boxes.put(child.id(), box);
                children.add(withoutSurvivors(child));
            }
        }
        return state.withChildren(children)
                .withTransitions(Stream.concat(state.transitions().stream(), removedArrows(state.id()))
                        .toList());
    }

    /** The boxes of the sticky notes, from a state's corner. They would cover what was put back there. */
    private Stream<Box> notesFrom(String state) {
        return now.isRoot(state)
                ? now.layout().notes().stream().map(note -> NoteShape.of(note).box())
                : notesFrom(now.parentOf(state))
                        .map(box -> box.moved(now.localBox(state).corner().times(-1)));
    }

    /** What has moved out of a removed state is drawn where it now is. */
    private State withoutSurvivors(State removed) {
        List<State> children =
                removedChildren(removed.id()).map(this::withoutSurvivors).toList();
        children.forEach(child -> boxes.put(child.id(), before.localBox(child.id())));
        return removed.withChildren(children)
                .withTransitions(removedArrows(removed.id()).toList());
    }

    private Stream<State> removedChildren(String id) {
        return before.outline().hasState(id)
                ? before.state(id).children().stream()
                        .filter(child -> !now.outline().hasState(child.id()))
                : Stream.empty();
    }

    private Stream<Transition> removedArrows(String id) {
        return before.outline().hasState(id)
                ? before.state(id).transitions().stream()
                        .filter(arrow -> !now.outline().hasTransition(arrow.id()))
                : Stream.empty();
    }

    /** Inside the parent if it has room, which it is not given: nothing that is there may move. */
    private Box freeNear(Box wanted, BoxTree<Box> taken, State parent) {
        Box outer = now.localBox(parent.id());
        double header = ShapeSizes.headerHeight(parent);
        Box inside = new Box(0, header, outer.width(), outer.height() - header);
        Predicate<Box> free = box -> taken.find(box.grown(CLEARANCE), 1).isEmpty();
        return around(wanted)
                .filter(box -> now.isRoot(parent.id()) || inside.contains(box))
                .filter(free)
                .findFirst()
                .or(() -> around(wanted).filter(free).findFirst())
                .orElse(wanted);
    }

    private static Stream<Box> around(Box box) {
        return IntStream.rangeClosed(0, MAX_RINGS)
                .boxed()
                .flatMap(ring -> Stream.of(
                                new Point(0, 1),
                                new Point(1, 0),
                                new Point(0, -1),
                                new Point(-1, 0),
                                new Point(1, 1),
                                new Point(-1, 1),
                                new Point(1, -1),
                                new Point(-1, -1))
                        .map(way -> box.moved(way.times(ring * STEP))));
    }
}
