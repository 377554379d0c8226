package org.playchart.stage.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledVariable;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.world.EvaluationContext;

/**
 * Reads a name that several states declare, as two copies of a game do. They are never active together, so it means the
 * variable of the active one, or of the first while none is.
 */
final class SameNamedVariables {
    private record Owned(CompiledState owner, CompiledVariable variable) {}

    private SameNamedVariables() {}

    /** Empty unless there are several, of one type, and the scene sees none of them but can be open with one. */
    static Optional<Term<EvaluationContext>> read(StageScope scope, String name) {
        return ofActive(scope, all(scope, name), CompiledVariable::term);
    }

    /** How many of one item the active bag holds. Empty as {@link #read} is. */
    static Optional<Term<EvaluationContext>> count(StageScope scope, String name, int item) {
        return ofActive(scope, all(scope, name), bag -> bag.slots().get(item));
    }

    /** The first of several that {@link #read} reads. */
    static Optional<CompiledVariable> first(StageScope scope, String name) {
        return all(scope, name).stream().findFirst().map(Owned::variable);
    }

    private static List<Owned> all(StageScope scope, String name) {
        CompiledChart chart = scope.kind().chart;
        CompiledState scene = scope.state();
        if (chart == null
                || scope.linked() != null
                || chart.visible(
                                name,
                                scene == null ? chart.root() : scene,
                                chart.root().use())
                        .isPresent()) {
            return List.of();
        }
        List<Owned> all = new ArrayList<>();
        for (CompiledState state : chart.states()) {
            state.variables().stream()
                    .map(chart::variableOf)
                    .filter(variable -> variable.name().equals(name))
                    .findFirst()
                    .ifPresent(variable -> all.add(new Owned(state, variable)));
        }
        return all.size() > 1
                        && all.stream().allMatch(each -> isOfOneType(each.variable, all.get(0).variable))
                        && (scene == null || all.stream().anyMatch(each -> each.owner.canBeActiveWith(scene)))
                ? all
                : List.of();
    }

    private static boolean isOfOneType(CompiledVariable one, CompiledVariable other) {
        return one instanceof CompiledBag bag
                ? other instanceof CompiledBag second && bag.items().equals(second.items())
                : other instanceof ValueSlot slot && ((ValueSlot) one).type().equals(slot.type());
    }

    private static Optional<Term<EvaluationContext>> ofActive(
            StageScope scope, List<Owned> all, Function<CompiledVariable, Term<ChartContext>> part) {
        if (all.isEmpty()) {
            return Optional.empty();
        }
        all.forEach(each ->
                each.variable.slots().forEach(slot -> scope.kind().slotsRead.add(slot.key())));
        List<Term<ChartContext>> terms =
                all.stream().map(each -> part.apply(each.variable)).toList();
        Function<EvaluationContext, Term<ChartContext>> active =
                context -> terms.get(activeIn(context.self().chart(), all));
        return Optional.of(new StageTerm(
                terms.get(0).type(),
                context -> active.apply(context).value(context.self().chart().view()),
                (context, translator) ->
                        active.apply(context).translated(context.self().chart().view(), translator)));
    }

    private static int activeIn(ChartInstance chart, List<Owned> all) {
        for (int index = 0; index < all.size(); index++) {
            if (chart.isActive(all.get(index).owner)) {
                return index;
            }
        }
        return 0;
    }
}
