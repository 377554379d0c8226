package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.fresh;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.increment;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.LABEL;
import static org.playchart.exporter.program.Primitive.PARENT;
import static org.playchart.exporter.program.Primitive.PRESENT;
import static org.playchart.exporter.program.Primitive.TO_NUMBER;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.DATA;
import static org.playchart.exporter.program.Shape.Basic.INDEX;
import static org.playchart.exporter.program.Shape.Basic.TEXT;

import java.util.stream.Stream;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Node;

/** The part of a save that says which states are active, and what the histories remember. */
record SavedStates(Draft draft, Needs needs) {
    private static final Symbol IDS = Symbol.constant("state ids");
    private static final Symbol WIDTHS = Symbol.constant("active children");
    private static final Shape FLAGS = new Shape.Table(Api.STATE_TYPE, BOOL);
    private static final Symbol WRITE = Symbol.function("write states");
    private static final Symbol READ = Symbol.function("read states");
    private static final Symbol READ_CHILD = Symbol.function("read child");

    private static final Symbol STATE = Symbol.local("state");
    private static final Symbol OUTER = Symbol.local("outer");
    private static final Symbol MARKED = Symbol.local("marked");
    private static final Symbol COUNT = Symbol.local("count");
    private static final Formula ACTIVE = text("active");

    /** The key under which something about a state is saved. */
    static Formula key(Formula topic, Formula state) {
        return join(topic, text(" "), IDS.entry(state));
    }

    Instruction write() {
        draft.constant(IDS, Api.STATE_TYPE, TEXT, needs.states.stream().map(state -> text(state.id())));
        Formula counted = MARKED.entry(STATE).and(Activity.HOLDS.call(OUTER, STATE));
        draft.add(marking(WRITE)
                .doing(
                        let(COUNT, INDEX, ZERO),
                        Activity.eachState(
                                STATE, when(counted, Saving.put(key(Saving.KEY, STATE), number(1)), increment(COUNT))),
                        Saving.put(Saving.KEY, TO_NUMBER.of(COUNT))));
        Symbol top = Activity.child(needs.machine.root());
        return block(
                needs.flat && !needs.states.isEmpty()
                        ? when(
                                top.isNot(Api.NO_STATE),
                                Saving.put(ACTIVE, number(1)),
                                Saving.put(key(ACTIVE, PRESENT.of(top)), number(1)))
                        : only(
                                !needs.states.isEmpty(),
                                Activity.FILL_ACTIVE.call(),
                                WRITE.call(Saving.SAVED, ACTIVE, Api.NO_STATE, Activity.ACTIVE)),
                block(histories().map(history -> {
                    Symbol memory = Routes.memory(history);
                    return Routes.remembersOneChild(history)
                            ? when(
                                    memory.isNot(Api.NO_STATE),
                                    Saving.put(topic(history), number(1)),
                                    Saving.put(key(topic(history), PRESENT.of(memory)), number(1)))
                            : WRITE.call(Saving.SAVED, topic(history), Api.member(history.parent()), memory);
                })));
    }

    Instruction read() {
        Node root = needs.machine.root();
        declareReading();
        Instruction active = needs.flat
                ? Activity.child(root).set(READ_CHILD.call(Saving.SAVED, ACTIVE, Api.NO_STATE))
                : block(READ.call(Saving.SAVED, ACTIVE, Api.NO_STATE, Activity.ACTIVE), findChildren());
        return block(
                only(
                        !needs.states.isEmpty(),
                        when(Saving.count(ACTIVE).is(ZERO), Saving.refuse(text("it has no active state"))),
                        active),
                only(
                        Needs.canFinish(root),
                        Stepping.FINISHED.set(FALSE),
                        when(new Finishing(draft).isDone(root), Stepping.FINISHED.set(TRUE))),
                block(histories()
                        .map(history -> Routes.remembersOneChild(history)
                                ? Routes.memory(history)
                                        .set(READ_CHILD.call(
                                                Saving.SAVED, topic(history), Api.member(history.parent())))
                                : READ.call(
                                        Saving.SAVED,
                                        topic(history),
                                        Api.member(history.parent()),
                                        Routes.memory(history)))));
    }

