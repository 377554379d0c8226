package org.playchart.exporter.program;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One class.
 *
 * @param given the fields that are handed to its constructor
 * @param roles the interfaces of another program that it implements
 */
public record Program(
        Symbol name,
        String doc,
        List<Symbol> given,
        List<Symbol> roles,
        List<Definition> definitions,
        List<Routine> routines) {
    /** The function, if there is one, with which a process starts. */
    public static final Symbol MAIN = Symbol.function("play");

    public <T extends Definition> Stream<T> all(Class<T> kind) {
        return definitions.stream().filter(kind::isInstance).map(kind::cast);
    }

    public boolean has(Predicate<Piece> wanted) {
        return routines.stream().anyMatch(routine -> routine.body().has(wanted));
    }
}
