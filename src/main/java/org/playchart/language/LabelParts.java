package org.playchart.language;

import java.util.Set;

/** The three parts of a label as they were typed, however broken: {@code [guard]} and {@code / actions} keep their signs. */
public record LabelParts(String trigger, String guard, String actions) {
    private static final Set<String> CONNECTING = Set.of("and", "or", "not", "if", "else", "after");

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

    /** The text on one line, with a semicolon for each line break that parts two actions. */
    public static String onOneLine(String text) {
        StringBuilder line = new StringBuilder();
        int depth = 0;
        int end = 0;
        boolean complete = false;
        for (Token token : Lexer.tokens(Span.whole(text))) {
            String gap = text.substring(end, token.span().start());
            boolean word = token.kind() == Token.Kind.WORD && !CONNECTING.contains(token.text());
            boolean parts = depth == 0 && complete && (word || token.is("if") || token.kind() == Token.Kind.QUOTED);
            line.append(!token.startsLine() ? gap : parts ? "; " : " ")
                    .append(token.span().text());
            depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
            complete = word || token.is(")") || (token.kind() != Token.Kind.SIGN && token.kind() != Token.Kind.WORD);
            end = token.span().end();
        }
        return line.toString().replaceAll("\\R", " ");
    }
}
