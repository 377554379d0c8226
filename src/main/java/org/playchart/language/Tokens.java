package org.playchart.language;

import java.util.List;
import java.util.function.Supplier;
import org.playchart.language.Token.Kind;

/** A cursor over tokens, shared by every parser of the language. */
public final class Tokens {
    public static final int MAX_LENGTH = 100_000;
    public static final int MAX_DEPTH = 200;

    private final List<Token> tokens;
    private int position;
    private int depth;

    public Tokens(String source) {
        this(Span.whole(source), 0);
    }

    Tokens(Span span, int depth) {
        if (span.source().length() > MAX_LENGTH) {
            throw new LabelException("This text is longer than the limit of " + MAX_LENGTH + " characters", span);
        }
        this.tokens = Lexer.tokens(span);
        this.depth = depth;
    }

    public Token peek() {
        return peek(0);
    }

    public Token peek(int ahead) {
        Token token = tokens.get(Math.min(position + ahead, tokens.size() - 1));
        if (token.kind() == Kind.BROKEN) {
            throw new LabelException(token.text(), token.span());
        }
        return token;
    }

    public Token next() {
        Token token = peek();
        if (!atEnd()) {
            position++;
        }
        return token;
    }

    public boolean atEnd() {
        return peek().kind() == Kind.END;
    }

    public boolean at(String spelling) {
        return peek().is(spelling);
    }

    /** Steps over the sign or word if it comes next. */
    public boolean accept(String spelling) {
        boolean found = at(spelling);
        if (found) {
            next();
        }
        return found;
    }

    public void expect(String spelling) {
        if (!accept(spelling)) {
            throw expected("\"" + spelling + "\"");
        }
    }

    /** A word or a quoted name; {@code what} says what it should name. */
    public Expr.Name name(String what) {
        if (!peek().isName()) {
            throw expected(what);
        }
        Token token = next();
        return new Expr.Name(token.text(), token.span());
    }

    public void expectEnd() {
        if (!atEnd()) {
            throw expected("nothing more");
        }
    }

    public LabelException expected(String what) {
        String found = atEnd() ? "the text ends" : "found " + peek().span().text();
        String hint = at("=") ? ". To compare, write ==" : "";
        return new LabelException("Expected " + what + ", but " + found + hint, peek().span());
    }

    /** From the start of {@code first} through the token last read. */
    public Span since(Span first) {
        return first.through(tokens.get(position - 1).span());
    }

    /** Parses one level deeper, refusing nesting that would overflow the stack of whatever walks the result. */
    public <T> T nested(Supplier<T> parser) {
        int before = depth;
        deepen();
        T result = parser.get();
        depth = before;
        return result;
    }

    /** Counts one more link of a chain such as {@code a + b + c}, until the enclosing {@link #nested} ends. */
    void deepen() {
        if (++depth > MAX_DEPTH) {
            throw new LabelException(
                    "This is nested more than " + MAX_DEPTH + " deep. Split it into steps", peek().span());
        }
    }

    int depth() {
        return depth;
    }
}
