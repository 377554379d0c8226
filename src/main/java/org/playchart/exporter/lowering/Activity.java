package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.each;
import static org.playchart.exporter.program.Code.fresh;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.truth;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.ITEM;
import static org.playchart.exporter.program.Primitive.PARENT;
import static org.playchart.exporter.program.Primitive.PRESENT;
import static org.playchart.exporter.program.Primitive.REMOVE;
import static org.playchart.exporter.program.Primitive.SIZE;
import static org.playchart.exporter.program.Shape.Basic.BOOL;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.playchart.chart.Kind;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Node;

/** Which states are active and which are frozen. Each state that is in one child at a time has a field for that child, and each region a flag. A table of them all is filled only when it is asked for, to keep transitions quick. */
final class Activity {
    static final Symbol ACTIVE = Symbol.field("active");
    static final Symbol ACTIVE_KNOWN = Symbol.field("active known");
    static final Symbol FILL_ACTIVE = Symbol.function("fill active");
    static final Symbol STARTED = Symbol.field("started");
    static final Symbol IS_FROZEN = Symbol.function("is frozen");
    static final Symbol HOLDS = Symbol.function("holds");
    private static final Symbol TOP = Symbol.field("current");
    private static final Symbol IS_CHART_FROZEN = Symbol.function("is chart frozen");
    private static final Symbol IS_DISABLED = Symbol.function("is disabled");
    private static final Symbol STATE = Symbol.local("state");
    private static final int MOST_SPELT_OUT = 3;
    private final Needs needs;

    Activity(Needs needs) {
        this.needs = needs;
    }

    static Symbol child(Node compound) {
        return compound.isRoot()
                ? TOP
                : Symbol.field(compound.name() + " state").keyed("child " + compound.index());
    }

    static Formula isActive(Node state) {
        if (state.isRoot()) {
            return STARTED;
        }
        if (state.kind().isHistory()) {
            return FALSE;
        }
        return state.parent().isCompound() ? child(state.parent()).is(Api.member(state)) : flag(state);
    }

    /** Notes that a state has been entered or left. */
    static Instruction mark(Node state, boolean active) {
        return state.parent().isCompound()
                ? child(state.parent()).set(active ? Api.member(state) : Api.NO_STATE)
                : flag(state).set(truth(active));
    }

    static Symbol flag(Node region) {
        return Symbol.field(region.name() + " active").keyed("region " + region.index());
    }

    static Instruction eachState(Symbol name, Instruction... body) {
        return each(name, Api.STATE, new Formula.Members(Api.STATE_TYPE), body);
    }

    /** Runs the code of each active state, in document order. The chart must have started. */
    static Instruction inActive(Collection<Node> states, Function<Node, Instruction> code) {
        return grouped(states, false, code);
    }

    /** The same in reverse, between steps. */
    static Instruction fromInside(Collection<Node> states, Function<Node, Instruction> code) {
        return grouped(states, true, code);
    }

    private static Instruction grouped(Collection<Node> states, boolean innerFirst, Function<Node, Instruction> code) {
        NavigableMap<Integer, List<Node>> groups = new TreeMap<>();
        for (Node state : states) {
            groups.computeIfAbsent(
                            hasSiblings(state) ? 2 * state.parent().index() + 1 : 2 * state.index(),
                            unused -> new ArrayList<>())
                    .add(state);
        }
        return block((innerFirst ? groups.descendingMap() : groups)
                .values().stream().map(group -> {
                    Node first = group.get(0);
                    if (group.size() == 1) {
                        return when(first.isRoot() ? TRUE : isActive(first), code.apply(first));
                    }
                    Symbol child = child(first.parent());
                    return when(
                            innerFirst && first.parent().isRoot() ? TRUE : child.isNot(Api.NO_STATE),
                            select(
                                    child,
                                    group.stream()
                                            .map(state -> branch(Api.member(state), code.apply(state)))
                                            .toList(),
                                    SKIP));
                }));
    }

    private static boolean hasSiblings(Node state) {
        return !state.isRoot() && state.parent().isCompound();
    }

    /** Whether a state that is known only at run time is active and not frozen. */
    static Formula ticks(Needs needs, Formula state) {
        return Api.IS_ACTIVE
                .call(state)
                .and(needs.freezers.isEmpty() ? TRUE : IS_FROZEN.call(state).not());
    }

    Formula isTicking(Node state) {
        return unless(
                state,
                freezer -> freezer.stopsClockOf(state),
                state.isRoot() ? IS_CHART_FROZEN.call() : IS_FROZEN.call(Api.member(state)));
    }

    Formula isEnabled(Node state) {
        return unless(state, freezer -> freezer.disables(state), IS_DISABLED.call(Api.member(state)));
    }

    /** Given that the state is active. */
    private Formula unless(Node state, Predicate<Node> affects, Formula general) {
        List<Node> freezers = needs.freezers.stream()
                .filter(affects)
                .filter(freezer ->
                        state.contains(freezer) || state.commonAncestor(freezer).kind() == Kind.PARALLEL)
                .limit(MOST_SPELT_OUT + 1)
                .toList();
        return freezers.size() > MOST_SPELT_OUT
                ? general.not()
                : freezers.stream().map(freezer -> isActive(freezer).not()).reduce(TRUE, Formula::and);
    }

