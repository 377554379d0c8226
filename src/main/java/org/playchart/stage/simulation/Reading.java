package org.playchart.stage.simulation;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.playchart.language.Term;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.machine.Memory;

/** A term that reads something on the stage. */
record Reading(Type type, Function<Cue, Value> reader) implements Term.Reference<Cue> {
    /** One that reads a number, and makes no {@link Value} of it. */
    private record Measure(Type type, ToDoubleFunction<Cue> reader) implements Term.Reference<Cue> {
        @Override
        public double number(Cue cue) {
            return reader.applyAsDouble(cue);
        }

        @Override
        public String text(Cue cue) {
            return new Value(type, number(cue), "").shown();
        }
    }

    static Term<Cue> number(Type type, ToDoubleFunction<Cue> reader) {
        return new Measure(type, reader);
    }

    static Term<Cue> truth(Predicate<Cue> reader) {
        return new Reading(Type.BOOL, cue -> Value.of(reader.test(cue)));
    }

    /** A term of the actor's own chart. */
    static Term<Cue> ofChart(Term<Memory> term) {
        return new Reading(term.type(), cue -> term.value(cue.self().chart().view()));
    }

    @Override
    public double number(Cue cue) {
        return reader.apply(cue).number();
    }

    @Override
    public String text(Cue cue) {
        return reader.apply(cue).shown();
    }
}
