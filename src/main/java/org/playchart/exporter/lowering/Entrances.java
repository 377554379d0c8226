package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.ABSENT;
import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Shape.Basic.BOOL;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.playchart.chart.Kind;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Node;

/** The function that enters a state, and the one that exits it with all that is active inside it. */
final class Entrances {
    private static final Symbol STATE = Symbol.local("state");
    private final Draft draft;
    private final Needs needs;
    private final Effects effects;
    private final Set<Node> announced;

    Entrances(Draft draft, Effects effects) {
        this.draft = draft;
        this.needs = effects.needs();
        this.effects = effects;
        announced = Set.copyOf(needs.announced);
    }

    static Symbol function(String verb, Node state) {
        return Symbol.function(verb + " " + state.name()).keyed(verb + state.index());
    }

    /** Enters the state alone. */
    Instruction enter(Node state) {
        Instruction.Block work = block(
                effects.of(state.entry()),
                block(state.timers().stream().map(timer -> Timers.arm(timer, effects.terms(), false))),
                state.kind() == Kind.FINAL ? announce(state.parent()) : SKIP);
        if (state.isRoot()) {
            return block(effects.of(state.resets()), work);
        }
        Formula member = Api.member(state);
        boolean last = state.kind() == Kind.FINAL && state.parent().isRoot();
        boolean early = last || !state.resets().isEmpty();
        Instruction body = block(
                only(
                        !needs.flat && state.parent().isCompound(),
                        Activity.child(state.parent()).set(member)),
                early
                        ? block(
                                mark(member),
                                only(last, Stepping.FINISHED.set(TRUE)),
                                effects.of(state.resets()),
                                Arithmetic.LISTENER.ask(Api.ENTERED, member))
                        : draft.once(
                                        Symbol.function("enter"),
                                        enter -> enter.taking(STATE, Api.STATE)
                                                .doing(mark(STATE), Arithmetic.LISTENER.ask(Api.ENTERED, STATE)))
                                .call(member),
                work);
        return named("enter", state, block(body));
    }

    Instruction exit(Node state) {
        Symbol exit = draft.once(
                Symbol.function("exit"),
                routine -> routine.taking(STATE, Api.STATE)
                        .doing(
                                needs.flat
                                        ? Activity.child(needs.machine.root()).set(ABSENT)
                                        : Activity.ACTIVE.cellOf(STATE).set(FALSE),
                                Arithmetic.LISTENER.ask(Api.EXITED, STATE)));
        Formula.Call leave = exit.call(Api.member(state));
        if (state.isLeaf()
                && state.exit().isEmpty()
                && (needs.flat || !state.parent().isCompound())) {
            return leave;
        }
        return draft.once(
                        function("exit", state),
                        routine -> routine.doing(
                                block(state.histories().stream().map(history -> Routes.record(history, draft, needs))),
                                exitChildren(state),
                                effects.of(state.exit()),
                                only(
                                        !needs.flat && state.parent().isCompound(),
                                        Activity.child(state.parent()).set(ABSENT)),
                                leave))
                .call();
    }

    /** Exits whatever is active inside the state. */
    Instruction exitInside(Node state) {
        return draft.once(function("exit inside", state), routine -> routine.doing(exitChildren(state)))
                .call();
    }

    private Instruction exitChildren(Node state) {
        if (state.isCompound()) {
            return select(
                    Activity.child(state),
                    state.children().stream()
                            .map(child -> branch(Api.member(child), exit(child)))
                            .toList(),
                    SKIP);
        }
        int count = state.children().size();
        return block(
                IntStream.range(0, count).mapToObj(i -> exit(state.children().get(count - 1 - i))));
    }

    private Instruction named(String verb, Node state, Instruction.Block body) {
        return body.parts().size() == 1
                ? body
                : draft.once(function(verb, state), routine -> routine.doing(body))
                        .call();
    }

    private Instruction mark(Formula member) {
        return block(
                needs.flat
                        ? Activity.child(needs.machine.root()).set(member)
                        : Activity.ACTIVE.cellOf(member).set(TRUE),
                Timers.CLOCKS.cellOf(member).set(ZERO));
    }

    private Instruction announce(Node state) {
        Node parent = state.parent();
        Instruction.Block above = parent.kind() == Kind.PARALLEL ? block(announce(parent)) : SKIP;
        return block(
                only(announced.contains(state), Post.raiseDone(state)),
                above.isEmpty() ? SKIP : when(isDone(parent), above));
    }

    private Formula isDone(Node state) {
        List<Node> finals = state.children().stream()
                .filter(child -> child.kind() == Kind.FINAL)
                .toList();
        if (finals.size() == 1) {
            return Activity.isActive(finals.get(0));
        }
        return draft.once(
                        function("is done", state),
                        routine -> routine.giving(BOOL)
                                .doing(
                                        state.kind() == Kind.PARALLEL
                                                ? block(
                                                        block(state.children().stream()
                                                                .map(region -> when(
                                                                        isDone(region)
                                                                                .not(),
                                                                        give(FALSE)))),
                                                        give(TRUE))
                                                : block(Activity.inActive(finals, unused -> give(TRUE)), give(FALSE))))
                .call();
    }
}