    void declare(Draft draft) {
        draft.field(STARTED, BOOL);
        draft.field(TOP, Api.MAYBE_STATE);
        needs.states.stream().filter(Node::isCompound).forEach(state -> draft.field(child(state), Api.MAYBE_STATE));
        needs.regions().forEach(region -> draft.field(flag(region), BOOL));
        declareTable(draft);
        Symbol states = Symbol.local("states");
        Shape list = new Shape.Sequence(Api.STATE);
        draft.add(Routine.of(Symbol.function("state"))
                .asProperty()
                .giving(Api.MAYBE_STATE)
                .offered("The active state at the top of the chart; none before the start.")
                .doing(give(TOP)));
        draft.add(Routine.of(Api.IS_ACTIVE)
                .taking(STATE, Api.STATE)
                .giving(BOOL)
                .offered("Whether the chart is in the state.")
                .doing(only(!needs.flat, FILL_ACTIVE.call()), give(needs.flat ? TOP.is(STATE) : ACTIVE.entry(STATE))));
        draft.add(Routine.of(IS_FROZEN)
                .taking(STATE, Api.STATE)
                .giving(BOOL)
                .offered("Whether the state's clock is stopped, as by a pause.")
                .doing(frozen(false), give(FALSE)));
        draft.add(Routine.of(Api.ACTIVE_STATES)
                .giving(list)
                .offered("The active states, each before those inside it.")
                .doing(
                        let(states, list, fresh(list)),
                        needs.flat
                                ? when(TOP.isNot(Api.NO_STATE), APPEND.of(states, PRESENT.of(TOP)))
                                : eachState(STATE, when(Api.IS_ACTIVE.call(STATE), APPEND.of(states, STATE))),
                        give(states)));
        Formula last = SIZE.of(states).minus(ONE);
        draft.add(Routine.of(Api.ACTIVE_LEAVES)
                .giving(list)
                .offered("The active states that have no active state inside them.")
                .doing(
                        only(needs.flat, give(Api.ACTIVE_STATES.call())),
                        let(states, list, fresh(list)),
                        each(
                                STATE,
                                Api.STATE,
                                Api.ACTIVE_STATES.call(),
                                when(
                                        states.isEmpty()
                                                .not()
                                                .and(ITEM.of(states, last).is(PARENT.of(STATE))),
                                        REMOVE.of(states, last)),
                                APPEND.of(states, STATE)),
                        give(states)));
        draft.add(Routine.of(IS_DISABLED)
                .taking(STATE, Api.STATE)
                .giving(BOOL)
                .described("Whether a state that freezes others keeps this one's transitions from being taken.")
                .doing(frozen(true), give(FALSE)));
        draft.add(Routine.of(IS_CHART_FROZEN)
                .giving(BOOL)
                .doing(
                        inActive(
                                needs.freezers.stream()
                                        .filter(freezer -> freezer.stopsClockOf(needs.machine.root()))
                                        .toList(),
                                unused -> give(TRUE)),
                        give(FALSE)));
        Symbol outer = Symbol.local("outer");
        Symbol inner = Symbol.local("inner");
        draft.add(Routine.of(HOLDS)
                .taking(outer, Api.MAYBE_STATE)
                .taking(inner, Api.MAYBE_STATE)
                .giving(BOOL)
                .described("Whether one state is, or lies around, the other. No state stands for the whole chart.")
                .doing(
                        loop(
                                inner.isNot(outer).and(inner.isNot(Api.NO_STATE)),
                                inner.set(needs.flat ? Api.NO_STATE : PARENT.of(PRESENT.of(inner)))),
                        give(inner.is(outer))));
    }

    private void declareTable(Draft draft) {
        draft.table(ACTIVE, Api.STATE_TYPE, BOOL);
        draft.field(ACTIVE_KNOWN, BOOL);
        Symbol marks = draft.once(
                Symbol.function("mark active"),
                routine -> routine.doing(
                        block(needs.machine.states().stream()
                                .filter(Node::isCompound)
                                .map(Activity::child)
                                .map(child -> when(
                                        child.isNot(Api.NO_STATE),
                                        ACTIVE.entry(PRESENT.of(child)).set(TRUE)))),
                        block(needs.regions()
                                .map(region -> ACTIVE.entry(Api.member(region)).set(flag(region))))));
        draft.add(Routine.of(FILL_ACTIVE)
                .doing(when(
                        ACTIVE_KNOWN.not(),
                        eachState(STATE, ACTIVE.entry(STATE).set(FALSE)),
                        marks.call(),
                        ACTIVE_KNOWN.set(TRUE))));
    }

    private Instruction frozen(boolean sparingAncestors) {
        return inActive(needs.freezers, freezer -> {
            Node frozen = Objects.requireNonNull(freezer.freezes());
            return when(
                    (frozen.isRoot() ? TRUE : HOLDS.call(Api.member(frozen), STATE))
                            .and(
                                    freezer.isLeaf()
                                            ? STATE.isNot(Api.member(freezer))
                                            : HOLDS.call(Api.member(freezer), STATE)
                                                    .not())
                            .and(
                                    sparingAncestors
                                            ? HOLDS.call(STATE, Api.member(freezer))
                                                    .not()
                                            : TRUE),
                    give(TRUE));
        });
    }
}
