package org.playchart.exporter.program;

import java.util.List;

/** The operations that a printer must provide. Operands are evaluated from left to right. */
public enum Primitive {
    OR,
    AND,
    NOT,
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    NEGATE,
    /** Condition, then, otherwise. */
    CHOOSE,
    /** Of two doubles; NaN if either is. */
    MIN,
    MAX,
    ABS,
    FLOOR,
    CEIL,
    IS_FINITE,
    TO_WHOLE,
    TO_NUMBER,
    /** Any number of texts, one after another. */
    JOIN,
    SAME_TEXT,
    /** In UTF-16 units. */
    TEXT_LENGTH,
    /** A text without its first character, which is ASCII. */
    TEXT_TAIL,
    /** Text, old, new; all the old ones are replaced. */
    REPLACE,
    /** All the decimal digits of a whole number that is not negative. */
    DIGITS,
    /** A finite number as a text that reads back as the same double. */
    EXACT,
    /** A text's UTF-8 bytes, each from 0 to 255, to loop over. */
    BYTES,
    /** A value that may be absent, and is known not to be. */
    PRESENT,
    /** The designer's name for a member of an enum. */
    LABEL,
    /** The member that holds this one, or absent. */
    PARENT,
    /** A member's place in its enum, from 0. */
    ORDINAL,
    /** Cells, index. */
    CELL,
    /** Table, member. */
    ENTRY,
    /** From one table to another. */
    COPY,
    SIZE,
    /** List, index from 0. */
    ITEM,
    APPEND,
    /** List, index, item. */
    INSERT,
    /** List, index. */
    REMOVE,
    CLEAR,
    /** Data, key, and a number or a text. */
    PUT,
    /** Data, key; NaN unless a number is there. */
    NUMBER_AT,
    /** Data, key; empty unless a text is there. */
    TEXT_AT,
    /** Data, key. */
    HAS_TEXT,
    /** A line to standard output. */
    PRINT,
    /** A line to standard error. */
    COMPLAIN;

    public Formula.Operation of(Formula... operands) {
        return new Formula.Operation(this, List.of(operands));
    }
}
