package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.FALSE;
import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.TRUE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.decrement;
import static org.playchart.exporter.program.Code.each;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.increment;
import static org.playchart.exporter.program.Code.isBlank;
import static org.playchart.exporter.program.Code.join;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.remark;
import static org.playchart.exporter.program.Code.text;
import static org.playchart.exporter.program.Code.when;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.ABS;
import static org.playchart.exporter.program.Primitive.DIGITS;
import static org.playchart.exporter.program.Primitive.FLOOR;
import static org.playchart.exporter.program.Primitive.IS_FINITE;
import static org.playchart.exporter.program.Primitive.MAX;
import static org.playchart.exporter.program.Primitive.MIN;
import static org.playchart.exporter.program.Primitive.NEGATE;
import static org.playchart.exporter.program.Primitive.SIZE;
import static org.playchart.exporter.program.Primitive.TEXT_LENGTH;
import static org.playchart.exporter.program.Primitive.TEXT_TAIL;
import static org.playchart.exporter.program.Primitive.TO_WHOLE;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.INDEX;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;
import static org.playchart.exporter.program.Shape.Basic.TEXT;
import static org.playchart.exporter.program.Shape.Basic.WHOLE;

import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.language.Context;
import org.playchart.language.Numbers;

/** The functions on numbers and texts about which languages disagree, written from primitives on which they agree. */
final class Arithmetic {
    /** Each program that uses these declares it. */
    static final Symbol FAULT = Symbol.function("fault");

    static final Symbol MODULO = Symbol.function("modulo");
    static final Symbol ROUND = Symbol.function("round");
    static final Symbol SIGN = Symbol.function("sign");
    static final Symbol CLAMP = Symbol.function("clamp");
    static final Symbol DIVIDED = Symbol.function("divide");
    static final Symbol REMAINDER = Symbol.function("remainder");
    static final Symbol FINITE = Symbol.function("finite");
    static final Symbol BOUNDED = Symbol.function("bounded");
    static final Symbol TO_MILLIS = Symbol.function("to millis");
    static final Symbol FORMAT = Symbol.function("format");
    static final Symbol FIXED = Symbol.function("format fixed");
    static final Symbol LISTED = Symbol.function("listed");
    private static final Symbol X = Symbol.local("value");
    private static final Symbol DIVISOR = Symbol.local("divisor");
    private static final Symbol NAME = Symbol.local("name");
    private static final Symbol SIZE_OF = Symbol.local("size");
    private static final Symbol UNITS = Symbol.local("whole");

    private Arithmetic() {}

    static Instruction fault(Formula message) {
        return FAULT.call(message);
    }

    static void declare(Draft draft) {
        Symbol low = Symbol.local("low");
        Symbol high = Symbol.local("high");
        Symbol rest = Symbol.local("rest");
        draft.add(numeric(MODULO)
                .taking(DIVISOR, NUMBER)
                .described("The remainder, with the sign of the divisor.")
                .doing(
                        let(rest, NUMBER, X.minus(DIVISOR.times(FLOOR.of(X.over(DIVISOR))))),
                        remark("Rounding can leave it a hair outside its range."),
                        give(rest.over(DIVISOR)
                                .below(ZERO)
                                .or(rest.over(DIVISOR).atLeast(ONE))
                                .choose(number(0), rest))));
        draft.add(numeric(ROUND)
                .described("Halves go away from zero.")
                .doing(
                        let(SIZE_OF, NUMBER, ABS.of(X)),
                        let(UNITS, NUMBER, FLOOR.of(SIZE_OF)),
                        when(SIZE_OF.minus(UNITS).atLeast(number(0.5)), increment(UNITS)),
                        give(X.below(ZERO).choose(NEGATE.of(UNITS), UNITS))));
        draft.add(numeric(SIGN)
                .doing(give(X.above(ZERO).choose(number(1), X.below(ZERO).choose(number(-1), X)))));
        draft.add(numeric(CLAMP).taking(low, NUMBER).taking(high, NUMBER).doing(give(MIN.of(MAX.of(X, low), high))));
        draft.add(division(DIVIDED, X.over(DIVISOR)));
        draft.add(division(REMAINDER, MODULO.call(X, DIVISOR)));
        draft.add(numeric(FINITE)
                .taking(NAME, TEXT)
                .described("A number as it may be stored: finite, and never -0.")
                .doing(
                        when(IS_FINITE.of(X), give(X.plus(number(0)))),
                        fault(join(text("The number for "), NAME, text(" is too large"))),
                        give(number(0))));
        draft.add(Routine.of(BOUNDED)
                .taking(X, TEXT)
                .taking(NAME, TEXT)
                .giving(TEXT)
                .described("A text as it may be stored.")
                .doing(
                        when(TEXT_LENGTH.of(X).atMost(whole(Context.MAX_TEXT)), give(X)),
                        fault(join(text("The text for "), NAME, text(" is too long"))),
                        give(text(""))));
        Symbol seconds = Symbol.local("seconds");
        draft.add(Routine.of(TO_MILLIS)
                .taking(seconds, NUMBER)
                .taking(low, NUMBER)
                .giving(WHOLE)
                .doing(give(TO_WHOLE.of(CLAMP.call(
                        ROUND.call(FINITE.call(seconds, text("a delay")).times(number(1000))), low, number((double)
                                Numbers.MAX_MILLIS))))));
        declareFormats(draft);
        declareListed(draft);
    }

