package org.playchart.stage.compiler;

import java.util.List;
import java.util.stream.IntStream;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledCommand;
import org.playchart.language.FormalParameter;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.EvaluationContext;

/** Resolves and types a rule's triggers and guard. */
record RuleCompiler(StageScope scope, Place.OnStage where) {
    /** One rule for each trigger. */
    List<CompiledRule> rules(String text) {
        RuleSyntax syntax = RuleSyntax.read(text).orThrow();
        List<CompiledRule.RuleCause> triggers =
                syntax.triggers().stream().map(this::trigger).toList();
        StageScope inner = scopeOf(triggers);
        Expr condition = syntax.guard();
        Term<EvaluationContext> guard =
                condition == null ? new Term.Constant<>(Value.of(true)) : inner.term(condition, Type.BOOL);
        EffectCompiler effects = new EffectCompiler(inner.withDraws(), where);
        List<CompiledRule.EffectStep> steps = effects.compile(syntax);
        return IntStream.range(0, triggers.size())
                .mapToObj(i -> new CompiledRule(
                        text, triggers.get(i), syntax.triggers().get(i).span().text(), guard, steps, effects.summary()))
                .toList();
    }

    private CompiledRule.RuleCause trigger(Expr.Call call) {
        return switch (RuleTrigger.of(call).orElseThrow()) {
            case START -> bare(call, new CompiledRule.Start());
            case CLICK ->
                call.arguments().isEmpty()
                        ? new CompiledRule.Click()
                        : new CompiledRule.ClickOn(scope.registry().bodies(only(call, "Kind")));
            case PRESS -> new CompiledRule.Press(StageFunctionCompiler.key(only(call, "Key"), scope));
            case RELEASE -> new CompiledRule.Release(StageFunctionCompiler.key(only(call, "Key"), scope));
            case TOUCH -> {
                KindRegistry.requireBody(scope.kind(), call.span());
                yield new CompiledRule.Touch(scope.registry().obstacles(only(call, "Kind")));
            }
            case WHEN -> new CompiledRule.When(scope.term(only(call, "condition"), Type.BOOL));
            case EVERY -> new CompiledRule.Every(scope.withDraws().term(only(call, "2s"), Type.NUM));
            case CALL -> command(only(call, "command"));
        };
    }

    private static CompiledRule.RuleCause bare(Expr.Call call, CompiledRule.RuleCause trigger) {
        if (!call.arguments().isEmpty()) {
            throw new LabelException("Write " + call.function().name() + " alone", call.span());
        }
        return trigger;
    }

    private static Expr only(Expr.Call call, String example) {
        if (call.arguments().size() != 1 || call.arguments().get(0).name() != null) {
            throw new LabelException("Write " + call.function().name() + "(" + example + ")", call.span());
        }
        return call.arguments().get(0).value();
    }

    private CompiledRule.RuleCause command(Expr expression) {
        Expr.Call call = expression
                .asCall()
                .orElseThrow(() -> new LabelException("Expected the name of a command", expression.span()));
        String name = scope.compiledName(call.function()).name();
        List<CompiledCommand> commands = scope.kind().chart(call.span()).commands();
        CompiledCommand command = commands.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new LabelException(
                        Names.unknown(
                                name,
                                "a command",
                                commands.stream().map(CompiledCommand::name).toList()),
                        call.span()));
        List<String> formals =
                command.formals().stream().map(FormalParameter::name).toList();
        List<String> names = call.arguments().stream()
                .map(argument -> argument.value().asName("a parameter").name())
                .toList();
        for (String parameter : names) {
            if (!formals.contains(parameter)) {
                throw new LabelException(Names.unknown(parameter, "a parameter of " + name, formals), call.span());
            }
        }
        scope.registry().addConnection(scope.kind(), ChartConnection.ConnectionRole.HANDLES, name, where.description());
        return new CompiledRule.Call(command, names);
    }

    /** The guard and the effects may read only what every trigger gives. */
    private StageScope scopeOf(List<CompiledRule.RuleCause> triggers) {
        StageScope inner = scope;
        if (triggers.size() == 1 && triggers.get(0) instanceof CompiledRule.Call call) {
            for (FormalParameter formal : call.command().formals()) {
                inner = call.names().contains(formal.name()) ? inner.with(formal.name(), formal.type()) : inner;
            }
        }
        List<List<CompiledKind>> others = triggers.stream()
                .map(trigger -> trigger instanceof CompiledRule.Touch touch
                        ? touch.kinds()
                        : trigger instanceof CompiledRule.ClickOn click ? click.kinds() : List.<CompiledKind>of())
                .toList();
        return others.stream().anyMatch(List::isEmpty)
                ? inner
                : inner.touching(
                        others.stream().flatMap(List::stream).distinct().toList());
    }
}
