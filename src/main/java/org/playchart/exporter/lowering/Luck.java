package org.playchart.exporter.lowering;

import static org.playchart.exporter.program.Code.ONE;
import static org.playchart.exporter.program.Code.ZERO;
import static org.playchart.exporter.program.Code.each;
import static org.playchart.exporter.program.Code.give;
import static org.playchart.exporter.program.Code.increment;
import static org.playchart.exporter.program.Code.let;
import static org.playchart.exporter.program.Code.loop;
import static org.playchart.exporter.program.Code.number;
import static org.playchart.exporter.program.Code.whole;
import static org.playchart.exporter.program.Primitive.ABS;
import static org.playchart.exporter.program.Primitive.BYTES;
import static org.playchart.exporter.program.Primitive.FLOOR;
import static org.playchart.exporter.program.Primitive.MIN;
import static org.playchart.exporter.program.Shape.Basic.BOOL;
import static org.playchart.exporter.program.Shape.Basic.INDEX;
import static org.playchart.exporter.program.Shape.Basic.NUMBER;
import static org.playchart.exporter.program.Shape.Basic.TEXT;

import org.playchart.exporter.program.Draft;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Symbol;
import org.playchart.language.Dice;

/** The random generator, as {@link Dice} defines it. */
final class Luck {
    static final Symbol RESEED = Symbol.function("reseed");
    static final Symbol REDUCED = Symbol.function("reduced seed");
    static final Symbol HASH = Symbol.function("hash");
    static final Symbol ROLL = Symbol.function("roll");
    static final Symbol RANDOM = Symbol.function("random");
    static final Symbol CHANCE = Symbol.function("chance");
    static final Symbol MODULUS = Symbol.constant("modulus");
    static final Symbol DICE = Symbol.field("dice");
    private static final Symbol DRAW = Symbol.function("draw");
    private static final Formula MULTIPLIER = number(48_271);

    private Luck() {}

    static void declare(Draft draft) {
        Symbol low = Symbol.local("low");
        Symbol high = Symbol.local("high");
        Symbol probability = Symbol.local("probability");
        Formula fraction = DRAW.call().over(MODULUS.minus(ONE));
        draft.field(MODULUS, NUMBER, number((double) Dice.MODULUS));
        draft.field(DICE, NUMBER);
        declareSeeding(draft);
        draft.add(Routine.of(DRAW)
                .giving(NUMBER)
                .doing(DICE.set(modulo(DICE.times(MULTIPLIER), MODULUS)), give(DICE.minus(ONE))));
        draft.add(Routine.of(ROLL)
                .taking(low, NUMBER)
                .taking(high, NUMBER)
                .giving(NUMBER)
                .doing(give(MIN.of(low, high)
                        .plus(modulo(DRAW.call(), ABS.of(high.minus(low)).plus(ONE))))));
        draft.add(Routine.of(RANDOM)
                .taking(low, NUMBER)
                .taking(high, NUMBER)
                .giving(NUMBER)
                .doing(give(low.plus(high.minus(low).times(fraction)))));
        draft.add(Routine.of(CHANCE).taking(probability, NUMBER).giving(BOOL).doing(give(fraction.below(probability))));
    }

    private static void declareSeeding(Draft draft) {
        Symbol seed = Symbol.local("seed");
        Symbol rounds = Symbol.local("rounds");
        Symbol sum = Symbol.local("sum");
        Symbol next = Symbol.local("next");
        draft.add(Routine.of(REDUCED)
                .taking(seed, NUMBER)
                .giving(NUMBER)
                .doing(
                        let(next, NUMBER, modulo(FLOOR.of(seed), MODULUS)),
                        give(next.atLeast(ZERO).and(next.below(MODULUS)).choose(next, number(0)))));
        draft.add(Routine.of(RESEED)
                .taking(seed, NUMBER)
                .doing(
                        DICE.set(REDUCED.call(seed)),
                        let(rounds, INDEX, ZERO),
                        loop(
                                rounds.below(whole(4)),
                                DICE.set(modulo(
                                        DICE.times(modulo(DICE, number(65_521)).plus(MULTIPLIER))
                                                .plus(ONE),
                                        MODULUS)),
                                increment(rounds)),
                        DICE.set(modulo(DICE, MODULUS.minus(ONE)).plus(ONE))));
        draft.add(Routine.of(HASH)
                .taking(seed, TEXT)
                .giving(NUMBER)
                .doing(
                        let(sum, NUMBER, number(0)),
                        each(
                                next,
                                INDEX,
                                BYTES.of(seed),
                                sum.set(modulo(sum.times(number(31)).plus(next), MODULUS))),
                        give(sum)));
    }

    private static Formula modulo(Formula dividend, Formula divisor) {
        return Arithmetic.MODULO.call(dividend, divisor);
    }
}
