package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.block;
import static org.playchart.exporter.program.Code.fail;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.only;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.DIGITS;
import static org.playchart.exporter.program.Primitive.EQUAL;
import static org.playchart.exporter.program.Primitive.EXACT;
import static org.playchart.exporter.program.Primitive.FLOOR;
import static org.playchart.exporter.program.Primitive.IS_FINITE;
import static org.playchart.exporter.program.Primitive.LABEL;
import static org.playchart.exporter.program.Primitive.REPLACE;
import static org.playchart.exporter.program.Primitive.SAME_TEXT;
import static org.playchart.exporter.program.Primitive.TEXT_LENGTH;
import static org.playchart.exporter.program.Primitive.TO_NUMBER;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;
import static org.playchart.exporter.program.Shape.Basic.TEXT;
import static org.playchart.exporter.program.Shape.Basic.WHOLE;

import java.util.ArrayList;
import java.util.List;
import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;
import org.playchart.language.Context;
import org.playchart.language.Formal;
import org.playchart.language.Names;
import org.playchart.language.Quotes;
import org.playchart.language.Type;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** Writes down what a chart is sent, as the lines of a script. */
record Recording(Draft draft, Needs needs, Values values) {
    static final Symbol ON = Symbol.field("recording");

    private static final Symbol WAITING = Symbol.field("wait unrecorded");
    private static final Symbol UNTIL = Symbol.field("recorded until");
    private static final Symbol START = Symbol.function("record start");
    private static final Symbol EVENT = Symbol.function("record event");
    private static final Symbol INPUTS = Symbol.function("record inputs");
    private static final Symbol WAIT = Symbol.function("record wait");
    private static final Symbol LINE = Symbol.function("record line");
    private static final Symbol SPELL_NUMBER = Symbol.function("spell number");
    private static final Symbol SPELL_TEXT = Symbol.function("spell text");
    private static final Symbol SEED = Symbol.local("seed");

    static Instruction start(Needs needs, Formula seed) {
        return when(ON, needs.draws ? START.call(seed) : START.call());
    }

    static Instruction send(Formula event, List<Formal> formals, Values values) {
        List<Formula> words = new ArrayList<>();
        for (Formal formal : formals) {
            words.add(text((words.isEmpty() ? " " : ", ") + formal.name() + "="));
            words.add(spelled(values.seen(Api.local(formal), formal.type()), formal.type()));
        }
        return when(ON, EVENT.call(event, join(words.toArray(Formula[]::new))));
    }

    /** Must come just before the inputs take their next values. */
    static Instruction inputs() {
        return when(ON.and(Activity.STARTED), INPUTS.call());
    }

    /** The wait is written once it is over, or in parts if a callback sends an event on the way. */
    static Instruction beginWait() {
        return WAITING.set(ON);
    }

    static Instruction endWait() {
        return when(ON, WAIT.call());
    }

    static Instruction stop(String why) {
        return when(ON, write(text("# " + why)), ON.set(FALSE));
    }

    void declare() {
        Symbol line = Symbol.local("line");
        Symbol event = Symbol.local("event");
        Symbol arguments = Symbol.local("values");
        List<Slot> inputs = needs.machine.inputs();
        List.of(ON, WAITING).forEach(flag -> draft.field(flag, BOOL));
        draft.field(UNTIL, WHOLE);
        draft.add(Routine.of(Symbol.function("record"))
                .offered(
                        "Has all that the chart is sent given back line by line, as a .play script that Playchart can run. Call it before the start.")
                .doing(
                        when(
                                Activity.STARTED,
                                fail(Instruction.Failure.WRONG_MOMENT, "A recording must begin before the start")),
                        ON.set(TRUE)));
        draft.add((needs.draws ? Routine.of(START).taking(SEED, NUMBER) : Routine.of(START))
                .doing(
                        write(text(
                                "chart " + Names.spelled(needs.machine.chart().name()))),
                        only(needs.draws, write(join(text("seed "), Arithmetic.FORMAT.call(Luck.REDUCED.call(SEED))))),
                        block(inputs.stream().map(input -> write(setting(input)))),
                        only(!inputs.isEmpty(), write(text("start")))));
        draft.add(Routine.of(EVENT)
                .taking(event, Api.EVENT)
                .taking(arguments, TEXT)
                .doing(when(Activity.STARTED, LINE.call(join(text("send "), spelled(event), arguments)))));
        draft.add(Routine.of(INPUTS)
                .doing(block(inputs.stream()
                        .map(input -> when(
                                (input.type().isText() ? SAME_TEXT : EQUAL)
                                        .of(values.field(input), Values.next(input))
                                        .not(),
                                LINE.call(setting(input)))))));
        draft.add(Routine.of(LINE).taking(line, TEXT).doing(WAIT.call(), write(line)));
        draft.add(Routine.of(WAIT)
                .doing(when(
                        WAITING.or(UNTIL.below(Timers.NOW)),
                        let(
                                line,
                                TEXT,
                                join(text("wait "), DIGITS.of(TO_NUMBER.of(Timers.NOW.minus(UNTIL))), text("ms"))),
                        WAITING.set(FALSE),
                        UNTIL.set(Timers.NOW),
                        write(line))));
        declareSpelling();
    }

    private void declareSpelling() {
        Symbol value = Symbol.local("value");
        draft.add(Routine.of(SPELL_NUMBER)
                .taking(value, NUMBER)
                .giving(TEXT)
                .doing(
                        when(
                                IS_FINITE.of(value).not().or(value.is(FLOOR.of(value))),
                                give(Arithmetic.FORMAT.call(value))),
                        give(EXACT.of(value))));
        draft.add(Routine.of(SPELL_TEXT)
                .taking(value, TEXT)
                .giving(TEXT)
                .doing(
                        when(TEXT_LENGTH.of(value).above(whole(Context.MAX_TEXT)), value.set(text(""))),
                        block(Quotes.ESCAPED.stream()
                                .map(sign -> value.set(REPLACE.of(value, text(sign), text(Quotes.escape(sign)))))),
                        give(join(text("\""), value, text("\"")))));
    }

    private Formula spelled(Symbol event) {
        List<String> names = needs.machine.events().stream().map(Signal::name).toList();
        return names.stream().allMatch(Names::isWord) ? LABEL.of(event) : SPELL_TEXT.call(LABEL.of(event));
    }

    private static Formula setting(Slot input) {
        return join(text("set " + input.name() + " = "), spelled(Values.next(input), input.type()));
    }

    private static Formula spelled(Formula value, Type type) {
        return type.isNumber()
                ? SPELL_NUMBER.call(value)
                : type.isText() ? SPELL_TEXT.call(value) : Terms.shown(value, type);
    }

    private static Instruction write(Formula line) {
        return Notices.tell(Notices.RECORDED, line);
    }
}
