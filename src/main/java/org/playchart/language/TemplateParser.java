package org.playchart.language;

import java.util.ArrayList;
import java.util.List;

/** Reads text with {@code {holes}}. */
final class TemplateParser {
    private TemplateParser() {}

    /** {@code inner} is the text itself, and {@code outer} includes its quotes. */
    static Expr parse(Span inner, Span outer, int depth) {
        String source = inner.source();
        List<Expr> parts = new ArrayList<>();
        int wordsStart = inner.start();
        for (int at = wordsStart; at < inner.end(); at++) {
            if (source.charAt(at) == '\\') {
                at++;
            } else if (source.charAt(at) == '{') {
                int close = Quotes.closingBrace(source, at, inner.end());
                if (close < 0) {
                    throw new LabelException(
                            "This { has no closing }. For the sign itself, write \\{", new Span(source, at, at + 1));
                }
                addWords(parts, new Span(source, wordsStart, at));
                parts.add(hole(new Tokens(new Span(source, at + 1, close), depth)));
                at = close;
                wordsStart = close + 1;
            }
        }
        if (parts.isEmpty()) {
            return new Expr.Literal(Value.of(Quotes.unescape(inner.text())), outer);
        }
        addWords(parts, new Span(source, wordsStart, inner.end()));
        return new Expr.Template(List.copyOf(parts), outer);
    }

    private static void addWords(List<Expr> parts, Span words) {
        if (words.start() < words.end()) {
            parts.add(new Expr.Literal(Value.of(Quotes.unescape(words.text())), words));
        }
    }

    private static Expr hole(Tokens tokens) {
        Expr value = new ExpressionParser(tokens).expression();
        if (tokens.accept(":")) {
            if (!tokens.peek().text().matches("[0-" + Numbers.MAX_DECIMALS + "]")) {
                throw tokens.expected("a number of decimals from 0 to " + Numbers.MAX_DECIMALS);
            }
            value = new Expr.Fixed(value, Integer.parseInt(tokens.next().text()), tokens.since(value.span()));
        }
        tokens.expectEnd();
        return value;
    }
}
