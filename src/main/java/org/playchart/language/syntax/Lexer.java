package org.playchart.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.playchart.language.Names;
import org.playchart.language.Quotes;
import org.playchart.language.Span;
import org.playchart.language.syntax.Token.Kind;

/** Splits text into tokens. It never fails, so that half-typed text can still be highlighted. */
public final class Lexer {
    /** Possessive, or the web player's engine would recurse for each character. */
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]*+");
    /** Its groups are a word, a number and a colour. */
    private static final Pattern TOKEN = Pattern.compile("(" + Names.WORD.pattern() + ")"
            + "|((?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d+)?(?: ?m?s(?![\\p{L}\\d_]| *=(?!=)))?)"
            + "|(#\\p{XDigit}+)"
            + "|[-+*/=!<>]=|&&|\\|\\||[-+*/%=!<>?:;,.()\\[\\]{}]");

    private Lexer() {}

    /** The last token is always {@code END}. */
    public static List<Token> tokens(Span span) {
        String source = span.source();
        Matcher space = SPACE.matcher(source);
        Matcher matcher = TOKEN.matcher(source);
        List<Token> tokens = new ArrayList<>();
        for (int at = span.start(); ; at = tokens.get(tokens.size() - 1).span().end()) {
            boolean startsLine =
                    space.region(at, span.end()).lookingAt() && space.group().contains("\n");
            Span rest = new Span(source, space.end(), span.end());
            if (rest.start() == rest.end()) {
                tokens.add(new Token(Kind.END, "", rest, startsLine));
                return tokens;
            }
            tokens.add(first(rest, matcher, startsLine));
        }
    }

    private static Token first(Span rest, Matcher matcher, boolean startsLine) {
        String source = rest.source();
        int start = rest.start();
        if (Quotes.opens(source.charAt(start))) {
            int close = Quotes.closingQuote(source, start, rest.end());
            return close < 0
                    ? new Token(Kind.BROKEN, "This text has no closing quote", rest, startsLine)
                    : new Token(
                            Kind.QUOTED,
                            Quotes.unescape(source.substring(start + 1, close)),
                            new Span(source, start, close + 1),
                            startsLine);
        }
        if (matcher.region(start, rest.end()).lookingAt()) {
            return new Token(kind(matcher), matcher.group(), new Span(source, start, matcher.end()), startsLine);
        }
        Span stray = new Span(source, start, source.offsetByCodePoints(start, 1));
        return new Token(
                Kind.BROKEN,
                "\"" + stray.text() + "\" cannot be used here. A name with punctuation in it goes in double quotes",
                stray,
                startsLine);
    }

    private static Kind kind(Matcher match) {
        if (match.start(1) >= 0) {
            return Kind.WORD;
        }
        if (match.start(2) >= 0) {
            return Kind.NUMBER;
        }
        return match.start(3) >= 0 ? Kind.COLOUR : Kind.SIGN;
    }
}
