package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.branch;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.fail;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.remark;
import static org.playchart.exporter.program.Code.select;
import static org.playchart.exporter.program.Code.truth;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.FLOOR;
import static org.playchart.exporter.program.Primitive.ITEM;
import static org.playchart.exporter.program.Primitive.MIN;
import static org.playchart.exporter.program.Primitive.PRESENT;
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
    /** The deadline of a timer that has fired, which no clock ever reaches. */
    static final long SPENT = 4 * Numbers.MAX_MILLIS;

    static final Symbol NOW = Symbol.field("now");
    static final Symbol CLOCKS = Symbol.field("clocks");
    static final Symbol CHART_CLOCK = Symbol.field("chart clock");
    static final Symbol CARRIED = Symbol.field("carried millis");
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
        return deadline(edge).set(again ? deadline(edge).plus(delay(edge, terms)) : delay(edge, terms));
    }

    static Formula delay(Edge edge, Terms terms) {
        return terms.millis(timer(edge).seconds(), timer(edge).repeats() ? 1 : 0);
    }

    void declareApi(Integers integers) {
        Symbol seconds = Symbol.local("seconds");
        Symbol carry = Symbol.local("carry");
        Symbol elapse = Symbol.function("elapse");
        Symbol exact = Symbol.local("exact");
        draft.field(NOW, WHOLE);
        draft.field(CARRIED, NUMBER);
        draft.field(CHART_CLOCK, WHOLE);
        draft.table(CLOCKS, Api.STATE_TYPE, WHOLE);
        draft.add(Routine.of(Api.UPDATE)
                .taking(seconds, NUMBER)
                .offered(
                        "Lets time pass; call it once a frame. The fraction of a millisecond is carried to the next call.")
                .doing(
                        when(
                                seconds.atLeast(ZERO).not(),
                                fail(Instruction.Failure.WRONG_ARGUMENT, "Time can only go forward")),
                        let(
                                exact,
                                NUMBER,
                                MIN.of(CARRIED.plus(seconds.times(number(1000))), number(2.0 * Numbers.MAX_MILLIS))),
                        remark("The margin keeps sixty sixtieths from adding up to just under a second."),
                        let(MILLIS, WHOLE, TO_WHOLE.of(FLOOR.of(exact.plus(number(0.000001))))),
                        elapse.call(MILLIS, exact.minus(TO_NUMBER.of(MILLIS)), seconds)));
        draft.add(Routine.of(Api.ADVANCE)
                .taking(MILLIS, WHOLE)
                .offered("Lets exactly so many whole milliseconds pass. A timer that is due at the very end fires.")
                .doing(elapse.call(MILLIS, CARRIED, TO_NUMBER.of(MILLIS).over(number(1000)))));
        Formula possible = MILLIS.atLeast(ZERO)
                .and(MILLIS.atMost(whole(Numbers.MAX_MILLIS).minus(NOW)))
                .and(integers == Integers.AS_DOUBLES ? MILLIS.is(FLOOR.of(MILLIS)) : TRUE);
        draft.add(Routine.of(elapse)
                .taking(MILLIS, WHOLE)
                .taking(carry, NUMBER)
                .taking(seconds, NUMBER)
                .doing(
                        Stepping.requireStarted(),
                        when(
                                Stepping.BUSY,
                                fail(Instruction.Failure.WRONG_MOMENT, "Time cannot pass in the middle of a step")),
                        when(
                                possible.not(),
                                fail(
                                        Instruction.Failure.WRONG_ARGUMENT,
                                        "Time can only go forward, in whole milliseconds, and not so far")),
                        CARRIED.set(carry),
                        Recording.beginWait(),
                        Stepping.busyUntil(needs, Recording.endWait(), advance()),
                        when(
                                Attachments.ATTACHED,
                                Stepping.busy(
                                        needs, Attachments.UPDATE_ALL.call(seconds), Stepping.settleSent(needs)))));
        draft.add(Routine.of(Api.MILLIS)
                .asProperty()
                .giving(WHOLE)
                .offered("The milliseconds since the start.")
                .doing(give(NOW)));
        draft.add(Routine.of(Api.SECONDS_IN)
                .taking(STATE, Api.STATE)
                .giving(NUMBER)
                .offered("The time spent in the state since it was last entered, less any that it spent frozen.")
                .doing(give(TO_NUMBER.of(CLOCKS.entry(STATE)).over(number(1000)))));
    }

    void declare() {
        Symbol top = Activity.child(needs.machine.root());
        Formula ticks = Activity.ticks(needs, STATE);
        draft.add(Routine.of(PASS)
                .taking(MILLIS, WHOLE)
                .doing(
                        add(NOW),
                        when(activity.isTicking(needs.machine.root()), add(CHART_CLOCK)),
                        only(
                                !needs.states.isEmpty(),
                                needs.flat
                                        ? add(CLOCKS.entry(PRESENT.of(top)))
                                        : Activity.eachState(STATE, when(ticks, add(CLOCKS.entry(STATE)))))));
    }

    private Instruction advance() {
        boolean timers = !needs.machine.timers().isEmpty();
        Instruction settle = only(needs.machine.hasEventlessEdges(), Stepping.afresh(needs), Stepping.SETTLE.call());
        if (!timers && !needs.delays) {
            return block(settle, PASS.call(MILLIS));
        }
        Symbol end = Symbol.local("end");
        Instruction deliver = block(
                Stepping.afresh(needs),
                APPEND.of(Post.SENT, ITEM.of(Post.DELAYED, ZERO)),
                REMOVE.of(Post.DELAYED, ZERO));
        return block(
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
        draft.field(NEVER, WHOLE, whole(SPENT));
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
                                                Post.DELAYED.isEmpty().not(),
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

    static Formula clock(Node state) {
        return state.isRoot() ? CHART_CLOCK : CLOCKS.entry(Api.member(state));
    }

    static Symbol deadline(Edge edge) {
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
