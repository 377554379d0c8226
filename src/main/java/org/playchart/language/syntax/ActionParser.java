package org.playchart.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.playchart.language.Operator;

/** Reads a chart's actions, which are separated by semicolons or line breaks. */
public final class ActionParser {
    private static final String AN_ACTION = "an action, such as score += 1";
    private static final Map<String, Operator> UPDATES =
            Map.of("+=", Operator.PLUS, "-=", Operator.MINUS, "*=", Operator.TIMES, "/=", Operator.DIVIDE);

    private final TokenCursor tokens;
    private final ExpressionParser expressions;

    ActionParser(TokenCursor tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
    }

    public static ParseResult<List<Action>> read(String source) {
        return TokenCursor.read(source, tokens -> new ActionParser(tokens).actions(false));
    }

    public static List<Action> parse(String source) {
        return read(source).orThrow();
    }

    boolean atAssignment() {
        return assigns(tokens.peek(1));
    }

    static boolean assigns(Token sign) {
        return sign.is("=") || UPDATES.keySet().stream().anyMatch(sign::is);
    }

    Action.Assign assignment() {
        Expr.Name target = tokens.name("a variable");
        Operator update = UPDATES.get(tokens.next().text());
        Expr value = expressions.expression();
        return new Action.Assign(
                target, update == null ? value : new Expr.Binary(update, target, value, tokens.since(target.span())));
    }

    List<Action> actions(boolean inBlock) {
        List<Action> actions = new ArrayList<>();
        while (!tokens.atEnd() && !(inBlock && tokens.at("}"))) {
            if (tokens.peek().isName()) {
                Action action = tokens.nested(this::action);
                actions.add(action);
                if (!(tokens.endAction() || action instanceof Action.If || tokens.at("}"))) {
                    tokens.expected(
                            action instanceof Action.Invoke
                                    ? "a ; between two actions, or a change such as score += 1"
                                    : "a ; between two actions");
                }
            } else if (!tokens.accept(";")) {
                tokens.expected(tokens.at("}") ? "nothing more" : atAssignment() ? "a variable" : AN_ACTION);
                tokens.skip();
                tokens.skipTo(AN_ACTION, token -> token.is(";") || token.is("}") || token.startsLine());
            }
        }
        return List.copyOf(actions);
    }

    private Action action() {
        if (tokens.peek().isName() && atAssignment()) {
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
        Expr.Name name = tokens.name(AN_ACTION);
        Token sign = tokens.peek();
        if (sign.is("==")) {
            tokens.fail("== compares. To set " + name.name() + ", write one =", sign.span());
        } else if (tokens.at("+", "-") && tokens.peek(1).is(sign.text())) {
            tokens.fail("To count, write " + name.name() + " " + sign.text() + "= 1", sign.span());
        } else {
            return new Action.Invoke(expressions.call(name));
        }
        return new Action.Assign(name, tokens.missing("a value"));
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
        List<Action> actions = actions(true);
        tokens.expect("}");
        return actions;
    }
}
