package org.playchart.editor.edit;

import java.util.List;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Point;

/** Makes room in an actor's chart for behaviour that runs beside what it has. */
public final class RegionEdits {
    private RegionEdits() {}

    /** Shows the kind's chart, which it is given if it has none, with a parallel state selected. */
    public static EditorState readyForRegion(EditorState editor, String kind) {
        String chart = StageEdits.kind(editor, kind).chart();
        return withParallel(
                editor.project().chartWithId(chart).isPresent()
                        ? ChartEdits.show(editor, chart)
                        : withEmptyChart(editor, kind));
    }

    /** Selects the parallel state that holds all but the chart's endings and overlays, which is made if need be. */
    private static EditorState withParallel(EditorState editor) {
        List<State> states = Lists.without(
                editor.chart().root().children(), child -> child.overlay() || child.kind() == StateKind.FINAL);
        EditorState selected =
                editor.select(Selection.ofStates(states.stream().map(State::id).toList()));
        if (states.size() == 1 && states.get(0).kind() == StateKind.PARALLEL) {
            return selected;
        }
        EditorState grouped = states.isEmpty()
                ? StateEdits.add(editor, StateKind.PLAIN, editor.chart().id(), new Point(320, 160))
                : ArrangeEdits.wrap(named(ArrangeEdits.wrap(selected), "Behaviour"));
        return named(StateEdits.setKind(grouped, grouped.selection().states().get(0), StateKind.PARALLEL), "Alive");
    }

    private static EditorState named(EditorState editor, String name) {
        return RenameEdits.state(
                        editor, editor.selection().states().get(0), FreshNames.stateName(name, editor.outline()))
                .select(editor.selection());
    }

    private static EditorState withEmptyChart(EditorState editor, String kind) {
        EditorState added = ChartEdits.add(editor);
        return StageEdits.setChart(
                RenameEdits.state(added, added.chart().id(), FreshNames.chartName(kind, editor.project())),
                kind,
                added.chart().id());
    }
}
