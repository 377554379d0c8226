package org.playchart.editor.staging;

import java.util.ArrayList;
import java.util.List;
import org.playchart.editor.edit.Lists;
import org.playchart.language.Lexer;
import org.playchart.language.Span;
import org.playchart.language.Token;

/** Cuts half-typed text at the signs that stand outside all brackets. */
final class Pieces {
    private Pieces() {}

    /** Without the empty ones. */
    static List<String> of(String text, String sign) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (Token token : Lexer.tokens(Span.whole(text))) {
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if ((depth <= 0 && token.is(sign)) || token.kind() == Token.Kind.END) {
                pieces.add(text.substring(start, token.span().start()).strip());
                start = token.span().end();
            }
        }
        return Lists.without(pieces, String::isEmpty);
    }
}
