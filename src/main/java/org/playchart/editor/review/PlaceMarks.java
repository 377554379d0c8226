package org.playchart.editor.review;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.playchart.chart.Place;
import org.playchart.chart.State;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.RemovedShapes;
import org.playchart.editor.compare.Change;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Box;

/** Collects marks for the chart on the canvas. What is not drawn itself is marked on the state that holds or runs it. */
final class PlaceMarks {

    /** A conflict hides an addition, which hides a change, which hides a move. */
    private static final BinaryOperator<DiagramMarks.Mark> WEIGHTIER =
            BinaryOperator.minBy(Comparator.comparing(DiagramMarks.Mark::tone));

    private final EditorState editor;
    private final Diagram diagram;
    private final Map<String, DiagramMarks.Mark> states = new HashMap<>();
    private final Map<String, DiagramMarks.Mark> transitions = new HashMap<>();
    private RemovedShapes removed = RemovedShapes.NONE;

    PlaceMarks(EditorState editor, Diagram diagram) {
        this.editor = editor;
        this.diagram = diagram;
    }

    void add(Comparison comparison) {
        Optional<EditorState> before = comparison
                .before()
                .chartWithId(editor.chart().id())
                .map(chart -> EditorState.of(comparison.before(), chart.id(), Selection.NONE));
        for (State state : editor.outline().states()) {
            if (before.filter(old -> old.outline().hasState(state.id())).isEmpty()) {
                markState(
                        state.id(),
                        diagram.shownAs(state.id()).equals(state.id())
                                ? DiagramMarks.Mark.ADDED
                                : DiagramMarks.Mark.CHANGED);
            }
            state.transitions().stream()
                    .filter(arrow -> before.filter(old -> old.outline().hasTransition(arrow.id()))
                            .isEmpty())
                    .forEach(arrow -> transitions.merge(arrow.id(), DiagramMarks.Mark.ADDED, WEIGHTIER));
        }
        removed = before.map(old -> RestoredChart.removedShapes(old, editor, diagram))
                .orElse(RemovedShapes.NONE);
        for (Change change : comparison.changes()) {
            Place place = change.spot().place();
            if (change.type() == Change.Type.REMOVED
                    && place instanceof Place.InChart gone
                    && editor.isRoot(gone.chart())) {
                if (removedBox(gone, removed).isEmpty()) {
                    before.ifPresent(old -> markState(survivor(old, editor, gone.state()), DiagramMarks.Mark.CHANGED));
                }
            } else if (change.spot().note().isEmpty()
                    && (!change.layoutOnly() || (place instanceof Place.InChart in && editor.isRoot(in.chart())))) {
                add(
                        place,
                        change.layoutOnly()
                                ? DiagramMarks.Mark.layout(change.layoutWord())
                                : DiagramMarks.Mark.CHANGED);
            }
        }
    }

    void add(Place place, DiagramMarks.Mark mark) {
        if (place instanceof Place.AtTransition at && editor.isRoot(at.chart()) && isDrawn(at)) {
            transitions.merge(at.transition(), mark, WEIGHTIER);
        } else if (place instanceof Place.InChart in) {
            markIn(in.chart(), in.state(), mark);
        } else if (place instanceof Place.OnStage scene && !scene.state().isEmpty()) {
            editor.project()
                    .stage()
                    .flatMap(stage -> stage.kind(scene.kind()))
                    .ifPresent(kind -> markIn(kind.chart(), scene.state(), mark));
        }
    }

    DiagramMarks marks() {
        return new DiagramMarks(states, transitions, Map.of(), removed);
    }

    /** Where the state or arrow at a place of the earlier version is drawn, if it was removed. */
    static Optional<Box> removedBox(Place.InChart place, RemovedShapes removed) {
        return removed.boxOf(place instanceof Place.AtTransition at ? at.transition() : place.state());
    }

    /** A state of the earlier version if it is still there, or else the innermost such state around it. */
    static String survivor(EditorState before, EditorState now, String state) {
        return now.outline().hasState(state) ? state : survivor(before, now, before.parentOf(state));
    }

    private boolean isDrawn(Place.AtTransition at) {
        return editor.outline().hasTransition(at.transition())
                && (diagram.arrow(at.transition()).isPresent()
                        || diagram.shownAs(at.state()).equals(at.state()));
    }

    private void markIn(String chart, String state, DiagramMarks.Mark mark) {
        if (editor.isRoot(chart)) {
            markState(state, mark);
        } else {
            editor.outline().states().stream()
                    .filter(host -> host.link()
                            .filter(link -> editor.project().includes(link.chart(), chart))
                            .isPresent())
                    .forEach(host -> markState(host.id(), mark));
        }
    }

    private void markState(String state, DiagramMarks.Mark mark) {
        states.merge(diagram.shownAs(state), mark, WEIGHTIER);
    }
}
