package org.playchart.stage.compiler;

import java.util.Arrays;
import java.util.List;
import org.playchart.language.LabelException;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.stage.body.BodyShape;
import org.playchart.stage.body.Side;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.EvaluationContext;

/** Compiles the functions by which an actor knows its own situation. */
record SenseCompiler(Expr.Call call, StageScope scope) {
    Term<EvaluationContext> blocked() {
        if (word().equalsIgnoreCase("ahead")) {
            return StageTerm.bool(context -> context.self().blocked.contains(context.self().pose.facing));
        }
        Side side = side("left, right, up, down or ahead");
        return StageTerm.bool(context -> context.self().blocked.contains(side));
    }

    Term<EvaluationContext> facing() {
        Side side = side("left, right, up or down");
        return StageTerm.bool(context -> context.self().pose.facing == side);
    }

    Term<EvaluationContext> offScreen() {
        List<Side> sides = call.arguments().isEmpty() || word().equalsIgnoreCase("any")
                ? List.of(Side.values())
                : List.of(side("left, right, up, down or any"));
        return StageTerm.bool(context ->
                sides.stream().anyMatch(side -> context.world().camera.isPast(context.self(), side)));
    }

    Term<EvaluationContext> ended() {
        String clip = ClipCompiler.checked(word(), only().span(), scope.kind());
        return StageTerm.bool(context -> context.self().pose.hasEnded(clip));
    }

    Term<EvaluationContext> onTop() {
        KindRegistry.requireBody(scope.kind(), call.span());
        List<CompiledKind> group = scope.registry().bodies(only());
        return StageTerm.bool(
                context -> context.world().actors.of(group).anyMatch(other -> isOnTop(context.self(), other)));
    }

    /** They touch, with its centre above the other's top and its feet clear of the other's. */
    private static boolean isOnTop(Actor actor, Actor other) {
        double above = other.at().y() - actor.at().y();
        double half = other.shape.reach().y();
        return above > half && above + half / 2 > actor.shape.reach().y() && actor.gapTo(other) <= BodyShape.TOUCHING;
    }

    private Side side(String choices) {
        return Arrays.stream(Side.values())
                .filter(side -> side.name().equalsIgnoreCase(word()))
                .findFirst()
                .orElseThrow(() -> new LabelException(call.function().name() + " takes " + choices, call.span()));
    }

    private String word() {
        return only().span().text();
    }

    private Expr only() {
        if (call.arguments().size() != 1) {
            String name = call.function().name();
            throw new LabelException(
                    "Write " + name + (name.equals("ended") ? "(clip)" : name.equals("onTop") ? "(Kind)" : "(down)"),
                    call.span());
        }
        return call.arguments().get(0).value();
    }
}
