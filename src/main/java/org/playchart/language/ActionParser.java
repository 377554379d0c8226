package org.playchart.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a chart's actions, which are parted by semicolons or line breaks. */
public final class ActionParser {
    private static final Map<String, Operator> UPDATES =
            Map.of("+=", Operator.PLUS, "-=", Operator.MINUS, "*=", Operator.TIMES, "/=", Operator.DIVIDE);

    private final Tokens tokens;
    private final ExpressionParser expressions;

    public ActionParser(Tokens tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
    }

    /** The whole text as actions. */
    public static List<Action> parse(String source) {
        Tokens tokens = new Tokens(source);
        List<Action> actions = new ActionParser(tokens).actions();
        tokens.expectEnd();
        return actions;
    }

    public boolean atAssignment() {
        Token sign = tokens.peek(1);
        return sign.is("=") || UPDATES.keySet().stream().anyMatch(sign::is);
    }

    public Action.Assign assignment() {
        Expr.Name target = tokens.name("a variable");
        Operator update = UPDATES.get(tokens.next().text());
        Expr value = expressions.expression();
        return new Action.Assign(
                target, update == null ? value : new Expr.Binary(update, target, value, tokens.since(target.span())));
    }

    List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        while (!atEndOfBlock()) {
            if (tokens.accept(";")) {
                continue;
            }
            Action action = tokens.nested(this::action);
            actions.add(action);
            if (!(action instanceof Action.If
                    || atEndOfBlock()
                    || tokens.at(";")
                    || tokens.peek().startsLine())) {
                throw tokens.expected(
                        action instanceof Action.Invoke
                                ? "a ; between two actions, or a change such as score += 1"
                                : "a ; between two actions");
            }
        }
        return List.copyOf(actions);
    }

    private boolean atEndOfBlock() {
        return tokens.atEnd() || tokens.at("}");
    }

    private Action action() {
        if (atAssignment()) {
            return assignment();
        }
        if (tokens.accept("if")) {
            return conditional();
        }
        if (tokens.accept("raise")) {
            return new Action.Raise(expressions.call(tokens.name("an event")));
        }
        if (tokens.accept("send")) {
            Expr.Call event = expressions.call(tokens.name("an event"));
            return new Action.Send(event, !atAssignment() && tokens.accept("after") ? expressions.expression() : null);
        }
        if (tokens.accept("cancel")) {
            return new Action.Cancel(tokens.name("an event"));
        }
        if (tokens.accept("reseed")) {
            return new Action.Reseed(expressions.expression());
        }
        if (tokens.accept("log")) {
            return new Action.Log(expressions.expression());
        }
        Expr.Name name = tokens.name("an action, such as score += 1");
        if ((tokens.at("+") || tokens.at("-"))
                && tokens.peek(1).is(tokens.peek().text())) {
            throw new LabelException(
                    "To count, write " + name.name() + " " + tokens.peek().text() + "= 1",
                    tokens.peek().span());
        }
        if (tokens.at("==")) {
            throw new LabelException(
                    "== compares. To set " + name.name() + ", write one =",
                    tokens.peek().span());
        }
        return new Action.Invoke(expressions.call(name));
    }

    private Action conditional() {
        Expr condition = expressions.expression();
        List<Action> then = block();
        if (tokens.at(";") && tokens.peek(1).is("else")) {
            tokens.next();
        }
        return new Action.If(condition, then, tokens.accept("else") ? block() : List.of());
    }

    private List<Action> block() {
        if (!tokens.accept("{")) {
            return List.of(tokens.nested(this::action));
        }
        List<Action> actions = actions();
        tokens.expect("}");
        return actions;
    }
}
