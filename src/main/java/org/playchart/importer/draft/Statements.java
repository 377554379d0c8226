package org.playchart.importer.draft;

import java.util.ArrayList;
import java.util.List;
import org.playchart.language.Lexer;
import org.playchart.language.Span;
import org.playchart.language.Token;

/** Cuts actions in any language of braces and semicolons into single ones. */
public final class Statements {
    private Statements() {}

    public static List<String> in(String actions) {
        String text = actions.strip();
        if (text.startsWith("{") && text.endsWith("}")) {
            text = text.substring(1, text.length() - 1);
        }
        List<String> statements = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (Token token : Lexer.tokens(Span.whole(text))) {
            depth += token.is("(") || token.is("{") || token.is("[")
                    ? 1
                    : token.is(")") || token.is("}") || token.is("]") ? -1 : 0;
            if (token.kind() == Token.Kind.END || (depth <= 0 && token.is(";"))) {
                statements.add(text.substring(start, token.span().start()).strip());
                start = token.span().end();
            }
        }
        statements.removeIf(String::isEmpty);
        return statements;
    }
}
