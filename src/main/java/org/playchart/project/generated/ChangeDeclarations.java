package org.playchart.project.generated;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.Variable;
import org.playchart.compiler.CompiledBag;
import org.playchart.language.Type;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;
import org.playchart.stage.VariableChange;

/** Gives the charts an event and a transition for each way in which a rule changes one of their variables. */
record ChangeDeclarations(Stage stage, Function<String, Optional<ChartAdditions>> charts) {
    /** What a rule sets of its own actor, even if its chart has a variable of that name. */
    private static final List<String> MOTION = List.of("vx", "vy", "angle");

    void declare() {
        for (ActorKind kind : stage.kinds()) {
            declare(kind, "");
            kind.scenes().keySet().forEach(scene -> declare(kind, scene));
        }
    }

    private void declare(ActorKind kind, String scene) {
        kind.scene(scene).rules().stream()
                .filter(text -> text.contains("="))
                .map(text -> RuleSyntax.read(text).tree())
                .forEach(rule -> rule.effects(Effect.Assign.class)
                        .filter(assign -> assign.owner() != null
                                || !MOTION.contains(assign.target().name()))
                        .forEach(assign -> receivers(assign, rule, kind)
                                .flatMap(receiver ->
                                        declaring(assign.target().name(), receiver.chart(), new HashSet<>()))
                                .forEach(chart -> declare(VariableChange.of(assign), chart))));
    }

    /** The chart, if it has the variable, or else those that it links. */
    private Stream<ChartAdditions> declaring(String variable, String id, Set<String> seen) {
        return charts.apply(id).filter(unused -> seen.add(id)).stream()
                .flatMap(chart -> chart.owners(variable).isEmpty()
                        ? chart.drawn.chart().linkedCharts().flatMap(linked -> declaring(variable, linked, seen))
                        : Stream.of(chart));
    }

    private Stream<ActorKind> receivers(Effect.Assign assign, RuleSyntax rule, ActorKind own) {
        Expr.Name owner = assign.owner();
        if (owner == null) {
            return Stream.of(own);
        }
        List<String> names = owner.name().equals("other")
                ? Stream.concat(rule.arguments(RuleTrigger.TOUCH), rule.arguments(RuleTrigger.CLICK))
                        .flatMap(kind -> kind.asName().stream())
                        .map(Expr.Name::name)
                        .toList()
                : List.of(owner.name());
        return stage.kinds().stream()
                .filter(kind -> names.contains(kind.name()) || !Collections.disjoint(names, kind.tags()));
    }

    private static void declare(VariableChange change, ChartAdditions chart) {
        String id =
                VariableChange.ID_PREFIX + change.operation().name().toLowerCase(Locale.ROOT) + ":" + change.variable();
        boolean sets = change.operation() == VariableChange.Operation.SET;
        Map<String, String> owners = chart.owners(change.variable());
        owners.forEach((owner, type) -> {
            Optional<String> items = Variable.named("", type, "").bagOf();
            boolean empties = sets && items.isPresent();
            String parameter = chart.parameter(items.isPresent() ? "item" : sets ? "newValue" : "change");
            // Variables of one name share the event, which an int cannot if another is a num.
            String carried =
                    owners.containsValue(Type.INT.name()) && type.equals(Type.NUM.name()) ? Type.INT.name() : type;
            String trigger = chart.event(
                    id,
                    (empties ? "EMPTY" : change.operation().name()) + "_"
                            + ChartAdditions.constantCase(change.variable()),
                    change.eventIn(chart.previous),
                    parameter,
                    empties ? "" : items.orElse(carried));
            String label = trigger + change.action() + (empties ? CompiledBag.NOTHING : parameter);
            holders(chart.drawn.state(owner))
                    .flatMap(state -> chart.stateOf(state.id()).stream())
                    .forEach(state -> chart.add(state, id + ":" + state, label));
        });
    }

    /** The owner, and the overlays that cover its own transitions. One that lies deeper leaves those enabled. */
    private static Stream<State> holders(State owner) {
        return Stream.concat(Stream.of(owner), owner.children().stream().filter(State::overlay));
    }
}
