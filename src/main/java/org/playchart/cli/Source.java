package org.playchart.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.check.Check;
import org.playchart.editor.Session;
import org.playchart.importer.Importers;
import org.playchart.importer.Opened;
import org.playchart.language.Names;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code FILE} and {@code --chart} that commands share. */
final class Source {
    @Parameters(index = "0", paramLabel = "FILE", description = "A project, or a file to import.")
    Path file = Path.of("");

    @Option(names = "--chart", paramLabel = "NAME", description = "Picks one chart, and leaves the stage out.")
    @Nullable
    String chart;

    /** Reads the file, telling on standard error what an import could not carry over. */
    Project project(Console console) throws FileProblem {
        return picked(whole(console));
    }

    /** The same, with no regard to {@code --chart}. */
    Project whole(Console console) throws FileProblem {
        Opened opened = Importers.open(file);
        opened.remarks()
                .forEach(remark -> console.err().println(file + ", line " + remark.line() + ": " + remark.message()));
        return opened.project();
    }

    /** What the project, or the chart picked from it, is called. */
    String title() {
        return Session.titleOf(file) + (chart == null ? "" : " " + chart);
    }

    Project picked(Project project) throws FileProblem {
        String name = chart;
        if (name == null) {
            return project;
        }
        List<String> names = project.charts().stream().map(Chart::name).toList();
        if (!names.contains(name)) {
            throw new FileProblem(
                    file.toString(),
                    Names.unknown(name, "one of its charts (" + String.join(", ", names) + ")", names));
        }
        return project.only(project.charts().get(names.indexOf(name)));
    }

    /** Lists the project's errors on standard error, and tells whether it has any. */
    boolean hasErrors(Project project, Console console) {
        List<Problem> errors =
                Check.problems(project).stream().filter(Problem::isError).toList();
        errors.forEach(error -> console.err().println(file + ": error: " + error.described()));
        return !errors.isEmpty();
    }
}
