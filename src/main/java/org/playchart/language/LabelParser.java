package org.playchart.language;

import java.util.ArrayList;
import java.util.List;

/** Reads a transition's label. */
final class LabelParser {
    private final Tokens tokens;
    private final ExpressionParser expressions;

    LabelParser(Tokens tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
    }

    Label label() {
        List<Trigger> triggers = new ArrayList<>();
        if (!tokens.atEnd() && !tokens.at("[") && !tokens.at("/")) {
            do {
                triggers.add(trigger());
            } while (tokens.accept(","));
            if (tokens.peek().kind() == Token.Kind.WORD) {
                throw new LabelException(
                        "An event's name is one word, such as GAME_OVER, or goes in double quotes. A condition goes in [brackets]",
                        tokens.peek().span());
            }
        }
        Expr guard = null;
        if (tokens.accept("[")) {
            if (tokens.at("else")) {
                triggers.add(trigger());
            } else {
                guard = expressions.expression();
            }
            tokens.expect("]");
        }
        if (!tokens.accept("/") && !tokens.atEnd()) {
            throw tokens.expected(
                    guard == null ? "a condition in [brackets], or a / and actions" : "a / before the actions");
        }
        List<Action> actions = new ActionParser(tokens).actions();
        tokens.expectEnd();
        return new Label(List.copyOf(triggers), guard, actions);
    }

    private Trigger trigger() {
        Span start = tokens.peek().span();
        if (tokens.at("after") || tokens.at("every")) {
            boolean repeats = tokens.next().is("every");
            if (tokens.atEnd()) {
                throw tokens.expected("a time, as in " + start.text() + "(2s)");
            }
            return new Trigger.Timer(delay(), repeats, tokens.since(start));
        }
        if (tokens.accept("done")) {
            List<Expr.Name> states = names("a state");
            if (states.size() > 1) {
                throw new LabelException(
                        "done names one state. For several, write done(A), done(B)", tokens.since(start));
            }
            return new Trigger.Done(states.isEmpty() ? null : states.get(0), tokens.since(start));
        }
        if (tokens.accept("any")) {
            return new Trigger.Any(start);
        }
        if (tokens.accept("always")) {
            return new Trigger.Always(start);
        }
        if (tokens.accept("else")) {
            return new Trigger.Else(start);
        }
        return new Trigger.Event(tokens.name("an event, such as START"), names("a parameter"), tokens.since(start));
    }

    /** "after 2s" is plain enough to accept; anything longer needs brackets, or a / would divide. */
    private Expr delay() {
        if (tokens.peek().kind() == Token.Kind.NUMBER) {
            return new ExpressionParser(new Tokens(tokens.next().span(), 0)).expression();
        }
        tokens.expect("(");
        Expr delay = expressions.expression();
        tokens.expect(")");
        return delay;
    }

    private List<Expr.Name> names(String what) {
        List<Expr.Name> names = new ArrayList<>();
        if (tokens.accept("(") && !tokens.accept(")")) {
            do {
                names.add(tokens.name(what));
            } while (tokens.accept(","));
            tokens.expect(")");
        }
        return List.copyOf(names);
    }
}
