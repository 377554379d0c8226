package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.List;
import org.playchart.chart.Place;
import org.playchart.language.Expr;
import org.playchart.language.ExpressionParser;
import org.playchart.language.Formal;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Term;
import org.playchart.language.Tokens;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.machine.Procedure;

/** Reads {@code trigger, trigger [guard] / effects}. */
final class RuleCompiler {
    private static final List<String> TRIGGERS =
            List.of("start", "press", "release", "click", "touch", "when", "every", "call");
    private final String text;
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final StageScope scope;
    private final Place where;

    RuleCompiler(String text, StageScope scope, Place where) {
        this.text = text;
        this.tokens = new Tokens(text);
        this.expressions = new ExpressionParser(tokens);
        this.scope = scope;
        this.where = where;
    }

    /** One rule for each trigger. */
    List<Rule> rules() {
        List<Rule.Occasion> occasions = new ArrayList<>();
        do {
            occasions.add(occasion(expressions.call(tokens.name("a trigger, such as start or touch(Kind)"))));
        } while (tokens.accept(","));
        StageScope inner = scopeOf(occasions);
        Term<Cue> guard = guard(inner);
        if (!tokens.accept("/")) {
            throw tokens.expected("a / and what the rule does");
        }
        List<Rule.Effect> effects = new EffectCompiler(tokens, inner.withDraws(), where).effects();
        return occasions.stream()
                .map(occasion -> new Rule(text, occasion, guard, effects))
                .toList();
    }

    private Term<Cue> guard(StageScope inner) {
        if (!tokens.accept("[")) {
            return new Term.Constant<>(Value.of(true));
        }
        Term<Cue> guard = inner.term(expressions.expression(), Type.BOOL);
        tokens.expect("]");
        return guard;
    }

    private Rule.Occasion occasion(Expr.Call call) {
        Expr.Name name = call.function();
        return switch (name.name()) {
            case "start" -> bare(call, new Rule.Start());
            case "click" ->
                call.arguments().isEmpty()
                        ? new Rule.Click()
                        : new Rule.ClickOn(scope.cast().bodies(only(call, "Kind")));
            case "press" -> new Rule.Press(Sensors.key(only(call, "Key")));
            case "release" -> new Rule.Release(Sensors.key(only(call, "Key")));
            case "touch" -> {
                Cast.requireBody(scope.kind(), call.span());
                yield new Rule.Touch(scope.cast().bodies(only(call, "Kind")));
            }
            case "when" -> new Rule.When(scope.term(only(call, "condition"), Type.BOOL));
            case "every" -> new Rule.Every(scope.withDraws().term(only(call, "2s"), Type.NUM));
            case "call" -> command(only(call, "command"));
            default ->
                throw new LabelException(
                        Names.unknown(name.name(), "one of the triggers " + Names.listed(TRIGGERS, "and"), TRIGGERS),
                        name.span());
        };
    }

    private static Rule.Occasion bare(Expr.Call call, Rule.Occasion occasion) {
        if (!call.arguments().isEmpty()) {
            throw new LabelException("Write " + call.function().name() + " alone", call.span());
        }
        return occasion;
    }

    private static Expr only(Expr.Call call, String example) {
        if (call.arguments().size() != 1 || call.arguments().get(0).name() != null) {
            throw new LabelException("Write " + call.function().name() + "(" + example + ")", call.span());
        }
        return call.arguments().get(0).value();
    }

    private Rule.Occasion command(Expr expression) {
        Expr.Call call = expression instanceof Expr.Call given
                ? given
                : new Expr.Call(expression.asName("a command"), List.of(), expression.span());
        String name = call.function().name();
        List<Procedure> commands = scope.kind().machine(call.span()).commands();
        Procedure command = commands.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new LabelException(
                        Names.unknown(
                                name,
                                "a command",
                                commands.stream().map(Procedure::name).toList()),
                        call.span()));
        List<String> formals = command.formals().stream().map(Formal::name).toList();
        List<String> names = call.arguments().stream()
                .map(argument -> argument.value().asName("a parameter").name())
                .toList();
        for (String parameter : names) {
            if (!formals.contains(parameter)) {
                throw new LabelException(Names.unknown(parameter, "a parameter of " + name, formals), call.span());
            }
        }
        scope.cast().note(scope.kind(), Duty.Sort.CARRIES_OUT, name, where.description());
        return new Rule.Call(command, names);
    }

    /** The guard and the effects may read only what every trigger gives. */
    private StageScope scopeOf(List<Rule.Occasion> occasions) {
        StageScope inner = scope;
        if (occasions.size() == 1 && occasions.get(0) instanceof Rule.Call call) {
            for (Formal formal : call.command().formals()) {
                inner = call.names().contains(formal.name()) ? inner.with(formal.name(), formal.type()) : inner;
            }
        }
        List<List<KindPlan>> others = occasions.stream()
                .map(occasion -> occasion instanceof Rule.Touch touch
                        ? touch.kinds()
                        : occasion instanceof Rule.ClickOn click ? click.kinds() : List.<KindPlan>of())
                .toList();
        return others.stream().anyMatch(List::isEmpty)
                ? inner
                : inner.touching(
                        others.stream().flatMap(List::stream).distinct().toList());
    }
}
