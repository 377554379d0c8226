package org.playchart.exporter.program;

/** The type of a value. A language with one kind of number may use it for all three kinds here. */
public sealed interface Shape {
    enum Basic implements Shape {
        NOTHING,
        BOOL,
        /** A double. */
        NUMBER,
        /** A whole number that may need more than 32 bits. */
        WHOLE,
        /** A small whole number. */
        INDEX,
        TEXT
    }
    /** An enum, a record, an interface or another program. Its values may be absent. */
    record Named(Symbol name) implements Shape {}
    /** A list that grows. */
    record Sequence(Shape element) implements Shape {}
    /** A fixed number of cells counted from 0, which start as false, 0 or absent. */
    record Cells(Shape element) implements Shape {}
}
