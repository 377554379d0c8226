package org.playchart.stage.compiler;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.StateTerm;
import org.playchart.geometry.Point;
import org.playchart.language.Keyword;
import org.playchart.language.LabelException;
import org.playchart.language.Operator;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.StageFunction;
import org.playchart.stage.KeyNames;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.SourcedTerm;
import org.playchart.stage.world.TargetGroup;

/** Compiles a call of one of the stage's own functions. */
record StageFunctionCompiler(Expr.Call call, StageScope scope) {
    static final List<String> NAMES = Keyword.words(StageFunction.values());
    private static final double NO_GAP = 9999;
    private static final SourcedTerm.Source NOT_NEGATIVE = new SourcedTerm.Between(0, Double.POSITIVE_INFINITY);

    static String key(String name, Span span) {
        return KeyNames.named(name).orElseThrow(() -> new LabelException(KeyNames.unknown(name), span));
    }

    /** Notes that the scope's kind reads it. A digit is a key too. */
    static String key(Expr name, StageScope scope) {
        String key = key(
                name instanceof Expr.Literal literal
                        ? literal.value().shown()
                        : name.span().text(),
                name.span());
        scope.kind().keysRead.add(key);
        return key;
    }

    static Term<EvaluationContext> pointer(Expr.Name coordinate) {
        return switch (coordinate.name()) {
            case "x" -> StageTerm.number(Type.NUM, context -> pointer(context).x());
            case "y" -> StageTerm.number(Type.NUM, context -> pointer(context).y());
            default -> throw new LabelException("Write pointer.x or pointer.y", coordinate.span());
        };
    }

    /** In the coordinates of the actor's own position. */
    private static Point pointer(EvaluationContext context) {
        return context.world().input.pointer().minus(context.world().camera.shift(context.self()));
    }

    Optional<Term<EvaluationContext>> term() {
        return StageFunction.of(call).map(function -> switch (function) {
            case IN -> ofState("in(State)", StateTerm.IsActive::new);
            case TIME -> ofState("time(State)", StateTerm.Time::new);
            case HAS -> has();
            case AMOUNT -> amount("amount(bag, item)");
            case HELD -> held();
            case AXIS -> new SourcedTerm(axis(), new SourcedTerm.Between(-1, 1));
            case COUNT -> new SourcedTerm(count(), NOT_NEGATIVE);
            case GAP -> new SourcedTerm(call.arguments().size() == 2 ? gapBetween() : gap(), NOT_NEGATIVE);
            case ANGLE_TO -> angleTo();
            case SEES -> sees();
            case BLOCKED -> new SenseCompiler(call, scope).blocked();
            case FACING -> new SenseCompiler(call, scope).facing();
            case OFF_SCREEN -> new SenseCompiler(call, scope).offScreen();
            case ENDED -> new SenseCompiler(call, scope).ended();
            case ON_TOP -> new SenseCompiler(call, scope).onTop();
            case NEAREST ->
                throw new LabelException(
                        "Add the property to read, as in " + call.span().text() + ".x", call.span());
        });
    }

    /** An argument of a call that must have as many as its usage shows. */
    private Expr argument(int index, String usage) {
        if (call.arguments().size() != usage.split(",", -1).length) {
            throw new LabelException("Write " + usage, call.span());
        }
        return call.arguments().get(index).value();
    }

    private List<CompiledKind> group(int index, String usage) {
        return scope.registry().group(argument(index, usage));
    }

    private TargetGroup targets(int index, String usage) {
        return scope.registry().targets(argument(index, usage));
    }

    private Term<EvaluationContext> ofState(String usage, Function<CompiledState, Term<ChartContext>> question) {
        Expr argument = argument(0, usage);

        Expr.Name state = argument instanceof Expr.Member member ? member.member() : argument.asName("a state");
        return ActorReference.read(
                owners(argument), owner -> StageTerm.ofChart(question.apply(owner.stateNamed(state))), call.span());
    }

    private List<ActorReference> owners(Expr argument) {
        return argument instanceof Expr.Member member
                ? ActorReference.all(member.owner(), scope)
                : List.of(ActorReference.self(scope));
    }

