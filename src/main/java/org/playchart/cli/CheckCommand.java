package org.playchart.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.playchart.chart.Outline;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.check.Check;
import org.playchart.check.MissingMedia;
import org.playchart.project.FileProblem;
import org.playchart.project.Media;
import org.playchart.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "check", description = "Lists problems.")
final class CheckCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    Source source = new Source();

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws FileProblem {
        Project project = source.project(console);
        List<Outline> outlines = project.charts().stream().map(Outline::new).toList();
        int states = outlines.stream()
                .mapToInt(outline -> outline.states().size() - 1)
                .sum();
        int transitions = outlines.stream().mapToInt(Outline::transitionCount).sum();
        List<Problem> problems = Stream.concat(
                        Check.problems(project).stream(), MissingMedia.in(project, Media.beside(source.file)).stream())
                .toList();
        if (json) {
            ObjectNode report =
                    JsonNodeFactory.instance.objectNode().put("states", states).put("transitions", transitions);
            ArrayNode list = report.putArray("problems");
            problems.forEach(problem -> list.addObject()
                    .put("rule", problem.rule())
                    .put("severity", severity(problem))
                    .put("state", path(problem.place(), outlines))
                    .put("message", problem.described()));
            console.out().println(report);
        } else {
            problems.forEach(problem -> console.out()
                    .println(severity(problem) + ": " + problem.described() + " [" + problem.rule() + "]"));
            console.out()
                    .println(counted(states, "state") + ", " + counted(transitions, "transition") + ", "
                            + counted(problems.size(), "problem"));
        }
        return problems.stream().anyMatch(Problem::isError) ? Cli.FAILED : Cli.OK;
    }

    private static String path(Place place, List<Outline> outlines) {
        return outlines.stream()
                .filter(outline -> outline.chart().id().equals(place.chart()) && outline.hasState(place.state()))
                .findFirst()
                .map(outline -> outline.path(place.state()))
                .orElse("");
    }

    private static String severity(Problem problem) {
        return problem.isError() ? "error" : "warning";
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
