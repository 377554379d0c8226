package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.remark;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.truth;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.FLOOR;
import static org.playchart.exporter.program.Primitive.IS_EMPTY;
import static org.playchart.exporter.program.Primitive.ITEM;
import static org.playchart.exporter.program.Primitive.MAX;
import static org.playchart.exporter.program.Primitive.REMOVE;
import static org.playchart.exporter.program.Primitive.TO_NUMBER;
import static org.playchart.exporter.program.Primitive.TO_WHOLE;
import static org.playchart.exporter.program.Shape.Basic.INDEX;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;
import static org.playchart.exporter.program.Shape.Basic.WHOLE;

import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;
import org.playchart.language.Numbers;
import org.playchart.machine.Cause;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;

/** The passing of time: each state's clock, and the deadlines on those clocks. */
record Timers(Draft draft, Needs needs, Terms terms, Activity activity, Handlers handlers) {
    static final Symbol NOW = Symbol.field("now");
    static final Symbol CLOCKS = Symbol.field("clocks");
    private static final Symbol CHART_CLOCK = Symbol.field("chart clock");
    private static final Symbol NEVER = Symbol.constant("never");
    private static final Symbol SOONEST = Symbol.field("soonest wait");
    private static final Symbol DUE_TIMER = Symbol.field("soonest timer");
    private static final Symbol PASS = Symbol.function("pass");
    private static final Symbol MILLIS = Symbol.local("millis");
    private static final Symbol STATE = Symbol.local("state");
    private static final Symbol TIMER = Symbol.local("timer");

    static Formula seconds(Node state) {
        if (state.kind().isHistory()) {
            return number(0);
        }
        return state.isRoot() ? TO_NUMBER.of(CHART_CLOCK).over(number(1000)) : Api.SECONDS_IN.call(Api.member(state));
    }

    /** Starts a timer; the first time, its source's clock shows 0. */
    static Instruction arm(Edge edge, Terms terms, boolean again) {
        Formula delay = terms.millis(timer(edge).seconds());
        if (timer(edge).repeats()) {
            delay = delay instanceof Formula.Whole known ? whole(Math.max(1, known.value())) : MAX.of(ONE, delay);
        }
        return deadline(edge).set(again ? deadline(edge).plus(delay) : delay);
    }

    void declareApi() {
        Symbol seconds = Symbol.local("seconds");
        Symbol carried = Symbol.field("carried millis");
        Symbol exact = Symbol.local("exact");
        draft.field(NOW, WHOLE);
        draft.field(carried, NUMBER);
        draft.field(CHART_CLOCK, WHOLE);
        draft.cells(CLOCKS, WHOLE, needs.states.size());
        draft.add(Routine.of(Symbol.function("update"))
                .taking(seconds, NUMBER)
                .offered(
                        "Lets time pass; call it once a frame. The fraction of a millisecond is carried to the next call.")
                .doing(
                        when(
                                seconds.atLeast(ZERO).not(),
                                new Instruction.Fail(
                                        Instruction.Failure.WRONG_ARGUMENT, text("Time can only go forward"))),
                        let(exact, NUMBER, carried.plus(seconds.times(number(1000)))),
                        remark("The margin keeps sixty sixtieths from adding up to just under a second."),
                        let(MILLIS, WHOLE, TO_WHOLE.of(FLOOR.of(exact.plus(number(0.000001))))),
                        Api.ADVANCE.call(MILLIS),
                        carried.set(exact.minus(TO_NUMBER.of(MILLIS)))));
        draft.add(Routine.of(Api.ADVANCE)
                .taking(MILLIS, WHOLE)
                .offered("Lets exactly so many milliseconds pass. A timer that is due at the very end fires.")
                .doing(
                        Stepping.REQUIRE_STARTED.call(),
                        when(
                                Stepping.BUSY,
                                new Instruction.Fail(
                                        Instruction.Failure.WRONG_MOMENT,
                                        text("Time cannot pass in the middle of a step"))),
                        when(
                                MILLIS.below(ZERO)
                                        .or(MILLIS.above(
                                                whole(Numbers.MAX_MILLIS).minus(NOW))),
                                new Instruction.Fail(
                                        Instruction.Failure.WRONG_ARGUMENT,
                                        text("Time can only go forward, and not so far"))),
                        advance()));
        draft.add(Routine.of(Api.MILLIS)
                .giving(WHOLE)
                .offered("The milliseconds since the start.")
                .doing(give(NOW)));
        draft.add(Routine.of(Api.SECONDS_IN)
                .taking(STATE, Api.STATE)
                .giving(NUMBER)
                .offered("The time spent in the state since it was last entered, less any that it spent frozen.")
                .doing(give(TO_NUMBER.of(CLOCKS.cellOf(STATE)).over(number(1000)))));
    }

