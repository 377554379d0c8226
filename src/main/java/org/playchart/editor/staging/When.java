package org.playchart.editor.staging;

/**
 * What makes an arrow fire, said once; {@link Causes} writes the event, key or rule that it takes.
 *
 * @param first a key, a kind, a time or a condition
 * @param second the kind that the first touches
 */
public record When(Sort sort, String first, String second) {
    public enum Sort {
        KEY,
        TOUCH,
        NONE_LEFT,
        TIME,
        CONDITION,
        EVENT
    }

    public static When of(Sort sort, String first) {
        return new When(sort, first, "");
    }
}
