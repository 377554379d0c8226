package org.playchart.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.playchart.engine.Result;
import org.playchart.geometry.Point;
import org.playchart.language.Constants;
import org.playchart.language.Expr;
import org.playchart.language.ExpressionParser;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Numbers;
import org.playchart.language.Span;
import org.playchart.language.Token;
import org.playchart.language.Tokens;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.machine.Machine;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;
import org.playchart.stage.Keys;

/** Reads the steps of a script. */
final class StepParser {
    private static final List<String> VERBS = List.of(
            "chart", "seed", "from", "load", "start", "send", "set", "change", "draw", "actor", "wait", "press", "hold",
            "release", "click", "point", "reload", "expect");

    private final List<Machine> machines;
    private long waited;

    StepParser(List<Machine> machines) {
        this.machines = machines;
    }

    Instruction step(Token verb, Tokens tokens) {
        return switch (lower(verb)) {
            case "reload" -> new Instruction.Reload();
            case "send", "set", "change" -> call(verb, tokens, machines.get(0));
            case "draw" -> draw(tokens);
            case "actor" -> forActor(tokens);
            case "wait" -> wait(tokens);
            case "press" -> new Instruction.Press(key(tokens));
            case "hold" -> new Instruction.Hold(key(tokens));
            case "release" -> new Instruction.Release(key(tokens));
            case "click" -> new Instruction.Click(new Point(coordinate(tokens), coordinate(tokens)));
            case "point" -> new Instruction.PointAt(new Point(coordinate(tokens), coordinate(tokens)));
            case "expect" -> expectation(tokens);
            case "load" -> throw tokens.expected("the text of a saved game, which begins with {");
            default ->
                throw new LabelException(
                        Names.unknown(
                                verb.span().text(),
                                "a step (" + Names.listed(VERBS, "or") + "; a comment begins with #)",
                                VERBS),
                        verb.span());
        };
    }

    Machine chart(Tokens tokens) {
        Expr.Name name = name(tokens, "a chart");
        List<String> names =
                machines.stream().map(machine -> machine.chart().name()).toList();
        if (!names.contains(name.name())) {
            throw new LabelException(Names.unknown(name.name(), "a chart of this run", names), name.span());
        }
        return machines.get(names.indexOf(name.name()));
    }

    private static Instruction draw(Tokens tokens) {
        List<Value> outcomes = new ArrayList<>();
        do {
            Type type = tokens.at("true") || tokens.at("false") ? Type.BOOL : Type.NUM;
            outcomes.add(Constants.value(new ExpressionParser(tokens).expression(), type));
        } while (tokens.accept(","));
        return new Instruction.Draw(List.copyOf(outcomes));
    }

    private Instruction forActor(Tokens tokens) {
        Machine machine = chart(tokens);
        if (!tokens.peek().text().matches("[1-9]\\d{0,14}")) {
            throw tokens.expected("the actor's number, as in actor Guard 12 send ALARM");
        }
        long actor = Long.parseLong(tokens.next().text());
        return new Instruction.ForActor(machine.chart().id(), actor, call(tokens.next(), tokens, machine));
    }

    private static Instruction call(Token verb, Tokens tokens, Machine machine) {
        return switch (lower(verb)) {
            case "send" -> send(tokens, machine);
            case "set" -> set(tokens, machine);
            case "change" -> change(tokens, machine);
            default -> throw new LabelException("An actor takes send, set or change", verb.span());
        };
    }

    private static Instruction change(Tokens tokens, Machine machine) {
        Expr.Name name = name(tokens, "a variable");
        List<Slot> variables = machine.slots().stream()
                .filter(slot -> slot.role() == Slot.Role.VARIABLE)
                .toList();
        tokens.expect("=");
        Expr value = new ExpressionParser(tokens).expression();
        LabelException mistake = new LabelException(
                Names.unknown(
                        name.name(),
                        "a variable of this chart",
                        variables.stream().map(Slot::name).toList()),
                name.span());
        for (Slot variable : variables) {
            try {
                if (variable.name().equals(name.name())) {
                    return new Instruction.Change(variable, Constants.value(value, variable.type()));
                }
            } catch (LabelException misfit) {
                // Another state's variable of this name may have another type.
                mistake = misfit;
            }
        }
        throw mistake;
    }

