package org.playchart.exporter.program;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type or a field that a program declares. */
public sealed interface Definition {
    Symbol name();

    record Choices(Symbol name, String doc, List<Option> options) implements Definition {}
    /** A member of an enum. Its parent comes before it. */
    record Option(
            Symbol name, String label, String doc, @Nullable Symbol parent) {}
    /** An interface that the game implements; if it is optional, each function does nothing until overridden. */
    record Callbacks(Symbol name, String doc, boolean optional, List<Routine> routines) implements Definition {}
    /** A private record whose fields may be assigned. */
    record Bundle(Symbol name, String doc, List<Storage> fields) implements Definition {}
    /** A field or a constant. With no value, it starts as false, 0 or absent. */
    record Storage(Symbol name, Shape shape, @Nullable Formula value, String doc) implements Definition {}
}