    void declare() {
        Symbol top = Activity.child(needs.machine.root());
        Formula ticks = Api.IS_ACTIVE
                .call(STATE)
                .and(
                        needs.freezers.isEmpty()
                                ? TRUE
                                : Activity.IS_FROZEN.call(STATE).not());
        boolean chartClock = !needs.machine.root().timers().isEmpty() || draft.reads(CHART_CLOCK);
        draft.add(Routine.of(PASS)
                .taking(MILLIS, WHOLE)
                .doing(
                        add(NOW),
                        only(chartClock, when(activity.isTicking(needs.machine.root()), add(CHART_CLOCK))),
                        only(
                                !needs.states.isEmpty(),
                                needs.flat
                                        ? add(CLOCKS.cellOf(top))
                                        : Activity.eachState(STATE, when(ticks, add(CLOCKS.cellOf(STATE)))))));
    }

    private Instruction advance() {
        boolean timers = !needs.machine.timers().isEmpty();
        Instruction settle = only(needs.machine.hasEventlessEdges(), Stepping.afresh(needs), Stepping.SETTLE.call());
        if (!timers && !needs.delays) {
            return needs.machine.hasEventlessEdges()
                    ? Stepping.busy(needs, settle, PASS.call(MILLIS))
                    : PASS.call(MILLIS);
        }
        Symbol end = Symbol.local("end");
        Instruction deliver = block(Stepping.afresh(needs), APPEND.of(Post.SENT, REMOVE.of(Post.DELAYED, ZERO)));
        return Stepping.busy(
                needs,
                needs.machine.hasEventlessEdges() ? settle : Stepping.afresh(needs),
                let(end, WHOLE, NOW.plus(MILLIS)),
                loop(
                        Stepping.isOver(needs).not().and(nextWait().atMost(end.minus(NOW))),
                        PASS.call(SOONEST),
                        either(timers && needs.delays ? DUE_TIMER.isNot(ZERO) : truth(timers), fire(), deliver),
                        Stepping.SETTLE.call()),
                PASS.call(end.minus(NOW)));
    }

    private Formula nextWait() {
        Symbol wait = Symbol.local("wait");
        draft.field(NEVER, WHOLE, whole(4 * Numbers.MAX_MILLIS));
        draft.field(SOONEST, WHOLE);
        draft.field(DUE_TIMER, INDEX);
        needs.machine.timers().forEach(edge -> draft.field(deadline(edge), WHOLE));
        Symbol consider = Symbol.function("consider");
        Symbol find = draft.once(
                Symbol.function("next wait"),
                routine -> routine.giving(WHOLE)
                        .described(
                                "Finds what is due first. Of two that are due together, the one considered first wins.")
                        .doing(
                                SOONEST.set(NEVER),
                                Activity.inActive(
                                        Handlers.bySource(needs.machine.timers())
                                                .keySet(),
                                        state -> when(
                                                activity.isTicking(state),
                                                block(state.timers().stream()
                                                        .map(edge -> consider.call(
                                                                numberOf(edge),
                                                                deadline(edge).minus(clock(state))))))),
                                only(
                                        needs.delays,
                                        when(
                                                IS_EMPTY.of(Post.DELAYED).not(),
                                                consider.call(
                                                        ZERO,
                                                        ITEM.of(Post.DELAYED, ZERO)
                                                                .part(Post.DUE)
                                                                .minus(NOW)))),
                                give(SOONEST)));
        draft.add(Routine.of(consider)
                .taking(TIMER, INDEX)
                .taking(wait, WHOLE)
                .doing(when(wait.below(SOONEST), SOONEST.set(wait), DUE_TIMER.set(TIMER))));
        return find.call();
    }

    private Instruction fire() {
        return draft.once(
                        Symbol.function("fire"),
                        routine -> routine.taking(TIMER, INDEX)
                                .doing(select(
                                        TIMER,
                                        needs.machine.timers().stream()
                                                .map(edge -> branch(
                                                        numberOf(edge),
                                                        // Timers that wait no time can loop, so they count as part of
                                                        // the step that started them.
                                                        when(
                                                                Needs.mayBeInstant(edge)
                                                                        ? clock(edge.source())
                                                                                .above(ZERO)
                                                                        : TRUE,
                                                                Stepping.afresh(needs)),
                                                        timer(edge).repeats()
                                                                ? arm(edge, terms, true)
                                                                : deadline(edge).set(NEVER),
                                                        when(terms.guard(edge), handlers.take(edge))))
                                                .toList(),
                                        SKIP)))
                .call(DUE_TIMER);
    }

    private static Instruction add(Formula clock) {
        return clock.set(clock.plus(MILLIS));
    }

    private static Formula clock(Node state) {
        return state.isRoot() ? CHART_CLOCK : CLOCKS.cellOf(Api.member(state));
    }

    private static Symbol deadline(Edge edge) {
        return Symbol.field(edge.source().name() + " deadline")
                .keyed("timer " + timer(edge).index());
    }

    private static Formula numberOf(Edge edge) {
        return whole(timer(edge).index() + 1L);
    }

    private static Cause.Timer timer(Edge edge) {
        return (Cause.Timer) edge.cause();
    }
}
