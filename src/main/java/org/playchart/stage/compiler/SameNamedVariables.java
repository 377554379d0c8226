package org.playchart.stage.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.world.EvaluationContext;

/**
 * Reads a name that several states declare, as two copies of a game do. They are never active together, so it means the
 * variable of the active one, or of the first while none is.
 */
final class SameNamedVariables {
    private record Owned(CompiledState owner, ValueSlot slot) {}

    private SameNamedVariables() {}

    /** Empty unless there are several, of one type, and the scene sees none of them but can be open with one. */
    static Optional<Term<EvaluationContext>> read(StageScope scope, String name) {
        CompiledChart chart = scope.kind().chart;
        if (chart == null || scope.linked() != null) {
            return Optional.empty();
        }
        List<Owned> all = new ArrayList<>();
        for (CompiledState state : chart.states()) {
            for (ValueSlot slot : state.variables()) {
                if (slot.name().equals(name)) {
                    all.add(new Owned(state, slot));
                }
            }
        }
        CompiledState scene = scope.state();
        if (all.size() < 2
                || all.stream()
                        .anyMatch(
                                each -> !each.slot.type().equals(all.get(0).slot.type()))
                || (scene != null
                        && (all.stream().anyMatch(each -> each.owner.contains(scene))
                                || all.stream().noneMatch(each -> each.owner.canBeActiveWith(scene))))) {
            return Optional.empty();
        }
        all.forEach(each -> scope.kind().slotsRead.add(each.slot.key()));
        Function<EvaluationContext, ValueSlot> active =
                context -> activeIn(context.self().chart(), all);
        return Optional.of(new StageTerm(
                all.get(0).slot.type(),
                context -> active.apply(context).value(context.self().chart().view()),
                (context, translator) ->
                        active.apply(context).translated(context.self().chart().view(), translator)));
    }

    private static ValueSlot activeIn(ChartInstance chart, List<Owned> all) {
        for (Owned each : all) {
            if (chart.isActive(each.owner)) {
                return each.slot;
            }
        }
        return all.get(0).slot;
    }
}
