package org.playchart.language;

/** The three parts of a label as they were typed, however broken: {@code [guard]} and {@code / actions} keep their signs. */
public record LabelParts(String trigger, String guard, String actions) {
    public static LabelParts of(String label) {
        int guard = label.length();
        int actions = label.length();
        int depth = 0;
        for (Token token : Lexer.tokens(Span.whole(label))) {
            if (depth <= 0 && token.is("/")) {
                actions = token.span().start();
                break;
            }
            if (depth <= 0 && token.is("[")) {
                guard = Math.min(guard, token.span().start());
            }
            if (token.is("(") || token.is("[")) {
                depth++;
            } else if (token.is(")") || token.is("]")) {
                depth--;
            }
        }
        guard = Math.min(guard, actions);
        return new LabelParts(label.substring(0, guard), label.substring(guard, actions), label.substring(actions));
    }
}
