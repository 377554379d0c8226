package org.playchart.check.search.model;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.StateKind;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.Statement;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.project.CompiledProject;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.compiler.ChartConnection;
import org.playchart.stage.compiler.CompiledStage;
import org.playchart.stage.world.CompiledKind;

/** One chart to search, with what the project says about it: its goals, its tuning values and its stage. */
public final class SearchedChart {
    public final CompiledProject standalone;
    public final CompiledChart compiledChart;
    public final ExpressionIndex expressions;
    public final TuningValues tuning;
    public final Surroundings surroundings;

    /** The states that are marked as goals or, with none, the final states at the top. */
    public final Set<CompiledState> goals;

    /** The states in which the stage destroys the actor that runs it. */
    public final Set<CompiledState> destroyingStates;

    /** Whether its scripts need a {@code chart} line to run it alone. */
    public final boolean needsChartLine;

    /** The transitions that wait for any event. */
    private final List<CompiledTransition> catchAll;

    /** The chart must have no errors. With {@code onStage}, only what the stage can give it reaches it. */
    public SearchedChart(CompiledProject compiled, Chart chart, boolean onStage) {
        Project project = compiled.source();
        compiledChart = compiled.chart(chart);
        standalone = compiled.only(chart);
        expressions = new ExpressionIndex(compiledChart);
        boolean main = chart.id().equals(project.mainChart().id());
        needsChartLine = project.stage().isPresent() || !main;
        catchAll = compiledChart.transitions().stream()
                .filter(transition -> transition.trigger() instanceof CompiledTrigger.Any)
                .toList();

        Set<CompiledState> marked = markedGoals();
        goals = marked.isEmpty()
                ? states(state ->
                        state.kind() == StateKind.FINAL && state.parent().isRoot())
                : marked;

        List<ActorKind> runners =
                project.stage().map(stage -> stage.running(chart.id())).orElse(List.of());
        tuning = new TuningValues(compiled, compiledChart, runners);
        destroyingStates = states(state -> !main
                && !state.isRoot()
                && Stream.concat(
                                runners.stream(),
                                project
                                        .stage()
                                        .flatMap(stage -> stage.holderOf(
                                                state.use().chart().id()))
                                        .stream())
                        .anyMatch(kind -> destroysIn(kind, state)));

        Optional<CompiledStage> stage = compiled.stage();
        Set<String> sent = stage.map(plan -> plan.connectedNames(chart.id(), ChartConnection.ConnectionRole.SENDS))
                .orElse(Set.of());
        List<CompiledKind> kinds = stage.filter(plan -> onStage && plan.errors().isEmpty()).stream()
                .flatMap(plan -> runners.stream()
                        .filter(project.stage().orElseThrow()::creates)
                        .flatMap(kind -> plan.registry.find(kind.name()).stream()))
                .toList();
        surroundings = kinds.isEmpty()
                ? Surroundings.unknown(compiledChart, expressions.ownEvents(), sent)
                : main && kinds.size() == 1
                        ? Surroundings.ofGame(compiledChart, kinds.get(0), tuning)
                        : Surroundings.ofActor(compiledChart, kinds, sent);
    }

    /** The transitions that wait for an event, those of one state in the order they are tried. */
    public List<CompiledTransition> waitingFor(CompiledEvent event) {
        return Stream.concat(event.transitions().stream(), catchAll.stream().filter(any -> any.isTriggeredBy(event)))
                .sorted(Comparator.<CompiledTransition>comparingInt(
                                transition -> transition.source().index())
                        .thenComparingInt(
                                transition -> transition.source().transitions().indexOf(transition)))
                .toList();
    }

    /** The chart's own or, with none, those of the charts that it links once. One of ten quests does not win the game. */
    private Set<CompiledState> markedGoals() {
        Set<CompiledState> own = states(state ->
                state.definition().details().goal() && state.use().host().isEmpty());
        Map<String, Long> uses = compiledChart.uses().stream()
                .collect(Collectors.groupingBy(use -> use.chart().id(), Collectors.counting()));
        return own.isEmpty()
                ? states(state -> state.definition().details().goal()
                        && uses.getOrDefault(state.use().chart().id(), 0L) == 1)
                : own;
    }

    /** Whether a rule of the kind may destroy an actor for being in this state. */
    private static boolean destroysIn(ActorKind kind, CompiledState state) {
        Set<String> names = new HashSet<>(Set.of(state.name()));
        for (Statement action : state.entry()) {
            if (action instanceof Statement.Invoke invoke) {
                names.add(invoke.command().name());
            }
        }
        Scene own = kind.scene(
                kind.chart().equals(state.use().chart().id())
                        ? state.definition().id()
                        : state.id());
        return destroying(own).findAny().isPresent()
                || kind.allScenes()
                        .flatMap(SearchedChart::destroying)
                        .flatMap(rule -> Stream.concat(rule.triggers().stream(), Stream.ofNullable(rule.guard())))
                        .flatMap(Expr::subtree)
                        .flatMap(part -> part.asName().stream())
                        .anyMatch(name -> names.contains(name.name()));
    }

    private static Stream<RuleSyntax> destroying(Scene scene) {
        return scene.ruleTrees()
                .filter(rule -> rule.effects(Effect.Destroy.class).anyMatch(destroy -> destroy.other() == null));
    }

    private Set<CompiledState> states(Predicate<CompiledState> wanted) {
        return compiledChart.states().stream().filter(wanted).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Whether the transition points at a goal, or into one. */
    public boolean wins(CompiledTransition transition) {
        return transition.targets().stream().anyMatch(target -> goals.stream().anyMatch(goal -> goal.contains(target)));
    }
}
