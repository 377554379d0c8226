package org.playchart.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.playchart.GeneratedGame;
import org.playchart.chart.State;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.editor.EditorSession;
import org.playchart.editor.SampleEdit;
import org.playchart.editor.Viewport;
import org.playchart.editor.model.Selection;
import org.playchart.project.Project;

/** What an edit costs in a large game against a small one, from the session's taking it to the last pixel of the window. */
class EditBenchmark extends WindowTestBase {
    /** The edits are made to this many states, spread over the chart. */
    private static final int PLACES = 7;

    private static final int ROUNDS = Integer.getInteger("playchart.rounds", 1);

    @Test
    void aHundredTimesTheStates() {
        Project few = AutoLayout.completed(new GeneratedGame(20, 1).project());
        Project many = AutoLayout.completed(new GeneratedGame(2000, 1).project());
        // This only warms up the compiler.
        costs(few);
        Map<SampleEdit, Double> large = costs(many);
        costs(few)
                .forEach((edit, small) -> System.out.printf(
                        Locale.ROOT,
                        "%-7s %5.1f ms with 20 states, %5.1f ms with 2,000; ratio %.1f%n",
                        edit,
                        small,
                        large.get(edit),
                        large.get(edit) / small));
    }

    /** The medians, in milliseconds. */
    private Map<SampleEdit, Double> costs(Project project) {
        interact(() -> window.bench().open(project, "game", Optional.empty()));
        List<State> states =
                ask(() -> SampleEdit.subjects(window.bench().session().current()));
        Map<SampleEdit, Double> costs = new EnumMap<>(SampleEdit.class);
        for (SampleEdit edit : SampleEdit.values()) {
            double[] each = IntStream.range(0, PLACES * ROUNDS)
                    .mapToDouble(turn -> ask(() -> cost(edit, states.get(turn % PLACES * states.size() / PLACES))))
                    .sorted()
                    .toArray();
            costs.put(edit, each[each.length / 2]);
        }
        return costs;
    }

    /** In processor time. The edit is undone afterwards, untimed. */
    private double cost(SampleEdit edit, State state) {
        EditorSession session = window.bench().session();
        session.select(Selection.ofState(state.id()));
        window.bench().view().show(Viewport.START);
        window.bench().view().centreOn(session.diagram().box(state.id()).centre());
        double millis = WindowCost.of(
                canvas(),
                () -> assertThat(session.edit(editor -> edit.apply(editor, state)))
                        .isTrue());
        session.undo();
        return millis;
    }
}