    private static Routine numeric(Symbol name) {
        return Routine.of(name).taking(X, NUMBER).giving(NUMBER);
    }

    private static Routine division(Symbol name, Formula result) {
        Symbol source = Symbol.local("source");
        return numeric(name)
                .taking(DIVISOR, NUMBER)
                .taking(source, TEXT)
                .described("Dividing by zero gives 0, and is a fault if the source is given.")
                .doing(
                        when(DIVISOR.isNot(ZERO), give(result)),
                        when(isBlank(source).not(), fault(join(text("Division by zero in "), source))),
                        give(number(0)));
    }

    private static void declareFormats(Draft draft) {
        Symbol spell = Symbol.function("spell");
        Symbol decimals = Symbol.local("decimals");
        Symbol trimmed = Symbol.local("trimmed");
        Symbol scale = Symbol.local("scale");
        Symbol fraction = Symbol.local("fraction");
        Symbol digits = Symbol.local("digits");
        draft.add(numeric(FORMAT)
                .giving(TEXT)
                .described("At most six decimals, no trailing zeros and no -0.")
                .doing(give(spell.call(X, whole(Numbers.MAX_DECIMALS), TRUE))));
        draft.add(numeric(FIXED).taking(decimals, INDEX).giving(TEXT).doing(give(spell.call(X, decimals, FALSE))));
        draft.add(numeric(spell)
                .taking(decimals, INDEX)
                .taking(trimmed, BOOL)
                .giving(TEXT)
                .doing(
                        let(scale, NUMBER, number(1)),
                        loop(decimals.above(ZERO), scale.set(scale.times(number(10))), decrement(decimals)),
                        let(SIZE_OF, NUMBER, IS_FINITE.of(X).choose(ABS.of(X), number(0))),
                        let(UNITS, NUMBER, FLOOR.of(SIZE_OF)),
                        let(fraction, NUMBER, ROUND.call(SIZE_OF.minus(UNITS).times(scale))),
                        when(fraction.is(scale), increment(UNITS), fraction.set(number(0))),
                        loop(
                                trimmed.and(scale.above(ONE))
                                        .and(MODULO.call(fraction, number(10)).is(ZERO)),
                                fraction.set(fraction.over(number(10))),
                                scale.set(scale.over(number(10)))),
                        let(
                                digits,
                                TEXT,
                                join(
                                        X.below(ZERO)
                                                .and(UNITS.plus(fraction).above(ZERO))
                                                .choose(text("-"), text("")),
                                        DIGITS.of(UNITS))),
                        give(scale.is(ONE)
                                .choose(
                                        digits,
                                        join(digits, text("."), TEXT_TAIL.of(DIGITS.of(scale.plus(fraction))))))));
    }

    private static void declareListed(Draft draft) {
        Symbol names = Symbol.local("names");
        Symbol list = Symbol.local("list");
        Symbol left = Symbol.local("left");
        draft.add(Routine.of(LISTED)
                .taking(names, new Shape.Sequence(TEXT))
                .giving(TEXT)
                .described("Such as \"A, B and C\".")
                .doing(
                        let(list, TEXT, text("")),
                        let(left, INDEX, SIZE.of(names)),
                        each(
                                NAME,
                                TEXT,
                                names,
                                decrement(left),
                                list.set(join(
                                        list,
                                        NAME,
                                        left.above(ONE)
                                                .choose(text(", "), left.is(ONE).choose(text(" and "), text("")))))),
                        give(list)));
    }
}
