package org.playchart.check;

import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.compiler.CompiledChart;

/** Finds states that no transition can lead to. */
final class UnreachableStateCheck {
    static final String RULE = "unreachable";

    private UnreachableStateCheck() {}

    static Stream<Problem> in(CompiledChart chart, ReachableStates reachable) {
        return chart.states().stream()
                .filter(state -> !reachable.includes(state) && !state.kind().isHistory())
                .map(state -> Problem.warning(
                        RULE,
                        state.place(),
                        "Play can never get here. Draw an arrow to it from a state that play does reach"));
    }
}
