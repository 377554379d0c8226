package org.playchart.api;

import java.util.List;
import java.util.stream.IntStream;
import org.playchart.language.Formal;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.machine.Signal;

/** Between a game's plain values and a chart's typed ones. An enum's value is its name. */
final class JavaValues {
    private JavaValues() {}

    static Object toJava(Value value, Type declared) {
        if (declared.equals(Type.BOOL)) {
            return value.number() != 0;
        } else if (declared.equals(Type.INT)) {
            return (long) value.number();
        } else if (declared.equals(Type.NUM)) {
            return value.number();
        }
        return value.shown();
    }

    /** {@code name} is what a refusal calls the value's place. */
    static Value toChart(Object given, Type wanted, String name) {
        if (given instanceof Boolean truth && wanted.equals(Type.BOOL)) {
            return Value.of(truth);
        } else if (given instanceof Number number
                && Double.isFinite(number.doubleValue())
                && wanted.accepts(Value.of(number.doubleValue()).type())) {
            return Value.of(number.doubleValue());
        } else if (given instanceof String text && wanted.isText()) {
            return Value.of(text);
        } else if (given instanceof String text && wanted.values().contains(text)) {
            return new Value(wanted, wanted.values().indexOf(text), "");
        }
        throw new IllegalArgumentException(name + " must be " + wanted.described() + ", not " + given);
    }

    /** Those that are left off the end take their defaults. */
    static List<Value> arguments(Signal event, Object[] given) {
        List<Formal> formals = event.formals();
        if (given.length > formals.size()) {
            throw new IllegalArgumentException("Too many arguments: " + event.name() + " takes " + formals.size());
        }
        return given.length == 0
                ? event.defaults()
                : IntStream.range(0, formals.size())
                        .mapToObj(i -> i < given.length
                                ? toChart(
                                        given[i],
                                        formals.get(i).type(),
                                        formals.get(i).name() + " of " + event.name())
                                : event.defaults().get(i))
                        .toList();
    }
}
