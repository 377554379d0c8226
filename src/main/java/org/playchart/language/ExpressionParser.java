package org.playchart.language;

import java.util.ArrayList;
import java.util.List;

/** Reads expressions from tokens, and leaves the cursor at the first token that is not part of one. */
public final class ExpressionParser {
    private final Tokens tokens;

    public ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /** The whole text as one expression. */
    public static Expr parse(String source) {
        Tokens tokens = new Tokens(source);
        Expr expression = new ExpressionParser(tokens).expression();
        tokens.expectEnd();
        return expression;
    }

    /** The whole text as words with {@code {holes}} and no quotes round them. */
    public static Expr parseTemplate(String source) {
        return TemplateParser.parse(Span.whole(source), Span.whole(source), 0);
    }

    public Expr expression() {
        return tokens.nested(() -> {
            Expr condition = binary(1);
            if (!tokens.accept("?")) {
                return condition;
            }
            Expr then = expression();
            tokens.expect(":");
            return new Expr.Conditional(condition, then, expression(), tokens.since(condition.span()));
        });
    }

    /** The name just read, with the arguments in brackets that follow it, if any do. */
    public Expr.Call call(Expr.Name name) {
        List<Expr.Argument> arguments = new ArrayList<>();
        if (tokens.accept("(") && !tokens.accept(")")) {
            do {
                arguments.add(argument());
            } while (tokens.accept(","));
            tokens.expect(")");
        }
        return new Expr.Call(name, List.copyOf(arguments), tokens.since(name.span()));
    }

    private Expr.Argument argument() {
        if (tokens.peek().isName() && tokens.peek(1).is("=")) {
            Expr.Name name = tokens.name("a parameter");
            tokens.expect("=");
            return new Expr.Argument(name, expression());
        }
        return new Expr.Argument(null, expression());
    }

    private Expr binary(int precedence) {
        Span start = tokens.peek().span();
        Expr left = unary();
        while (true) {
            Operator operator = Operator.of(tokens.peek()).orElse(null);
            if (operator == null || operator.precedence() < precedence) {
                return left;
            }
            tokens.next();
            tokens.deepen();
            Expr right = tokens.nested(() -> binary(operator.precedence() + 1));
            left = new Expr.Binary(operator, left, right, tokens.since(start));
        }
    }

    private Expr unary() {
        Span start = tokens.peek().span();
        if (tokens.accept("not")) {
            // Read as in English: "not lives > 0" denies the comparison.
            return new Expr.Not(tokens.nested(() -> binary(Operator.EQUAL.precedence())), tokens.since(start));
        }
        if (tokens.accept("!")) {
            return new Expr.Not(tokens.nested(this::unary), tokens.since(start));
        }
        if (tokens.accept("-")) {
            return new Expr.Negate(tokens.nested(this::unary), tokens.since(start));
        }
        Expr value = primary();
        while (tokens.accept(".")) {
            tokens.deepen();
            value = new Expr.Member(value, tokens.name("a name"), tokens.since(start));
        }
        return value;
    }

    private Expr primary() {
        if (tokens.accept("(")) {
            Expr inner = expression();
            tokens.expect(")");
            return inner;
        }
        return switch (tokens.peek().kind()) {
            case NUMBER -> number(tokens.next());
            case COLOUR ->
                new Expr.Literal(Value.of(tokens.peek().text()), tokens.next().span());
            case QUOTED -> quoted(tokens.next().span());
            case WORD -> word();
            case SIGN, BROKEN, END -> throw tokens.expected("a value");
        };
    }

    private Expr quoted(Span span) {
        return TemplateParser.parse(new Span(span.source(), span.start() + 1, span.end() - 1), span, tokens.depth());
    }

    private Expr word() {
        if (tokens.at("true") || tokens.at("false")) {
            return new Expr.Literal(Value.of(tokens.at("true")), tokens.next().span());
        }
        if (!Names.isWord(tokens.peek().text())) {
            throw tokens.expected("a value");
        }
        Expr.Name name = tokens.name("a value");
        return tokens.at("(") ? call(name) : name;
    }

    private static Expr number(Token token) {
        String text = token.text();
        double number = Double.parseDouble(text.replaceFirst(" ?m?s$", "")) / (text.endsWith("ms") ? 1000 : 1);
        if (!Double.isFinite(number)) {
            throw new LabelException("This number is too large", token.span());
        }
        Type type = text.chars().allMatch(Character::isDigit) ? Type.INT : Type.NUM;
        return new Expr.Literal(new Value(type, number, ""), token.span());
    }
}
