package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.decrement;
import static org.playchart.exporter.program.Code.either;
import static org.playchart.exporter.program.Code.fresh;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.remark;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.APPEND;
import static org.playchart.exporter.program.Primitive.INSERT;
import static org.playchart.exporter.program.Primitive.ITEM;
import static org.playchart.exporter.program.Primitive.LABEL;
import static org.playchart.exporter.program.Primitive.PRESENT;
import static org.playchart.exporter.program.Primitive.REMOVE;
import static org.playchart.exporter.program.Primitive.SIZE;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.INDEX;
import static org.playchart.exporter.program.Shape.Basic.WHOLE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.engine.Instance;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** The events that wait their turn. They wait as they are, or in letters if they have more to carry. */
final class Post {
    static final Symbol RAISED = Symbol.field("raised");
    static final Symbol SENT = Symbol.field("sent");
    static final Symbol DELAYED = Symbol.field("delayed");
    static final Symbol DUE = Symbol.field("due");
    static final Symbol SEND_LATER = Symbol.function("post");
    static final Symbol CANCEL = Symbol.function("withdraw");
    private static final Symbol DELIVER = Symbol.function("deliver");
    private static final Symbol LETTER_TYPE = Symbol.type("letter");
    static final Shape LETTER_SHAPE = new Shape.Named(LETTER_TYPE);
    private static final Symbol SPARE = Symbol.field("spare letters");
    static final Symbol ITS_EVENT = Symbol.field("event");
    private static final Symbol ITS_STATE = Symbol.field("done");
    private static final Symbol NEW_LETTER = Symbol.function("letter");
    private static final Symbol DONE_LETTER = Symbol.function("done letter");
    private static final Symbol LETTER = Symbol.local("letter");
    private static final Symbol EVENT = Symbol.local("event");
    private final Needs needs;
    private final Values values;
    private final boolean letters;

    Post(Needs needs, Values values) {
        this.needs = needs;
        this.values = values;
        letters = needs.delays
                || !needs.announced.isEmpty()
                || withParameters().findAny().isPresent();
    }

    /** What waits in a queue for an event with no parameters. */
    Formula item(Formula event) {
        return letters ? NEW_LETTER.call(event) : event;
    }

    Formula item(Signal event, List<Formula> arguments) {
        return arguments.isEmpty()
                ? item(Api.member(event))
                : Api.function("letter for", event).call(arguments);
    }

    static Instruction raiseDone(Node state) {
        return APPEND.of(RAISED, DONE_LETTER.call(Api.member(state)));
    }

    /** Handles the first event in a queue, and tells whether it was taken. */
    static Formula.Call deliver(Symbol queue) {
        return DELIVER.call(queue);
    }

    void declare(Draft draft) {
        Shape item = letters ? LETTER_SHAPE : Api.EVENT;
        List.of(RAISED, SENT, DELAYED, SPARE).forEach(queue -> draft.list(queue, item));
        Symbol taken = Symbol.local("taken");
        Instruction dispatch = needs.machine.events().stream().noneMatch(Signal::isStrict)
                ? give(Handlers.DISPATCH.call(EVENT))
                : block(
                        let(taken, BOOL, Handlers.DISPATCH.call(EVENT)),
                        when(
                                taken.not().and(Refusals.IS_STRICT.call(EVENT)),
                                remark("Its sender is no longer waiting for an answer."),
                                Arithmetic.fault(Refusals.REFUSAL.call(EVENT))),
                        give(taken));
        Symbol queue = Symbol.local("queue");
        Routine deliver = Routine.of(DELIVER)
                .taking(queue, new Shape.Sequence(item))
                .giving(BOOL)
                .described("Handles the event that has waited longest.");
        if (!letters) {
            draft.add(deliver.doing(let(EVENT, Api.EVENT, ITEM.of(queue, ZERO)), REMOVE.of(queue, ZERO), dispatch));
            return;
        }
        Symbol unpack = Symbol.function("unpack");
        draft.add(deliver.doing(
                let(LETTER, LETTER_SHAPE, ITEM.of(queue, ZERO)),
                REMOVE.of(queue, ZERO),
                APPEND.of(SPARE, LETTER),
                only(
                        !needs.announced.isEmpty(),
                        when(
                                LETTER.part(ITS_EVENT).is(Api.NO_EVENT),
                                give(Handlers.DISPATCH_DONE.call(PRESENT.of(LETTER.part(ITS_STATE)))))),
                let(EVENT, Api.EVENT, PRESENT.of(LETTER.part(ITS_EVENT))),
                only(withParameters().findAny().isPresent(), unpack.call(LETTER)),
                dispatch));
        draft.add(Routine.of(unpack)
                .taking(LETTER, LETTER_SHAPE)
                .doing(block(parameters().map(slot -> values.field(slot).set(LETTER.part(values.field(slot)))))));
        declareLetters(draft);
        declareDelays(draft);
    }

