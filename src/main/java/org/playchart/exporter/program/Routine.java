package org.playchart.exporter.program;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A function.
 *
 * @param twin another whose name it shares, in a language that has overloading
 * @param property what it reads or, given an argument, writes, in a language that has properties
 */
public record Routine(
        Symbol name,
        List<Argument> arguments,
        Shape result,
        Instruction.Block body,
        boolean exposed,
        String doc,
        @Nullable Symbol twin,
        @Nullable Symbol property) {
    /** A parameter. With a fallback it may be left out, as may all that follow it. */
    public record Argument(
            Symbol name, Shape shape, @Nullable Formula fallback) {}

    public static Routine of(Symbol name) {
        return new Routine(name, List.of(), Shape.Basic.NOTHING, Code.SKIP, false, "", null, null);
    }

    public Routine taking(Symbol argument, Shape shape) {
        return taking(List.of(new Argument(argument, shape, null)));
    }

    public Routine taking(List<Argument> more) {
        List<Argument> all = Stream.concat(arguments.stream(), more.stream()).toList();
        return new Routine(name, all, result, body, exposed, doc, twin, property);
    }

    public Routine giving(Shape result) {
        return new Routine(name, arguments, result, body, exposed, doc, twin, property);
    }

    public Routine doing(Instruction... body) {
        return new Routine(name, arguments, result, Code.block(body), exposed, doc, twin, property);
    }

    public Routine described(String doc) {
        return new Routine(name, arguments, result, body, exposed, doc, twin, property);
    }

    /** As part of the API. */
    public Routine offered(String doc) {
        return new Routine(name, arguments, result, body, true, doc, twin, property);
    }

    public Routine overloading(Symbol twin) {
        return new Routine(name, arguments, result, body, exposed, doc, twin, property);
    }

    public Routine accessing(Symbol property) {
        return new Routine(name, arguments, result, body, exposed, doc, twin, property);
    }

    /** What it gives, if giving that is all that it does, as with one that reads a property. */
    public Formula answer() {
        return Objects.requireNonNull(((Instruction.Return) body.parts().get(0)).value());
    }

    /** As a property of its own name. */
    public Routine asProperty() {
        return accessing(name);
    }
}
