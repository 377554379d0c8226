package org.playchart.editor.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.language.Lexer;
import org.playchart.language.Span;
import org.playchart.language.Token;

/** The names in one line of a script. */
final class ScriptMentions {
    private ScriptMentions() {}

    static List<Mention> in(String line) {
        return in(tokens(line));
    }

    /** Where the line names the chart that it is about, if it does. */
    static Optional<Token> chart(String line) {
        List<Token> tokens = tokens(line);
        return switch (tokens.size() < 2 ? "" : verb(tokens)) {
            case "chart", "actor" -> Optional.of(tokens.get(1));
            case "from" -> Optional.of(tokens.get(tokens.size() - 1)).filter(last -> namesChartLast(tokens));
            default -> Optional.empty();
        };
    }

    private static boolean namesChartLast(List<Token> tokens) {
        return tokens.size() > 3 && tokens.get(tokens.size() - 2).is("in");
    }

    private static String verb(List<Token> tokens) {
        return tokens.get(0).text().toLowerCase(Locale.ROOT);
    }

    private static List<Token> tokens(String line) {
        return Lexer.tokens(Span.whole(line)).stream()
                .takeWhile(token ->
                        token.kind() != Token.Kind.END && !token.span().text().startsWith("#"))
                .toList();
    }

    private static List<Mention> in(List<Token> tokens) {
        if (tokens.size() < 2) {
            return List.of();
        }
        Span rest = tokens.get(1).span().through(tokens.get(tokens.size() - 1).span());
        String subject = tokens.size() > 2 && tokens.get(2).isName()
                ? tokens.get(1).text().toLowerCase(Locale.ROOT)
                : "";
        return switch (verb(tokens)) {
            case "send" -> send(tokens);
            case "set", "change" -> expression(rest);
            case "actor" -> in(tokens.subList(Math.min(3, tokens.size()), tokens.size()));
            case "from" ->
                names(tokens.subList(1, tokens.size() - (namesChartLast(tokens) ? 2 : 0)), Mention.Role.STATE);
            case "expect" ->
                subject.equals("active")
                        ? names(tokens.subList(2, tokens.size()), Mention.Role.STATE)
                        : subject.equals("log") ? List.of() : expression(rest);
            default -> List.of();
        };
    }

    private static List<Mention> send(List<Token> tokens) {
        List<Mention> names = names(tokens.subList(1, tokens.size()), Mention.Role.EVENT);
        if (names.isEmpty()) {
            return names;
        }
        Mention event = names.get(0);
        String line = event.span().source();
        Stream<Mention> arguments =
                expression(new Span(
                                line,
                                event.span().end(),
                                tokens.get(tokens.size() - 1).span().end()))
                        .stream()
                        .map(name -> line.substring(name.span().end()).matches("\\s*=[^=].*")
                                ? new Mention(name.span(), name.name(), Mention.Role.EVENT_PARAMETER, "", event.name())
                                : name);
        return Stream.concat(Stream.of(event), arguments).toList();
    }

    private static List<Mention> expression(Span span) {
        return new MentionReader(span, Grammar.EXPRESSION, Map.of(), "").read();
    }

    /** Tokens with no space between them make one name, as they do when a script is played. */
    private static List<Mention> names(List<Token> tokens, Mention.Role role) {
        List<Mention> names = new ArrayList<>();
        for (Token token : tokens) {
            if (!token.is(",") && !token.is("(")) {
                boolean joined = !names.isEmpty()
                        && names.get(names.size() - 1).span().end()
                                == token.span().start();
                Mention start = joined ? names.remove(names.size() - 1) : new Mention(token.span(), "", role, "", "");
                names.add(new Mention(start.span().through(token.span()), start.name() + token.text(), role, "", ""));
            }
        }
        return names;
    }
}
