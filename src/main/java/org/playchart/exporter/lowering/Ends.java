package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Primitive.PRESENT;

import org.playchart.chart.Kind;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;

/** The state that an arrow comes from and the one that it leads to, as the game is told of them. */
record Ends(Draft draft) {
    /** Every function that enters a state takes this. */
    static final Symbol PREVIOUS = Symbol.local("previous");
    /** Every function that exits a state takes this. */
    static final Symbol NEXT = Symbol.local("next");

    /** Must come before the arrow's exits. */
    Instruction note(Edge edge) {
        Node source = edge.source();
        return leavesAChild(edge) ? origin(source).set(Activity.child(source)) : SKIP;
    }

    /** A choice is only passed through, so its branches count as coming from where it was reached. */
    Instruction noteEntry(Node state) {
        return state.kind() == Kind.CHOICE ? origin(state).set(PREVIOUS) : SKIP;
    }

    Formula previous(Edge edge) {
        return leavesAChild(edge) || edge.source().kind() == Kind.CHOICE
                ? origin(edge.source())
                : Api.member(edge.source());
    }

    static Formula next(Edge edge) {
        Node target = edge.targets().get(0);
        return Api.member(target.kind().isHistory() ? target.parent() : target);
    }

    /** Must come after the arrow's entries. */
    Instruction announce(Edge edge) {
        Node target = edge.targets().get(0);
        if (target.kind().isHistory()) {
            return announceInside(target.parent(), previous(edge));
        }
        return target.isRoot()
                ? announceInside(target, previous(edge))
                : only(target.kind() != Kind.CHOICE, Notices.tell(Notices.CHANGED, Api.member(target), previous(edge)));
    }

    /** Tells of whichever state has been entered inside this one. */
    static Instruction announceInside(Node state, Formula previous) {
        if (!state.isCompound()) {
            return only(!state.isRoot(), Notices.tell(Notices.CHANGED, Api.member(state), previous));
        }
        Symbol child = Activity.child(state);
        return select(
                child,
                state.children().stream()
                        .filter(inner -> inner.kind() == Kind.CHOICE)
                        .map(choice -> branch(Api.member(choice)))
                        .toList(),
                Notices.tell(Notices.CHANGED, PRESENT.of(child), previous));
    }

    /** The same calls, with a value in place of the parameter that they hand on. */
    static Instruction passing(Symbol parameter, Formula value, Instruction calls) {
        return block(block(calls).parts().stream()
                .map(Formula.Call.class::cast)
                .map(call -> call.function()
                        .call(call.arguments().stream()
                                .map(argument -> argument.equals(parameter) ? value : argument)
                                .toList())));
    }

    private static boolean leavesAChild(Edge edge) {
        return edge.source().equals(edge.domain()) && edge.source().isCompound();
    }

    private Symbol origin(Node state) {
        Symbol field = Symbol.field(state.name() + " origin").keyed("origin " + state.index());
        draft.field(field, Api.MAYBE_STATE);
        return field;
    }
}
