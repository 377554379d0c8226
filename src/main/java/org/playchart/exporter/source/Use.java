package org.playchart.exporter.source;

/** What a name is for, which decides its style and the names that it must differ from. */
public enum Use {
    /** A program, and so a file. */
    CLASS,
    /** An enum or a record. */
    TYPE,
    INTERFACE,
    /** A member of an enum. */
    OPTION,
    /** A constant through which a game looks up labels or parents. */
    LOOKUP,
    CONSTANT,
    FIELD,
    /** A field of a record. */
    PART,
    /** A function of the API. */
    METHOD,
    PROPERTY,
    /** A private function. */
    HELPER,
    COMMAND,
    NOTICE,
    /** A method of an object of the game's. */
    CALLBACK,
    LOCAL
}