    private Term<EvaluationContext> has() {
        Term<EvaluationContext> amount = amount("has(bag, item)");
        return new Term.Binary<>(Operator.GREATER, Type.BOOL, amount, new Term.Constant<>(Value.of(0)), call.span());
    }

    /** The bag may be another actor's, while the item is worked out by this one. */
    private Term<EvaluationContext> amount(String usage) {
        Expr argument = argument(0, usage);
        List<ActorReference> owners = owners(argument);
        Expr.Name bag = argument instanceof Expr.Member member ? member.member() : argument.asName("a bag");
        List<Type> items = owners.stream()
                .flatMap(owner -> owner.scopes().stream())
                .map(owner -> ActorProperties.bag(owner, bag))
                .map(CompiledBag::items)
                .distinct()
                .toList();
        if (items.size() > 1) {
            throw new LabelException(
                    argument.span().text() + " does not hold the same items in all the kinds with this tag",
                    argument.span());
        }
        List<Term<EvaluationContext>> counts = IntStream.range(
                        0, items.get(0).values().size())
                .mapToObj(index ->
                        ActorReference.read(owners, owner -> ActorProperties.count(owner, bag, index), call.span()))
                .toList();
        Term<EvaluationContext> item = scope.term(argument(1, usage), items.get(0));
        return item instanceof Term.Constant<EvaluationContext> constant
                ? counts.get((int) constant.value().number())
                : StageTerm.number(
                        Type.INT,
                        context -> counts.get((int) item.number(context)).number(context));
    }

    private Term<EvaluationContext> held() {
        String key = key(argument(0, "held(Key)"), scope);
        return StageTerm.bool(context -> context.world().input.isHeld(key));
    }

    private Term<EvaluationContext> axis() {
        String usage = "axis(Left, Right)";
        String less = key(argument(0, usage), scope);
        String more = key(argument(1, usage), scope);
        return StageTerm.number(
                Type.INT,
                context -> (context.world().input.isHeld(more) ? 1 : 0)
                        - (context.world().input.isHeld(less) ? 1 : 0));
    }

    private Term<EvaluationContext> count() {
        List<CompiledKind> group = group(0, "count(Kind)");
        return StageTerm.number(Type.INT, context -> context.world().actors.count(group));
    }

    private Term<EvaluationContext> gap() {
        TargetGroup group = targets(0, "gap(Kind)");
        return StageTerm.number(Type.NUM, context -> gap(context.self(), group));
    }

    private Term<EvaluationContext> gapBetween() {
        String usage = "gap(Kind, Kind)";
        List<CompiledKind> ones = group(0, usage);
        TargetGroup others = targets(1, usage);
        return StageTerm.number(
                Type.NUM,
                context -> context.world()
                        .actors
                        .of(ones)
                        .mapToDouble(one -> gap(one, others))
                        .min()
                        .orElse(NO_GAP));
    }

    private static double gap(Actor from, TargetGroup group) {
        return group.nearest(from).map(to -> Math.max(0, to.gap())).orElse(NO_GAP);
    }

    private Term<EvaluationContext> angleTo() {
        TargetGroup group = targets(0, "angleTo(Kind)");
        return StageTerm.number(
                Type.NUM,
                context -> group.nearest(context.self())
                        .map(to -> Vectors.angle(to.at().minus(context.self().at())))
                        .orElse(context.self().angle));
    }

    private Term<EvaluationContext> sees() {
        boolean named = call.arguments().size() > 1;
        String usage = named ? "sees(Kind, Wall)" : "sees(Kind)";
        List<CompiledKind> targets = group(0, usage);
        TargetGroup walls = named
                ? scope.registry().obstacles(argument(1, usage))
                : scope.registry().walls();
        return StageTerm.bool(context -> context.world()
                .actors
                .nearest(context.self(), targets)
                .filter(target ->
                        (named ? walls : walls.withSolidsOf(context.self())).leavesInSight(context.self(), target))
                .isPresent());
    }
}
