package org.playchart.stage;

import java.util.List;

/**
 * One field of a form.
 *
 * @param fallback the text that stands in when none is typed; empty if one must be
 * @param choices the words that a {@link Sort#CHOICE} may be
 */
public record Attribute(String name, Sort sort, String fallback, List<String> choices) {
    /** How the typed text is read. */
    public enum Sort {
        NUMBER,
        CONDITION,
        COLOUR,
        CHOICE,
        /** Words with {@code {expressions}}. */
        WORDS,
        /** Pairs of expressions: {@code 12, 0; -9, 8; -9, -8}. */
        POINTS,
        /** The name of a kind or a tag, or where one can go along it, of a path. */
        KIND,
        /** The path of a file, from the project's folder. */
        FILE
    }

    static final Attribute IF = of("if", Sort.CONDITION, "true");

    public Attribute {
        choices = List.copyOf(choices);
    }

    static Attribute of(String name, Sort sort, String fallback) {
        return new Attribute(name, sort, fallback, List.of());
    }

    static Attribute required(String name, Sort sort) {
        return of(name, sort, "");
    }

    static Attribute number(String name, String fallback) {
        return of(name, Sort.NUMBER, fallback);
    }

    /** The first choice is the default. */
    static Attribute choice(String name, String... choices) {
        return new Attribute(name, Sort.CHOICE, choices[0], List.of(choices));
    }

    public boolean isRequired() {
        return fallback.isEmpty();
    }
}
