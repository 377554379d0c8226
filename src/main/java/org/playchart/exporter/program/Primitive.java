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
    /** A text without its first character. */
    TEXT_TAIL,
    /** All the decimal digits of a whole number that is not negative. */
    DIGITS,
    /** A text's UTF-8 bytes, each from 0 to 255, to loop over. */
    BYTES,
    /** A text as a JSON string. */
    JSON,
    /** The designer's name for a member of an enum. */
    LABEL,
    /** The member that holds this one, or absent. */
    PARENT,
    /** A member's place in its enum, from 0. */
    ORDINAL,
    /** Cells, index. */
    CELL,
    /** From cells, to cells of the same length. */
    COPY,
    SIZE,
    IS_EMPTY,
    CONTAINS,
    /** List, index from 0. */
    ITEM,
    APPEND,
    /** List, index, item. */
    INSERT,
    /** List, index; gives the item. */
    REMOVE,
    CLEAR,
    /** A line to standard output. */
    PRINT,
    /** A line to standard error. */
    COMPLAIN,
    /** Ends the process with a status. */
    EXIT;

    public Formula.Operation of(Formula... operands) {
        return new Formula.Operation(this, List.of(operands));
    }
}
