package org.playchart.stage.compiler;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.AttachedPositions;
import org.playchart.stage.LeftOutActors;
import org.playchart.stage.Waypoints;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;
import org.playchart.stage.world.EvaluationContext;

/** Compiles a line under Place, or what a rule spawns. */
final class PlacementCompiler {
    private static final List<String> MOTION = List.of("x", "y", "angle", "speed", "vx", "vy");

    private PlacementCompiler() {}

    /** {@code text} is the line of {@code place}, and empty for a spawn. */
    static CompiledPlacement compile(PlacementSyntax syntax, String text, StageScope scope, Place.OnStage where) {
        CompiledKind kind = scope.registry().kind(syntax.kind().function());
        if (kind.equals(scope.registry().game())) {
            throw new LabelException(
                    kind.name() + " is the game itself, and there is only one",
                    syntax.kind().span());
        }
        StageScope counting = scope;
        for (String counter : PlacementSyntax.COUNTERS) {
            counting = counting.with(counter, Type.INT);
        }
        Map<String, Term<EvaluationContext>> values = new LinkedHashMap<>();
        Set<Integer> leftOut = Set.of();
        for (Expr.Argument argument : syntax.kind().arguments()) {
            Expr.Name name = argument.name();
            if (name == null) {
                throw new LabelException(
                        "Name each value, as in " + kind.name() + "(x=100, y=200)",
                        argument.value().span());
            }
            if (name.name().equals(LeftOutActors.VALUE) && !kind.props.containsKey(name.name())) {
                leftOut = LeftOutActors.parse(argument.value());
                continue;
            }
            Term<EvaluationContext> value = counting.term(argument.value(), typeOf(name, kind));
            if (kind.paths.contains(name.name()) && value instanceof Term.Constant<EvaluationContext> path) {
                Waypoints.parse(path.value().text());
            }
            if (values.put(
                            name.name(),
                            syntax.attached() && AttachedPositions.isOffset(argument)
                                    ? fromOwner(name.name(), value)
                                    : value)
                    != null) {
                throw new LabelException(name.name() + " is given twice", name.span());
            }
        }
        return new CompiledPlacement(
                kind,
                count(syntax.count(), scope),
                count(syntax.rows(), scope),
                values,
                syntax.attached(),
                leftOut,
                text,
                where,
                new PlacementOptionsCompiler(syntax, kind, text, scope, where).compile());
    }

    private static Term<EvaluationContext> count(@Nullable Expr count, StageScope scope) {
        return count == null ? new Term.Constant<>(Value.of(1)) : scope.term(count, Type.INT);
    }

    private static Type typeOf(Expr.Name name, CompiledKind kind) {
        Value prop = kind.props.get(name.name());
        if (prop == null && !MOTION.contains(name.name())) {
            List<String> known =
                    Stream.concat(MOTION.stream(), kind.props.keySet().stream()).toList();
            throw new LabelException(Names.unknown(name.name(), "a prop of " + kind.name(), known), name.span());
        }
        return prop == null ? Type.NUM : prop.type();
    }

    private static Term<EvaluationContext> fromOwner(String axis, Term<EvaluationContext> offset) {
        return new StageTerm(Type.NUM, context -> {
            Point owner = context.self().at();
            return Value.of((axis.equals("x") ? owner.x() : owner.y()) + offset.number(context));
        });
    }
}