    private void declareLetters(Draft draft) {
        List<Definition.Storage> fields =
                new ArrayList<>(List.of(new Definition.Storage(ITS_EVENT, Api.MAYBE_EVENT, null, "")));
        if (!needs.announced.isEmpty()) {
            fields.add(
                    new Definition.Storage(ITS_STATE, Api.MAYBE_STATE, null, "With no event, the state that is done."));
        }
        if (needs.delays) {
            fields.add(new Definition.Storage(DUE, WHOLE, null, ""));
        }
        parameters()
                .forEach(slot ->
                        fields.add(new Definition.Storage(values.field(slot), Api.shape(slot.type()), null, "")));
        draft.add(new Definition.Bundle(
                LETTER_TYPE,
                "An event that waits its turn. Letters are reused, so that they make no garbage.",
                fields));
        draft.add(Routine.of(NEW_LETTER)
                .taking(EVENT, Api.MAYBE_EVENT)
                .giving(LETTER_SHAPE)
                .doing(
                        when(SPARE.isEmpty(), APPEND.of(SPARE, fresh(LETTER_SHAPE))),
                        let(LETTER, LETTER_SHAPE, ITEM.of(SPARE, SIZE.of(SPARE).minus(ONE))),
                        REMOVE.of(SPARE, SIZE.of(SPARE).minus(ONE)),
                        LETTER.part(ITS_EVENT).set(EVENT),
                        give(LETTER)));
        Symbol state = Symbol.local("state");
        draft.add(Routine.of(DONE_LETTER)
                .taking(state, Api.STATE)
                .giving(LETTER_SHAPE)
                .doing(
                        let(LETTER, LETTER_SHAPE, NEW_LETTER.call(Api.NO_EVENT)),
                        LETTER.part(ITS_STATE).set(state),
                        give(LETTER)));
        withParameters()
                .forEach(event -> draft.add(Routine.of(Api.function("letter for", event))
                        .giving(LETTER_SHAPE)
                        .taking(event.formals().stream()
                                .map(formal -> new Routine.Argument(Api.local(formal), Api.shape(formal.type()), null))
                                .toList())
                        .doing(
                                let(LETTER, LETTER_SHAPE, NEW_LETTER.call(Api.member(event))),
                                block(IntStream.range(0, event.formals().size())
                                        .mapToObj(i -> LETTER.part(values.field(
                                                        event.parameters().get(i)))
                                                .set(Api.local(event.formals().get(i))))),
                                give(LETTER))));
    }

    private static void declareDelays(Draft draft) {
        Symbol delay = Symbol.local("delay");
        Symbol place = Symbol.local("place");
        draft.add(Routine.of(SEND_LATER)
                .taking(LETTER, LETTER_SHAPE)
                .taking(delay, WHOLE)
                .described("Events due at the same time keep the order they were sent in.")
                .doing(either(
                        delay.is(ZERO),
                        APPEND.of(SENT, LETTER),
                        either(
                                SIZE.of(DELAYED).below(whole(Instance.MAX_DELAYED)),
                                block(
                                        LETTER.part(DUE).set(Timers.NOW.plus(delay)),
                                        let(place, INDEX, SIZE.of(DELAYED)),
                                        loop(
                                                place.above(ZERO)
                                                        .and(ITEM.of(DELAYED, place.minus(ONE))
                                                                .part(DUE)
                                                                .above(LETTER.part(DUE))),
                                                decrement(place)),
                                        INSERT.of(DELAYED, place, LETTER)),
                                when(
                                        Stepping.HALTED.not(),
                                        Stepping.halt(join(
                                                text("More than " + Instance.MAX_DELAYED
                                                        + " delayed events are waiting, the latest being "),
                                                LABEL.of(PRESENT.of(LETTER.part(ITS_EVENT))))))))));
        draft.add(Routine.of(CANCEL)
                .taking(EVENT, Api.EVENT)
                .doing(
                        let(place, INDEX, SIZE.of(DELAYED)),
                        loop(
                                place.above(ZERO),
                                decrement(place),
                                when(
                                        ITEM.of(DELAYED, place).part(ITS_EVENT).is(EVENT),
                                        APPEND.of(SPARE, ITEM.of(DELAYED, place)),
                                        REMOVE.of(DELAYED, place)))));
    }

    private Stream<Signal> withParameters() {
        return needs.machine.events().stream().filter(event -> !event.formals().isEmpty());
    }

    private Stream<Slot> parameters() {
        return needs.machine.slots().stream().filter(slot -> slot.role() == Slot.Role.PARAMETER);
    }
}
