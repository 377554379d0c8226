package org.playchart.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.playchart.engine.Result;
import org.playchart.geometry.Point;
import org.playchart.language.Constants;
import org.playchart.language.Dice;
import org.playchart.language.Expr;
import org.playchart.language.ExpressionParser;
import org.playchart.language.LabelException;
import org.playchart.language.Lexer;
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
import org.playchart.project.FileProblem;
import org.playchart.stage.Keys;

/** Reads a script, so that a wrong line is found before anything runs. */
final class ScriptParser {
    private static final List<String> VERBS = List.of(
            "chart", "seed", "start", "send", "set", "wait", "press", "hold", "release", "click", "reload", "expect");

    private final Machine machine;
    private OptionalDouble seed = OptionalDouble.empty();
    private final List<Script.Line> lines = new ArrayList<>();
    private final List<Instruction.SetInput> presets = new ArrayList<>();
    private boolean alone;
    private boolean stepped;
    private long waited;

    ScriptParser(Machine machine) {
        this.machine = machine;
    }

    /** The chart that the first line with anything on it names. A mistake there is left for the parser to report. */
    static Optional<String> chartOf(String text) {
        try {
            return text.replace("\uFEFF", "")
                    .lines()
                    .map(line -> new Tokens(withoutComment(line)))
                    .filter(tokens -> !tokens.atEnd())
                    .findFirst()
                    .filter(tokens -> lower(tokens.next()).equals("chart"))
                    .map(tokens -> name(tokens, "a chart").name());
        } catch (LabelException mistake) {
            return Optional.empty();
        }
    }

    Script parse(String text, String name) throws FileProblem {
        int number = 0;
        for (String whole : text.replace("\uFEFF", "").lines().toList()) {
            number++;
            try {
                String line = withoutComment(whole);
                Tokens tokens = new Tokens(line);
                if (!tokens.atEnd()) {
                    Instruction instruction = instruction(tokens);
                    tokens.expectEnd();
                    if (instruction != null) {
                        lines.add(new Script.Line(number, line.strip(), instruction));
                        stepped |= !(instruction instanceof Instruction.Expectation);
                    }
                }
            } catch (LabelException mistake) {
                throw new FileProblem(name, number, mistake.span().start() + 1, mistake.getMessage());
            }
        }
        return new Script(name, alone, seed, List.copyOf(presets), List.copyOf(lines));
    }

    /** Null for a line that only says how the run begins. */
    private @Nullable Instruction instruction(Tokens tokens) {
        Token verb = tokens.next();
        return switch (lower(verb)) {
            case "seed" -> {
                seed(tokens, verb);
                yield null;
            }
            case "chart" -> {
                chart(tokens, verb);
                yield null;
            }
            case "start" -> {
                start(verb);
                yield null;
            }
            case "reload" -> new Instruction.Reload();
            case "send" -> send(tokens);
            case "set" -> set(tokens);
            case "wait" -> wait(tokens);
            case "press" -> new Instruction.Press(key(tokens));
            case "hold" -> new Instruction.Hold(key(tokens));
            case "release" -> new Instruction.Release(key(tokens));
            case "click" -> new Instruction.Click(new Point(coordinate(tokens), coordinate(tokens)));
            case "expect" -> expectation(tokens);
            default ->
                throw new LabelException(
                        Names.unknown(
                                verb.span().text(),
                                "a step (" + Names.listed(VERBS, "or") + "; a comment begins with #)",
                                VERBS),
                        verb.span());
        };
    }

    private void chart(Tokens tokens, Token verb) {
        if (alone || seed.isPresent() || !lines.isEmpty()) {
            throw new LabelException("A script names its chart once, on its first line", verb.span());
        }
        Expr.Name name = name(tokens, "a chart");
        if (!name.name().equals(machine.chart().name())) {
            throw new LabelException(
                    "This script is for the chart " + name.name() + ", but the chart being played is "
                            + machine.chart().name(),
                    name.span());
        }
        alone = true;
    }

    private void start(Token verb) {
        if (!alone
                || !presets.isEmpty()
                || !lines.stream().allMatch(line -> line.instruction() instanceof Instruction.SetInput)) {
            throw new LabelException("Only chart, seed and set may come before start, and chart must", verb.span());
        }
        lines.forEach(line -> presets.add((Instruction.SetInput) line.instruction()));
        lines.clear();
    }

    private void seed(Tokens tokens, Token verb) {
        if (stepped || seed.isPresent()) {
            throw new LabelException("A script has one seed, before its first step", verb.span());
        }
        boolean quoted = tokens.peek().kind() == Token.Kind.QUOTED;
        String typed = name(tokens, "a number or a text").name();
        seed = OptionalDouble.of(quoted ? Dice.seedOf(Value.of(typed)) : Script.seedOf(typed));
    }

    private Instruction send(Tokens tokens) {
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

    private Instruction set(Tokens tokens) {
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
    private static Expr.Name name(Tokens tokens, String what) {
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

    private static String lower(Token token) {
        return token.kind() == Token.Kind.WORD ? token.text().toLowerCase(Locale.ROOT) : "";
    }

    private static String withoutComment(String line) {
        if (line.length() > Tokens.MAX_LENGTH) {
            return line;
        }
        return Lexer.tokens(Span.whole(line)).stream()
                .map(Token::span)
                .filter(span -> line.startsWith("#", span.start()))
                .findFirst()
                .map(span -> line.substring(0, span.start()))
                .orElse(line);
    }
}
