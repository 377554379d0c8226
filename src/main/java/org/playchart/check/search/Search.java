package org.playchart.check.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.check.Check;
import org.playchart.language.Names;
import org.playchart.project.Project;

/**
 * What a search of a project's charts has found.
 *
 * @param gaps why it was not exhaustive, in a designer's words; none if it was
 */
public record Search(List<Finding> findings, long situations, List<String> gaps) {
    /** Faults that depend on more than the chart's course does get this share of the budget. */
    private static final int SHARE_FOR_FAULTS = 10;

    /** Each chart is searched by itself. What the plain checks have found is left out, as is what has been dismissed. */
    public static Search of(Project project, Budget budget) {
        List<Finding> findings = new ArrayList<>();
        List<String> gaps = new ArrayList<>();
        AtomicLong tried = new AtomicLong();
        for (Chart chart : project.charts()) {
            List<Problem> known = Check.problems(project.compile(chart));
            Set<String> told = known.stream().map(Problem::key).collect(Collectors.toCollection(HashSet::new));
            known.stream()
                    .filter(problem -> problem.rule().equals("shadowed"))
                    .forEach(problem -> told.add(
                            Problem.warning("never-taken", problem.place(), "").key()));
            Set<String> own = new LinkedHashSet<>();
            if (known.stream().anyMatch(Problem::isError)) {
                own.add("it has errors to mend first");
            } else {
                for (Finding finding : search(new Subject(project, chart), budget, own, tried)) {
                    Problem problem = finding.problem().in(chart);
                    if (!project.dismisses(problem)
                            && !told.contains(problem.key())
                            && told.add(problem.key() + problem.message())) {
                        findings.add(new Finding(
                                project.charts().size() > 1 ? problem.naming(chart) : problem, finding.script()));
                    }
                }
            }
            own.forEach(gap -> gaps.add(project.charts().size() > 1 ? "in " + chart.name() + ", " + gap : gap));
        }
        return new Search(
                List.copyOf(findings),
                tried.get(),
                budget.isCancelled() ? List.of("it was cancelled") : List.copyOf(gaps));
    }

    public boolean isExhaustive() {
        return gaps.isEmpty();
    }

    /** How far it came, and what that shows. */
    public String summary() {
        String count = String.format(Locale.ROOT, "%,d situation%s", situations, situations == 1 ? "" : "s");
        String found =
                findings.isEmpty() ? "nothing" : findings.size() + (findings.size() == 1 ? " problem" : " problems");
        if (situations == 0 && findings.isEmpty() && !isExhaustive()) {
            return "Nothing was searched: " + String.join("; ", gaps) + ".";
        }
        if (!isExhaustive()) {
            return "The search found " + found + " in " + count + ", but there may be more to find: "
                    + String.join("; ", gaps) + ".";
        }
        return findings.isEmpty()
                ? "Proved: the search finds nothing wrong in all " + count + " that play can get into."
                : "The search found " + found + " in all " + count + " that play can get into.";
    }

    private static List<Finding> search(Subject subject, Budget budget, Set<String> gaps, AtomicLong tried) {
        Dependence course = new Dependence(subject.expressions, false);
        Dependence withFaults = new Dependence(subject.expressions, true);
        boolean together = course.covers(withFaults);
        List<Exploration> passes = subject.explore(course, budget, budget.situations());
        tried.addAndGet(passes.get(passes.size() - 1).links.count());
        List<Finding> findings = new ArrayList<>(read(subject, passes, gaps, (reader, exhaustive) -> {
            reader.mishaps();
            if (together) {
                reader.faults();
            }
            if (exhaustive) {
                reader.absences();
            }
        }));
        if (!together) {
            Set<String> faultGaps = new LinkedHashSet<>();
            findings.addAll(read(
                    subject,
                    subject.explore(withFaults, budget, budget.situations() / SHARE_FOR_FAULTS),
                    faultGaps,
                    (reader, exhaustive) -> reader.faults()));
            if (gaps.isEmpty() && !faultGaps.isEmpty()) {
                gaps.add("not every value that is divided by could be tried");
            }
        }
        return findings;
    }

    private static List<Finding> read(
            Subject subject, List<Exploration> passes, Set<String> gaps, BiConsumer<Findings, Boolean> reading) {
        List<Finding> findings = new ArrayList<>();
        for (Exploration pass : passes) {
            Findings reader = new Findings(subject, pass);
            reading.accept(reader, pass.isExhaustive());
            findings.addAll(reader.all());
            if (reader.doubtful) {
                gaps.add("some timing was too tight to play");
            }
        }
        Exploration last = passes.get(passes.size() - 1);
        List<String> sampled = List.copyOf(last.mover.fate.sampled);
        if (!last.isComplete()) {
            gaps.add("it ran out of its budget");
        }
        if (!sampled.isEmpty()) {
            gaps.add("only some values of " + Names.listed(sampled, "and") + " were tried");
        }
        if (last.mistimed) {
            gaps.add("not every timing was tried");
        }
        if (!last.isExhaustive() && gaps.isEmpty()) {
            gaps.add("too many inputs and draws come together in one step");
        }
        return findings;
    }
}
