package org.playchart.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.check.search.model.WalledOff;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.analysis.ExpressionIndex;
import org.playchart.project.CompiledProject;
import org.playchart.project.Conflict;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.compiler.CompiledStage;

/** Runs the static checks on a project, and lists the problems, errors first. */
public final class ProjectChecker {
    private ProjectChecker() {}

    /** Without the warnings that have been dismissed. */
    public static List<Problem> problems(Project project) {
        return all(project.compile()).stream()
                .filter(problem -> !project.dismisses(problem))
                .toList();
    }

    /** What keeps the project from being played. */
    public static List<Problem> errors(CompiledProject project) {
        return all(project).stream().filter(Problem::isError).toList();
    }

    public static List<Problem> all(CompiledProject compiled) {
        Project project = compiled.source();
        Optional<CompiledStage> stage = compiled.stage();
        UnusedDeclarationCheck unused = new UnusedDeclarationCheck(compiled);
        return ordered(Stream.of(
                        project.conflicts().stream().map(Conflict::problem),
                        inCharts(compiled, chart -> inProject(chart, project, stage, unused))
                                .map(problem -> RoomAdvice.reworded(problem, project)),
                        new LostWorldCheck(project).problems(),
                        stage.stream().flatMap(plan -> plan.problems().stream()),
                        TranslationCheck.in(compiled))
                .flatMap(Function.identity()));
    }

    /** Without the stage's problems, since exported code has no stage. */
    public static List<Problem> ofCharts(CompiledProject project) {
        return ordered(Stream.concat(
                project.source().conflicts().stream().map(Conflict::problem),
                inCharts(project, chart -> Stream.empty())));
    }

    /**
     * A broken transition is missing from the compiled chart, so the checks that follow transitions need a chart with
     * no errors.
     */
    public static List<Problem> problems(CompiledChart chart) {
        return ordered(Stream.of(
                        chart.problems().stream(),
                        chart.isRunnable() ? controlFlowProblems(chart) : Stream.<Problem>empty(),
                        AcrossRegionsCheck.in(chart))
                .flatMap(Function.identity()));
    }

    private static Stream<Problem> controlFlowProblems(CompiledChart chart) {
        Map<String, Problem> deadTransitions = ShadowedTransitionCheck.in(chart);
        OverlayAnalysis overlays = new OverlayAnalysis(chart);
        NeverTakenCheck.in(chart, overlays).forEach(deadTransitions::putIfAbsent);
        ReachableStates reachable = new ReachableStates(chart, deadTransitions.keySet());
        ExpressionIndex expressions = new ExpressionIndex(chart);
        return Stream.of(
                        EndlessLoopCheck.in(chart, reachable).stream(),
                        UnreachableStateCheck.in(chart, reachable),
                        DeadEndCheck.in(chart, reachable, overlays),
                        deadTransitions.values().stream(),
                        SpentTimerCheck.in(chart, reachable, overlays),
                        NeverResetCounterCheck.in(chart, expressions),
                        FractionEqualityCheck.in(chart, expressions))
                .flatMap(Function.identity());
    }

    /** The checks on what uses a chart. They need a project with no errors, as a broken text's uses are unknown. */
    private static Stream<Problem> inProject(
            CompiledChart compiledChart, Project project, Optional<CompiledStage> plan, UnusedDeclarationCheck unused) {
        if (!compiledChart.isRunnable()
                || plan.filter(stage -> !stage.errors().isEmpty()).isPresent()) {
            return Stream.empty();
        }
        String chart = compiledChart.definition().id();

        List<Stream<Problem>> found = new ArrayList<>();
        found.add(unused.in(compiledChart));
        project.stage()
                .filter(stage -> !stage.running(chart).isEmpty() && !project.isOnlyLinked(compiledChart.definition()))
                .ifPresent(stage -> {
                    SceneActors actors = new SceneActors(stage);
                    found.add(new StageConnectionCheck(
                                    compiledChart, new ExpressionIndex(compiledChart), plan.orElseThrow())
                            .problems());
                    for (ActorKind runner : stage.running(chart)) {
                        found.add(EarlyCountCheck.in(compiledChart, runner, actors));
                        found.add(ClashingKeysCheck.in(
                                compiledChart,
                                plan.orElseThrow().registry.find(runner.name()).orElseThrow(),
                                actors));
                    }
                    if (chart.equals(project.mainChart().id())) {
                        found.add(WalledOff.problems(plan.orElseThrow()));
                        found.add(NeverClearedActorsCheck.in(
                                compiledChart, stage.kinds().get(0), actors));
                    }
                });
        return found.stream().flatMap(Function.identity());
    }

    /** A chart that is only linked keeps the warnings that a use of it has too: the outer chart may lead out of a dead end. */
    private static Stream<Problem> inCharts(
            CompiledProject compiled, Function<CompiledChart, Stream<Problem>> further) {
        Project project = compiled.source();
        Map<CompiledChart, List<Problem>> found = new LinkedHashMap<>();
        Set<String> inPlay = new HashSet<>();
        for (CompiledChart chart : compiled.charts()) {
            List<Problem> problems = problems(chart);
            found.put(chart, problems);
            if (!project.isOnlyLinked(chart.definition())) {
                problems.forEach(problem -> inPlay.add(problem.key()));
            }
        }
        // A use has no chart-wide variables, and so no counter that is never reset.
        Predicate<Problem> holds = problem -> problem.isError()
                || problem.rule().equals(NeverResetCounterCheck.RULE)
                || inPlay.contains(problem.key());
        return found.entrySet().stream()
                .flatMap(chart -> named(
                        project,
                        chart.getKey(),
                        Stream.concat(chart.getValue().stream().filter(holds), further.apply(chart.getKey()))));
    }

    /**
     * A linked chart's warnings come from checking it alone: what one use leaves unused, another may need. Only its keys
     * are judged where it runs.
     */
    private static Stream<Problem> named(Project project, CompiledChart chart, Stream<Problem> problems) {
        return problems.flatMap(problem -> {
            Chart home = problem.place() instanceof Place.InChart place
                    ? project.chartWithId(place.chart()).orElseThrow()
                    : chart.definition();
            return problem.isError()
                            || problem.rule().equals(ClashingKeysCheck.RULE)
                            || home.id().equals(chart.definition().id())
                    ? Stream.of(project.charts().size() > 1 ? problem.naming(home) : problem)
                    : Stream.empty();
        });
    }

    private static List<Problem> ordered(Stream<Problem> problems) {
        return problems.distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
