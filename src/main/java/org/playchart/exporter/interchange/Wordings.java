package org.playchart.exporter.interchange;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.playchart.chart.Variable;
import org.playchart.machine.Node;

/** What the formats with no variables of a state's own, and no deep start, write instead. */
final class Wordings {
    private Wordings() {}

    /** The actions that give its variables their starting values. */
    static String resets(Node state) {
        return IntStream.range(0, state.variables().size())
                .mapToObj(i -> {
                    Variable variable = state.state().variables().get(i);
                    return variable.name() + " = "
                            + (variable.initial().isBlank()
                                    ? state.variables().get(i).initial().spelled()
                                    : variable.initial());
                })
                .collect(Collectors.joining("; "));
    }

    static Node childToward(Node state, Node inner) {
        return inner.parent().equals(state) ? inner : childToward(state, inner.parent());
    }
}