    /** Sets each state's field from the table. */
    private Instruction findChildren() {
        Symbol children = Symbol.local("children");
        Shape table = new Shape.Table(Api.STATE_TYPE, Api.MAYBE_STATE);
        Node root = needs.machine.root();
        Symbol assign = draft.once(
                Symbol.function("assign children"),
                routine -> routine.taking(children, table)
                        .doing(
                                block(needs.states.stream()
                                        .filter(Node::isCompound)
                                        .map(state -> Activity.child(state).set(children.entry(Api.member(state))))),
                                block(needs.regions()
                                        .map(region -> Activity.flag(region)
                                                .set(Activity.ACTIVE.entry(Api.member(region)))))));
        Formula parent = PARENT.of(STATE);
        return draft.once(
                        Symbol.function("find children"),
                        routine -> routine.doing(
                                let(children, table, fresh(table)),
                                Activity.child(root).set(Api.NO_STATE),
                                Activity.eachState(
                                        STATE,
                                        when(
                                                Activity.ACTIVE.entry(STATE),
                                                either(
                                                        parent.isNot(Api.NO_STATE),
                                                        children.entry(PRESENT.of(parent))
                                                                .set(STATE),
                                                        Activity.child(root).set(STATE)))),
                                assign.call(children),
                                Activity.ACTIVE_KNOWN.set(FALSE)))
                .call();
    }

    private void declareReading() {
        Formula parent = PARENT.of(STATE);
        Formula isSaved = Saving.count(key(Saving.KEY, STATE)).isNot(ZERO);
        Formula moved = text("a state that it was in, or remembers, has been deleted or moved");
        draft.add(Routine.of(READ_CHILD)
                .taking(Saving.SAVED, DATA)
                .taking(Saving.KEY, TEXT)
                .taking(OUTER, Api.MAYBE_STATE)
                .giving(Api.MAYBE_STATE)
                .doing(
                        Activity.eachState(
                                STATE,
                                when(
                                        (needs.flat ? TRUE : OUTER.is(parent))
                                                .and(Saving.count(Saving.KEY).is(ONE))
                                                .and(isSaved),
                                        give(STATE))),
                        when(Saving.count(Saving.KEY).isNot(ZERO), Saving.refuse(moved)),
                        give(Api.NO_STATE)));

        Symbol children = Symbol.local("children");
        Symbol tops = Symbol.local("tops");
        Symbol around = Symbol.local("parent");
        Shape counts = new Shape.Table(Api.STATE_TYPE, INDEX);
        draft.constant(WIDTHS, Api.STATE_TYPE, INDEX, needs.states.stream().map(SavedStates::width));
        draft.add(marking(READ)
                .described("Marks the saved states, from the outer one down, which must be able to be active together.")
                .doing(
                        let(children, counts, fresh(counts)),
                        let(COUNT, INDEX, ZERO),
                        let(tops, INDEX, ZERO),
                        Activity.eachState(
                                STATE,
                                let(around, Api.MAYBE_STATE, parent),
                                MARKED.entry(STATE).set(isSaved),
                                when(
                                        MARKED.entry(STATE),
                                        increment(COUNT),
                                        either(
                                                OUTER.is(Api.NO_STATE)
                                                        .choose(around, STATE)
                                                        .is(OUTER),
                                                increment(tops),
                                                either(
                                                        around.isNot(Api.NO_STATE)
                                                                .and(MARKED.entry(PRESENT.of(around))),
                                                        increment(children.entry(PRESENT.of(around))),
                                                        Saving.refuse(LABEL.of(STATE), text(" has been moved")))))),
                        when(
                                COUNT.isNot(Saving.count(Saving.KEY))
                                        .or(COUNT.above(ZERO).and(tops.isNot(ONE))),
                                Saving.refuse(moved)),
                        Activity.eachState(
                                STATE,
                                when(
                                        MARKED.entry(STATE)
                                                .and(children.entry(STATE).isNot(WIDTHS.entry(STATE))),
                                        Saving.refuse(
                                                text("the states inside "), LABEL.of(STATE), text(" have changed"))))));
    }

    /** How many of its children are active while it is. */
    private static Formula width(Node state) {
        return whole(state.isCompound() ? 1 : state.children().size());
    }

    private static Routine marking(Symbol name) {
        return Routine.of(name)
                .taking(Saving.SAVED, DATA)
                .taking(Saving.KEY, TEXT)
                .taking(OUTER, Api.MAYBE_STATE)
                .taking(MARKED, FLAGS);
    }

    private Stream<Node> histories() {
        return needs.machine.states().stream()
                .filter(state -> state.kind().isHistory() && draft.has(Routes.memory(state)));
    }

    private static Formula topic(Node history) {
        return text((Routes.remembersOneChild(history) ? "history " : "deep history ") + history.id());
    }
}
