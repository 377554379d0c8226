package org.playchart.play;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.playchart.language.Dice;
import org.playchart.language.Expr;
import org.playchart.language.LabelException;
import org.playchart.language.Lexer;
import org.playchart.language.Span;
import org.playchart.language.Token;
import org.playchart.language.Tokens;
import org.playchart.language.Value;
import org.playchart.machine.Machine;
import org.playchart.project.FileProblem;

/** Reads a script line by line, so that a wrong line is found before it runs. */
public final class ScriptParser {
    private static final Pattern LOAD = Pattern.compile("(?is)\\s*load\\s+(\\{.*)");

    private final String name;
    private final List<Machine> machines;
    private final StepParser steps;
    private final List<Script.Line> lines = new ArrayList<>();
    private Opening opening = Opening.PLAIN;
    private int number;
    private boolean stepped;
    private boolean settled;

    /** The main chart comes first. {@code skipped} lines of the file come before the first that is read. */
    public ScriptParser(String name, int skipped, List<Machine> machines) {
        number = skipped;
        this.name = name;
        this.machines = machines;
        steps = new StepParser(machines);
    }

    /** The chart that the first line with anything on it names. A mistake there is left for the parser to report. */
    public static Optional<String> chartOf(String text) {
        try {
            return text.replace("\uFEFF", "")
                    .lines()
                    .map(line -> new Tokens(withoutComment(line)))
                    .filter(tokens -> !tokens.atEnd())
                    .findFirst()
                    .filter(tokens -> StepParser.lower(tokens.next()).equals("chart"))
                    .map(tokens -> StepParser.name(tokens, "a chart").name());
        } catch (LabelException mistake) {
            return Optional.empty();
        }
    }

    public void read(String text) throws FileProblem {
        number++;
        String whole = text.replace("\uFEFF", "");
        try {
            Matcher load = LOAD.matcher(whole);
            if (load.matches()) {
                String place = name + ", line " + number;
                begin(
                        new Opening.Saved(SaveFile.parse(load.group(1).getBytes(StandardCharsets.UTF_8), place), place),
                        Span.whole(whole));
                return;
            }
            String line = withoutComment(whole);
            Tokens tokens = new Tokens(line);
            if (!tokens.atEnd()) {
                read(tokens, line.strip());
                tokens.expectEnd();
            }
        } catch (LabelException mistake) {
            throw new FileProblem(name, number, mistake.span().start() + 1, mistake.getMessage());
        }
    }

    public Opening opening() {
        return opening;
    }

    /** Whether no later line can change how the run begins. */
    public boolean isSettled() {
        return settled;
    }

    /** The opening, and the lines read since the last call. */
    public Script take() {
        Script script = new Script(name, opening, List.copyOf(lines));
        lines.clear();
        return script;
    }

    private void read(Tokens tokens, String line) {
        Token verb = tokens.next();
        switch (StepParser.lower(verb)) {
            case "seed" -> seed(tokens, verb);
            case "chart" -> chart(tokens, verb);
            case "start" -> start(verb);
            case "from" -> begin(from(tokens), verb.span());
            default -> {
                Instruction instruction = steps.step(verb, tokens);
                lines.add(new Script.Line(number, line, instruction));
                stepped |= !(instruction instanceof Instruction.Expectation);
                settled |= !(isPreset(instruction) || instruction instanceof Instruction.Expectation);
            }
        }
    }

    private void chart(Tokens tokens, Token verb) {
        if (!opening.equals(Opening.PLAIN) || stepped || !lines.isEmpty()) {
            throw new LabelException("A script names its chart once, on its first line", verb.span());
        }
        Expr.Name chart = StepParser.name(tokens, "a chart");
        String played = machines.get(0).chart().name();
        if (!chart.name().equals(played)) {
            throw new LabelException(
                    "This script is for the chart " + chart.name() + ", but the chart being played is " + played,
                    chart.span());
        }
        opening = opening.withAlone(true);
    }

    private void start(Token verb) {
        if (settled || !lines.stream().allMatch(line -> isPreset(line.instruction()))) {
            throw new LabelException("Only chart, seed, set and draw  may come before start", verb.span());
        }
        opening =
                opening.withPresets(lines.stream().map(Script.Line::instruction).toList());
        lines.clear();
        stepped = true;
        settled = true;
    }

    private static boolean isPreset(Instruction instruction) {
        return instruction instanceof Instruction.SetInput || instruction instanceof Instruction.Draw;
    }

    private void seed(Tokens tokens, Token verb) {
        if (stepped || opening.seed().isPresent()) {
            throw new LabelException("A script has one seed, before its first step", verb.span());
        }
        boolean quoted = tokens.peek().kind() == Token.Kind.QUOTED;
        String typed = StepParser.name(tokens, "a number or a text").name();
        opening = opening.withSeed(quoted ? Dice.seedOf(Value.of(typed)) : Script.seedOf(typed));
    }

    private Opening.InState from(Tokens tokens) {
        Expr.Name state = StepParser.name(tokens, "a state");
        Machine machine = tokens.accept("in") ? steps.chart(tokens) : machines.get(0);
        return new Opening.InState(machine.chart().id(), machine.state(state).id());
    }

    private void begin(Opening.Outset outset, Span span) {
        if (stepped || !(opening.outset() instanceof Opening.Beginning)) {
            throw new LabelException("A script has one from or load, before its first step", span);
        }
        opening = opening.from(outset);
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
