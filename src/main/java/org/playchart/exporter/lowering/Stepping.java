package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.SKIP;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.fail;
import static org.playchart.exporter.program.Code.fresh;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.increment;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.LABEL;
import static org.playchart.exporter.program.Primitive.PRESENT;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.INDEX;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;
import static org.playchart.exporter.program.Shape.Basic.TEXT;

import java.util.List;
import org.playchart.engine.Instance;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Signal;

/** Runs a chart until it is at rest, and halts it if that never comes. */
record Stepping(Draft draft, Needs needs) {
    static final Symbol BUSY = Symbol.field("busy");
    static final Symbol FINISHED = Symbol.field("finished");
    static final Symbol SETTLE = Symbol.function("settle");
    static final Symbol PROCESS = Symbol.function("handle");
    static final Symbol STEP = Symbol.function("step from");
    static final Symbol WATCH = Symbol.function("watch");

    static final Symbol HALTED = Symbol.field("halted");
    private static final Symbol STEPS = Symbol.field("steps");
    private static final Symbol MAX_STEPS = Symbol.constant("max steps");
    private static final Symbol CYCLE = Symbol.field("in cycle");
    private static final Symbol CHART_IN_CYCLE = Symbol.field("chart in cycle");
    /** How many of the last steps before a halt are searched for the cycle. */
    private static final int WATCHED = 100;

    static Formula isOver(Needs needs) {
        return finished(needs).or(HALTED);
    }

    static Instruction afresh(Needs needs) {
        return only(needs.loops, STEPS.set(ZERO));
    }

    static Instruction requireStarted() {
        return when(
                Activity.STARTED.not(),
                fail(Instruction.Failure.WRONG_MOMENT, "The chart has not started. Call start first"));
    }

    /** Runs the body as one call from the game. */
    static Instruction busy(Needs needs, Instruction... body) {
        return busyUntil(needs, SKIP, body);
    }

    static Instruction busyUntil(Needs needs, Instruction last, Instruction... body) {
        return block(
                BUSY.set(TRUE),
                new Instruction.Finally(
                        block(body),
                        block(
                                last,
                                BUSY.set(FALSE),
                                only(!needs.machine.inputs().isEmpty(), Values.TAKE_INPUTS.call()))));
    }

    /** Handles the events that attachments have sent, if there are any. The first comes before any condition is tried, as it would if sent from outside. */
    static Instruction settleSent(Needs needs) {
        return when(
                Post.SENT.isEmpty().not().and(isOver(needs).not()),
                afresh(needs),
                Post.deliver(Post.SENT),
                SETTLE.call());
    }

    private static Formula finished(Needs needs) {
        return Needs.canFinish(needs.machine.root()) ? FINISHED : FALSE;
    }

    void declareStart(Routes routes) {
        Symbol seed = Symbol.local("seed");
        Symbol enter = Symbol.function("enter chart");
        String luck = needs.draws
                ? "The same seed gives the same luck as in Playchart."
                : "This chart draws nothing, so any seed will do.";
        draft.add(Routine.of(Api.START)
                .taking(List.of(new Routine.Argument(seed, NUMBER, number(0))))
                .offered("Enters the first states. " + luck)
                .doing(
                        when(Activity.STARTED, fail(Instruction.Failure.WRONG_MOMENT, "The chart has already started")),
                        Recording.start(needs, seed),
                        Activity.STARTED.set(TRUE),
                        only(needs.draws, Luck.RESEED.call(seed)),
                        busy(needs, enter.call(Api.NO_STATE), SETTLE.call())));
        draft.add(Routine.of(Symbol.function("start with text"))
                .overloading(Api.START)
                .taking(seed, TEXT)
                .offered("Starts with a text as the seed.")
                .doing(Api.START.call(needs.draws ? Luck.HASH.call(seed) : number(0))));
        draft.once(
                enter,
                routine -> routine.taking(Ends.PREVIOUS, Api.MAYBE_STATE).doing(routes.start(needs.machine.root())));
    }

