package org.playchart.check.search;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.project.Project;

/**
 * The result of searching a project's charts.
 *
 * @param dismissed how many more findings there are, which the designer has dismissed
 * @param charts the main one first
 * @param known the problems of the static checks that it found as well
 */
public record SearchResult(List<SearchFinding> findings, int dismissed, List<ChartVerdict> charts, Set<Problem> known) {
    static final String SOFT_LOCK = "soft-lock";

    /** A soft-lock is the only error that can be dismissed, since a designer may intend it. */
    public static boolean isDismissible(Problem problem) {
        return !problem.isError() || problem.rule().equals(SOFT_LOCK);
    }

    public static boolean isShown(Problem problem, Project project) {
        return !isDismissible(problem) || !project.dismissed().contains(problem.key());
    }

    public SearchResult withoutDismissed(Project project) {
        List<SearchFinding> left = findings.stream()
                .filter(finding -> isShown(finding.problem(), project))
                .toList();
        Set<Problem> knownLeft =
                known.stream().filter(problem -> isShown(problem, project)).collect(Collectors.toUnmodifiableSet());
        int hidden = findings.size() - left.size() + known.size() - knownLeft.size();
        return new SearchResult(left, dismissed + hidden, charts, knownLeft);
    }

    public BigInteger situations() {
        return charts.stream().map(ChartVerdict::situations).reduce(BigInteger.ZERO, BigInteger::add);
    }

    public boolean isExhaustive() {
        return charts.stream().allMatch(chart -> chart.gaps().isEmpty());
    }

    /** Whether it might get further with more time. */
    public boolean ranOutOfTime() {
        return charts.stream()
                .flatMap(chart -> chart.gaps().stream())
                .anyMatch(gap -> gap.contains(Allowance.OUT_OF_TIME));
    }

    /** Whether no player can meet anything in the main chart that the search looks for, and it found nothing in another. */
    public boolean isProof() {
        return charts.get(0).isProved() && findings.isEmpty() && dismissed == 0;
    }

    /** The result in a line or two, with only those limits of it that the designer must not overlook. */
    public String headline() {
        ChartVerdict main = charts.get(0);
        String result = isProof() ? "Proved: the search finds nothing wrong." : "The search found " + found() + ".";
        if (!main.gaps().isEmpty()) {
            return result + " There may be more to find: " + String.join("; ", main.gaps()) + ".";
        }
        if (!main.hasGoal()) {
            return result + " For a full search, tick “A goal” on the state that wins.";
        }
        return findings.isEmpty()
                        && main.supposed().filter(names -> !names.isEmpty()).isPresent()
                ? result + " It does not test whether a jump or a fight is too hard."
                : result;
    }

    /** What was searched, what was found and what was left out, for the user. */
    public String summary() {
        ChartVerdict main = charts.get(0);
        String where = charts.size() > 1 ? " of " + main.name() : "";
        String count = ChartVerdict.counted(main.situations()) + where;
        String tuning = main.tuned().isEmpty() ? "" : ", with tuning values at their defaults";
        String gaps = String.join("; ", main.gaps());
        String opening = isProof()
                ? (charts.size() > 1 ? "Proved for " + main.name() : "Proved") + ": the search finds "
                : "The search found ";
        String first;
        if (main.situations().signum() == 0 && !gaps.isEmpty() && main.problems() == 0) {
            first = "Nothing" + where + " was searched: " + gaps + ".";
        } else if (charts.size() > 1 && !isProof()) {
            first = opening + found() + ". It searched " + (gaps.isEmpty() ? "all " : "") + count + tuning
                    + (gaps.isEmpty() ? "." : ", but there may be more to find: " + gaps + ".");
        } else {
            first = opening + found()
                    + (gaps.isEmpty()
                            ? " in all " + ChartVerdict.counted(main.situations()) + " that play can get into" + tuning
                            : " in " + count + tuning + ", but there may be more to find: " + gaps)
                    + ".";
        }
        return Stream.of(
                        Stream.of(first),
                        main.assumptions(),
                        charts.stream().skip(1).map(ChartVerdict::note))
                .flatMap(Function.identity())
                .collect(Collectors.joining(" "));
    }

    private String found() {
        int all = findings.size() + dismissed;
        if (all == 0) {
            return !known.isEmpty() ? "no more than the checks" : isProof() ? "nothing wrong" : "nothing";
        }
        return all + (all == 1 ? " problem" : " problems") + (dismissed == 0 ? "" : " (" + dismissed + " dismissed)");
    }
}