    private static Instruction send(Tokens tokens, Machine machine) {
        Expr.Name name = name(tokens, "an event");
        Signal event = machine.event(name);
        ExpressionParser expressions = new ExpressionParser(tokens);
        List<Expr.Argument> arguments = new ArrayList<>(expressions.call(name).arguments());
        while (!tokens.atEnd()) {
            Expr.Name parameter = tokens.name("a parameter and its value, as in points=10");
            tokens.expect("=");
            arguments.add(new Expr.Argument(parameter, expressions.expression()));
            tokens.accept(",");
        }
        return new Instruction.Send(
                event, Constants.arguments(new Expr.Call(name, arguments, name.span()), event.formals()));
    }

    private static Instruction set(Tokens tokens, Machine machine) {
        Expr.Name name = name(tokens, "an input");
        Slot input = machine.input(name.name())
                .orElseThrow(() -> new LabelException(
                        Names.unknown(
                                name.name(),
                                "an input of this chart",
                                machine.inputs().stream().map(Slot::name).toList()),
                        name.span()));
        tokens.expect("=");
        return new Instruction.SetInput(
                input, Constants.value(new ExpressionParser(tokens).expression(), input.type()));
    }

    private Instruction wait(Tokens tokens) {
        Span rest = new Span(
                tokens.peek().span().source(),
                tokens.peek().span().start(),
                tokens.peek().span().source().length());
        String time = rest.text().strip().toLowerCase(Locale.ROOT);
        if (!time.matches("0|(\\d*\\.)?\\d+ ?m?s")) {
            throw new LabelException("Expected a time with its unit, such as 1.5s or 250ms", rest);
        }
        while (!tokens.atEnd()) {
            tokens.next();
        }
        long millis = Numbers.millis(Constants.value(time, Type.NUM).number());
        waited += millis;
        if (waited >= Numbers.MAX_MILLIS) {
            throw new LabelException("This is longer than a run can last", rest);
        }
        return new Instruction.Wait(millis);
    }

    private static String key(Tokens tokens) {
        Expr.Name key = name(tokens, "a key, such as Enter");
        return Keys.named(key.name()).orElseThrow(() -> new LabelException(Keys.unknown(key.name()), key.span()));
    }

    private static double coordinate(Tokens tokens) {
        int sign = tokens.accept("-") ? -1 : 1;
        if (!tokens.peek().text().matches("\\d{1,9}(\\.\\d+)?")) {
            throw tokens.expected("two numbers, as in click 300 200");
        }
        return sign * Double.parseDouble(tokens.next().text());
    }

    private static Instruction expectation(Tokens tokens) {
        Token after = tokens.peek(1);
        // Followed by a sign, the word is a variable that happens to be spelt alike.
        String word = after.kind() == Token.Kind.SIGN || after.is("and") || after.is("or") ? "" : lower(tokens.peek());
        return switch (word) {
            case "active" -> new Instruction.ExpectActive(list(tokens, "a state"));
            case "log" ->
                new Instruction.ExpectLog(list(tokens, "a text in quotes").stream()
                        .map(Expr.Name::name)
                        .toList());
            case "taken", "ignored", "rejected" ->
                new Instruction.ExpectResult(Result.valueOf(tokens.next().text().toUpperCase(Locale.ROOT)));
            default -> new Instruction.ExpectTrue(new ExpressionParser(tokens).expression());
        };
    }

    private static List<Expr.Name> list(Tokens tokens, String what) {
        tokens.next();
        List<Expr.Name> names = new ArrayList<>();
        if (!tokens.atEnd()) {
            do {
                names.add(name(tokens, what));
            } while (tokens.accept(","));
        }
        return List.copyOf(names);
    }

    /** Tokens with no space between them make one name, so a path such as {@code Run/"Game Over"} needs no more quotes. */
    static Expr.Name name(Tokens tokens, String what) {
        Span span = tokens.peek().span();
        StringBuilder name = new StringBuilder();
        int end = span.start();
        while (!tokens.atEnd()
                && tokens.peek().span().start() == end
                && !tokens.at(",")
                && !tokens.at("(")
                && !tokens.at("=")) {
            end = tokens.peek().span().end();
            name.append(tokens.next().text());
        }
        if (end == span.start()) {
            throw tokens.expected(what);
        }
        return new Expr.Name(name.toString(), tokens.since(span));
    }

    static String lower(Token token) {
        return token.kind() == Token.Kind.WORD ? token.text().toLowerCase(Locale.ROOT) : "";
    }
}
