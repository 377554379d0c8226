package org.playchart.language.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.playchart.language.LabelException;
import org.playchart.language.LineBreaks;
import org.playchart.language.Span;

/**
 * A text with its syntax tree, which is partial after an error. A missing value or name appears as an empty name.
 *
 * @param mistake the first error
 * @param skipped the operands that error recovery left out of the tree
 * @param keywords the words that are not names
 * @param lineSeparated the offsets of the actions that only a line break separates from the one before
 */
public record ParseResult<T>(
        String source,
        T tree,
        Optional<LabelException> mistake,
        List<Expr> skipped,
        List<Span> keywords,
        Set<Integer> lineSeparated) {
    public static final int MAX_LENGTH = 100_000;
    public static final int MAX_DEPTH = 200;

    /** The tree, if the text has no mistake. */
    public T orThrow() {
        if (mistake.isPresent()) {
            throw mistake.get();
        }
        return tree;
    }

    /** The text with a semicolon for each line break that separates two actions, and a space for any other. */
    public String onOneLine() {
        StringBuilder line = new StringBuilder();
        int end = 0;
        for (Token token : Lexer.tokens(Span.whole(source))) {
            int start = token.span().start();
            line.append(!token.startsLine() ? source.substring(end, start) : lineSeparated.contains(start) ? "; " : " ")
                    .append(token.span().text());
            end = token.span().end();
        }
        return line.toString().replaceAll(LineBreaks.ONE, " ");
    }
}