    void declare() {
        List.of(BUSY, FINISHED, HALTED).forEach(flag -> draft.field(flag, BOOL));
        draft.field(MAX_STEPS, INDEX, whole(Instance.MAX_MICROSTEPS));
        draft.add(Routine.of(Symbol.function("is finished"))
                .asProperty()
                .giving(BOOL)
                .offered("Whether a final state at the top has been reached. Events are then ignored.")
                .doing(give(finished(needs))));
        draft.add(Routine.of(Symbol.function("is halted"))
                .asProperty()
                .giving(BOOL)
                .offered("Whether an endless loop has stopped the chart for good.")
                .doing(give(HALTED)));
        Symbol event = Symbol.local("event");
        Symbol taken = Symbol.local("taken");
        Formula rejected = needs.machine.events().stream().anyMatch(Signal::isStrict)
                ? taken.not().and(Refusals.IS_STRICT.call(event))
                : FALSE;
        draft.add(Routine.of(PROCESS)
                .taking(event, Api.EVENT)
                .giving(BOOL)
                .described("Handles an event from the game, and all that follows from it.")
                .doing(
                        requireStarted(),
                        when(isOver(needs), give(FALSE)),
                        afresh(needs),
                        let(taken, BOOL, FALSE),
                        busy(needs, taken.set(Handlers.DISPATCH.call(event)), when(rejected.not(), SETTLE.call())),
                        when(
                                rejected,
                                new Instruction.Fail(Instruction.Failure.REJECTED, Refusals.REFUSAL.call(event))),
                        give(taken)));
        if (needs.loops) {
            declareCountedSettle();
        } else {
            declarePlainSettle();
        }
    }

    /** Only the game's callbacks can keep such a chart going. */
    private void declarePlainSettle() {
        Symbol steps = Symbol.local("steps");
        draft.add(Routine.of(SETTLE)
                .described("Handles the events that were sent from callbacks.")
                .doing(
                        let(steps, INDEX, ZERO),
                        loop(
                                Post.SENT.isEmpty().not().and(isOver(needs).not()),
                                either(
                                        steps.is(MAX_STEPS),
                                        halt(text("Endless loop of events sent from callbacks")),
                                        when(Post.deliver(Post.SENT), increment(steps))))));
    }

    private void declareCountedSettle() {
        Symbol source = Symbol.local("source");
        Symbol names = Symbol.local("names");
        Symbol state = Symbol.local("state");
        Shape texts = new Shape.Sequence(TEXT);
        Formula unwatched = MAX_STEPS.minus(whole(WATCHED));
        Instruction next = either(
                needs.raises ? Post.RAISED.isEmpty().not() : FALSE,
                Post.deliver(Post.RAISED),
                either(Post.SENT.isEmpty().not(), Post.deliver(Post.SENT), new Instruction.Return(null)));
        draft.field(STEPS, INDEX);
        draft.table(CYCLE, Api.STATE_TYPE, BOOL);
        draft.field(CHART_IN_CYCLE, BOOL);

        draft.add(Routine.of(SETTLE)
                .described("Takes transitions and handles waiting events until the chart is at rest.")
                .doing(loop(
                        isOver(needs).not(),
                        when(
                                needs.machine.hasEventlessEdges()
                                        ? Handlers.EVENTLESS.call().not()
                                        : TRUE,
                                next))));
        draft.add(Routine.of(STEP)
                .taking(source, Api.MAYBE_STATE)
                .giving(BOOL)
                .described("Counts a step, or halts the chart if it has taken too many without coming to rest.")
                .doing(
                        when(
                                STEPS.is(unwatched),
                                Activity.eachState(state, CYCLE.entry(state).set(FALSE)),
                                CHART_IN_CYCLE.set(FALSE)),
                        increment(STEPS),
                        when(STEPS.atMost(MAX_STEPS), WATCH.call(source), give(TRUE)),
                        let(names, texts, fresh(texts)),
                        only(
                                !needs.machine.root().edges().isEmpty(),
                                when(
                                        CHART_IN_CYCLE,
                                        APPEND.of(
                                                names, text(needs.machine.root().name())))),
                        Activity.eachState(state, when(CYCLE.entry(state), APPEND.of(names, LABEL.of(state)))),
                        halt(join(text("Endless loop through "), Arithmetic.LISTED.call(names))),
                        give(FALSE)));
        draft.add(Routine.of(WATCH)
                .taking(source, Api.MAYBE_STATE)
                .doing(when(
                        STEPS.above(unwatched),
                        either(
                                source.isNot(Api.NO_STATE),
                                CYCLE.entry(PRESENT.of(source)).set(TRUE),
                                CHART_IN_CYCLE.set(TRUE)))));
    }

    static Instruction halt(Formula reason) {
        return Notices.HALT.call(reason);
    }
}
