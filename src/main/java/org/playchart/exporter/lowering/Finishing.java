package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Shape.Basic.BOOL;

import java.util.List;
import org.playchart.chart.Kind;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.machine.Node;

/** Whether a state is done: a final state is active in it or, if it is parallel, in each of its regions. */
record Finishing(Draft draft) {
    Formula isDone(Node state) {
        List<Node> finals = state.children().stream()
                .filter(child -> child.kind() == Kind.FINAL)
                .toList();
        if (finals.size() == 1) {
            return Activity.isActive(finals.get(0));
        }
        return draft.once(
                        Entrances.function("is done", state),
                        routine -> routine.giving(BOOL)
                                .doing(state.kind() == Kind.PARALLEL ? inAllRegions(state) : inAny(finals)))
                .call();
    }

    private Instruction inAllRegions(Node state) {
        return block(
                block(state.children().stream()
                        .map(region -> when(isDone(region).not(), give(FALSE)))),
                give(TRUE));
    }

    private static Instruction inAny(List<Node> states) {
        return block(Activity.inActive(states, unused -> give(TRUE)), give(FALSE));
    }
}
