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
        TEXT,
        /** The language's plain map, from texts to numbers and texts. */
        DATA
    }

    /** An enum, a record, an interface or another program. */
    record Named(Symbol name) implements Shape {}

    /** A value that may be absent. */
    record Maybe(Named present) implements Shape {}

    /** A list that grows. */
    record Sequence(Shape element) implements Shape {}

    /** A fixed number of cells counted from 0, each written before it is read. */
    record Cells(Shape element) implements Shape {}

    /** A value for each member of an enum, which starts as false, 0 or absent. */
    record Table(Symbol keys, Shape element) implements Shape {}
}
