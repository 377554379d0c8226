package org.playchart.check;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.machine.Machine;
import org.playchart.project.Project;

/** Lists the problems of a project, errors first. */
public final class Check {
    private Check() {}

    public static List<Problem> problems(Project project) {
        return ordered(project.charts().stream().flatMap(chart -> problems(project.compile(chart)).stream()));
    }

    public static List<Problem> problems(Machine machine) {
        return ordered(machine.problems().stream());
    }

    private static List<Problem> ordered(Stream<Problem> problems) {
        return problems.distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
