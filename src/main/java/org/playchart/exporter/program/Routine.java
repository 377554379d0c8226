package org.playchart.exporter.program;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A function.
 *
 * @param twin another whose name it shares, in a language that has overloading
 */
public record Routine(
        Symbol name,
        List<Argument> arguments,
        Shape result,
        Instruction.Block body,
        boolean exposed,
        String doc,
        @Nullable Symbol twin) {
    /** A parameter. With a fallback it may be left out, as may all that follow it. */
    public record Argument(
            Symbol name, Shape shape, @Nullable Formula fallback) {}

    public static Routine of(Symbol name) {
        return new Routine(name, List.of(), Shape.Basic.NOTHING, Code.SKIP, false, "", null);
    }

    public Routine taking(Symbol argument, Shape shape) {
        return taking(List.of(new Argument(argument, shape, null)));
    }

    public Routine taking(List<Argument> more) {
        return new Routine(
                name, Stream.concat(arguments.stream(), more.stream()).toList(), result, body, exposed, doc, twin);
    }

    public Routine giving(Shape result) {
        return new Routine(name, arguments, result, body, exposed, doc, twin);
    }

    public Routine doing(Instruction... body) {
        return new Routine(name, arguments, result, Code.block(body), exposed, doc, twin);
    }

    public Routine described(String doc) {
        return new Routine(name, arguments, result, body, exposed, doc, twin);
    }
    /** As part of the API. */
    public Routine offered(String doc) {
        return new Routine(name, arguments, result, body, true, doc, twin);
    }

    public Routine overloading(Symbol twin) {
        return new Routine(name, arguments, result, body, exposed, doc, twin);
    }
}
