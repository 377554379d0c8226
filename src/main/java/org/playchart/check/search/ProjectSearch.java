package org.playchart.check.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.playchart.chart.Generated;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.model.SearchedChart;
import org.playchart.compiler.CompiledChart;
import org.playchart.project.CompiledProject;
import org.playchart.project.Project;

/** Searches each chart of a project, and puts the results together. */
public final class ProjectSearch {
    private static final Set<String> UNREACHED = Set.of("unreachable", "never-taken");

    /** Of the time, if there are other charts. They get what it leaves. */
    private static final double MAIN_SHARE = 0.75;

    private final Project project;
    private final CompiledProject compiled;
    private final List<CompiledChart> charts;
    private final Map<String, Problem> knownByKey = new HashMap<>();
    private final List<SearchFinding> findings = new ArrayList<>();
    private final Set<Problem> foundAgain = new HashSet<>();
    private final Map<String, Integer> unreachedIn = new HashMap<>();
    private final Set<String> reported = new HashSet<>();

    private ProjectSearch(Project project) {
        this.project = project;
        compiled = project.compile();
        charts = project.charts().stream()
                .filter(chart -> !project.isOnlyLinked(chart))
                .map(compiled::chart)
                .toList();
        for (Problem problem : ProjectChecker.ofCharts(compiled)) {
            // The search knows a shadowed transition as one that is never taken.
            knownByKey.put(
                    problem.rule().equals("shadowed")
                            ? Problem.warning("never-taken", problem.place(), "")
                                    .key()
                            : problem.key(),
                    problem);
        }
    }

    public static SearchResult run(Project project, SearchBudget budget) {
        return run(project, budget, finding -> {});
    }

    /**
     * Each chart is searched alone, but one that is only linked through its uses. The result leaves out what the static checks
     * report, and what has been dismissed.
     *
     * @param listener is told of errors and faults as soon as they are certain, on another thread
     */
    public static SearchResult run(Project project, SearchBudget budget, Consumer<SearchFinding> listener) {
        return SearchThread.call(() -> run(project, budget.begin(), listener));
    }

    static SearchResult run(Project project, Allowance allowance, Consumer<SearchFinding> listener) {
        ProjectSearch search = new ProjectSearch(project);
        List<ChartVerdict> verdicts = new ArrayList<>();
        for (CompiledChart chart : search.charts) {
            int left = search.charts.size() - verdicts.size();
            verdicts.add(search.search(
                    chart, allowance.share(verdicts.isEmpty() && left > 1 ? MAIN_SHARE : 1.0 / left), listener));
        }
        return new SearchResult(List.copyOf(search.findings), 0, List.copyOf(verdicts), Set.copyOf(search.foundAgain))
                .withoutDismissed(project);
    }

    private ChartVerdict search(CompiledChart chart, Allowance allowance, Consumer<SearchFinding> listener) {
        String name = chart.definition().name();
        if (allowance.budget.isCancelled()) {
            return ChartVerdict.unsearched(name, Allowance.CANCELLED);
        } else if (ProjectChecker.problems(chart).stream().anyMatch(Problem::isError)) {
            return ChartVerdict.unsearched(name, "it has errors to fix first");
        }
        allowance.budget.report(new SearchBudget.Progress(name, BigInteger.ZERO));
        ChartSearch search =
                new ChartSearch(new SearchedChart(compiled, chart.definition(), true), allowance, finding -> {
                    if (!knownByKey.containsKey(finding.problem().key())) {
                        listener.accept(named(finding));
                    }
                });
        ChartVerdict verdict = search.run();
        Set<String> unreached = new HashSet<>();
        int problems = 0;
        for (SearchFinding finding : search.findings()) {
            Problem problem = finding.problem();
            if (UNREACHED.contains(problem.rule())
                    && problem.place() instanceof Place.AtTransition at
                    && Generated.is(at.transition())) {
                continue;
            }
            // What one chart never reaches of a linked chart, another may.
            if (UNREACHED.contains(problem.rule())
                    && !(unreached.add(problem.key())
                            && unreachedIn.merge(problem.key(), 1, Integer::sum) == running(home(finding)))) {
                continue;
            }
            Problem same = knownByKey.get(problem.key());
            problems += same == null ? 1 : 0;
            if (same != null) {
                foundAgain.add(same);
            } else if (reported.add(problem.key() + problem.message())) {
                findings.add(named(finding));
            }
        }
        boolean brokenStage =
                compiled.stage().filter(stage -> !stage.errors().isEmpty()).isPresent();
        return (brokenStage ? verdict.withGap("the stage has errors, so any event was taken to be possible") : verdict)
                .withProblems(problems);
    }

    private SearchFinding named(SearchFinding finding) {
        return project.charts().size() > 1
                ? finding.with(finding.problem()
                        .naming(project.chartWithId(home(finding)).orElseThrow()))
                : finding;
    }

    private static String home(SearchFinding finding) {
        return ((Place.InChart) finding.problem().place()).chart();
    }

    /** How many of the charts are, or link, the one with this id. */
    private long running(String id) {
        return charts.stream().filter(chart -> !chart.usesOf(id).isEmpty()).count();
    }
}
