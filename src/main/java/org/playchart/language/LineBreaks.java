package org.playchart.language;

/** Line breaks for regular expressions, spelt out because the web player's engine lacks Java's escapes for them. */
public final class LineBreaks {
    /** To stand inside a character class. */
    public static final String CHARACTERS = "\n\13\f\r\u0085\u2028\u2029";

    public static final String ONE = "(?:\r\n|[" + CHARACTERS + "])";

    private LineBreaks() {}
}
