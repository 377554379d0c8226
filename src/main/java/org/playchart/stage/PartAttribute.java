package org.playchart.stage;

import java.util.List;

/**
 * One setting of a body, look or move.
 *
 * @param defaultText used when nothing is typed; empty if the attribute is required
 * @param choices the words that a {@link Syntax#CHOICE} may be
 */
public record PartAttribute(String name, Syntax syntax, String defaultText, List<String> choices) {
    /** How the typed text is read. */
    public enum Syntax {
        NUMBER,
        CONDITION,
        COLOUR,
        CHOICE,
        /** Text with {@code {expressions}}. */
        TEMPLATE,
        /** Pairs of expressions: {@code 12, 0; -9, 8; -9, -8}. */
        POINTS,
        /** The name of a kind or a tag; for {@code go}, also of a path. */
        KIND,
        /** The name of one of the kind's clips. */
        CLIP,
        /** The path of a file, from the project's folder. */
        FILE
    }

    static final PartAttribute IF = of("if", Syntax.CONDITION, "true");

    public PartAttribute {
        choices = List.copyOf(choices);
    }

    static PartAttribute of(String name, Syntax sort, String fallback) {
        return new PartAttribute(name, sort, fallback, List.of());
    }

    static PartAttribute required(String name, Syntax sort) {
        return of(name, sort, "");
    }

    static PartAttribute number(String name, String fallback) {
        return of(name, Syntax.NUMBER, fallback);
    }

    /** The first choice is the default. */
    static PartAttribute choice(String name, String... choices) {
        return new PartAttribute(name, Syntax.CHOICE, choices[0], List.of(choices));
    }

    public boolean isRequired() {
        return defaultText.isEmpty();
    }
}
