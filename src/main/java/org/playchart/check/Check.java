package org.playchart.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.playchart.chart.Problem;
import org.playchart.machine.Machine;
import org.playchart.project.Project;

/** Lists the problems of a project, errors first. */
public final class Check {
    private Check() {}

    public static List<Problem> problems(Project project) {
        return ordered(Stream.concat(
                Stream.concat(ofCharts(project).stream(), new Worlds(project).problems()),
                project.compileStage().stream().flatMap(stage -> stage.problems().stream())));
    }

    /** Without those of the stage, which has no part in an export. */
    public static List<Problem> ofCharts(Project project) {
        return ordered(project.charts().stream()
                .flatMap(chart -> problems(project.compile(chart)).stream()
                        .map(problem -> project.charts().size() > 1 ? problem.naming(chart) : problem)));
    }
    /** A chart with errors lacks its broken arrows, so the rules that follow arrows wait until it is mended. */
    public static List<Problem> problems(Machine machine) {
        return ordered(Stream.of(
                        machine.problems().stream(),
                        machine.isRunnable() ? flow(machine) : Stream.<Problem>empty(),
                        AcrossRegions.in(machine))
                .flatMap(Function.identity())
                .map(problem -> problem.in(machine.chart())));
    }

    private static Stream<Problem> flow(Machine machine) {
        Map<String, Problem> deadArrows = Shadowed.in(machine);
        NeverTaken.in(machine).forEach(deadArrows::putIfAbsent);
        Reach reach = new Reach(machine, deadArrows.keySet());
        return Stream.of(
                        EndlessLoop.in(machine, reach).stream(),
                        Unreachable.in(machine, reach),
                        DeadEnd.in(machine, reach),
                        deadArrows.values().stream())
                .flatMap(Function.identity());
    }

    private static List<Problem> ordered(Stream<Problem> problems) {
        return problems.distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
