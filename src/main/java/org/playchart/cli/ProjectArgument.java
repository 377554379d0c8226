package org.playchart.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.persistence.OpenedFile;
import org.playchart.exporter.ExportSource;
import org.playchart.importer.Importers;
import org.playchart.importer.OpenedProject;
import org.playchart.language.Names;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.RealPaths;
import org.playchart.project.format.ProjectFile;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code FILE} argument and {@code --chart} option that commands share, and the project that they name. */
final class ProjectArgument {
    /** The path as it was typed. */
    Path typedPath = Path.of("");

    /** The file, with a symbolic link followed. Its images and exports are found from here. */
    Path file = Path.of("");

    /** Whether it was another tool's file, once it has been read. */
    boolean imported;

    /** The same for whether it held git's conflict markers. */
    boolean hadMarkers;

    @Option(names = "--chart", paramLabel = "NAME", description = "Picks one chart, and leaves the stage out.")
    @Nullable
    String chart;

    @Parameters(index = "0", paramLabel = "FILE", description = "A project, or a file to import.")
    void name(Path typed) {
        typedPath = typed;
        file = Files.isSymbolicLink(typed) ? RealPaths.followed(typed) : typed;
    }

    /** Reads the file and applies {@code --chart}. An import's warnings go to standard error. */
    Project project(StandardStreams streams) throws FileProblem {
        return selected(whole(streams));
    }

    /** Like {@link #project}, but ignores {@code --chart}. */
    Project whole(StandardStreams streams) throws FileProblem {
        OpenedFile read = OpenedFile.read(typedPath);
        OpenedProject opened = read.opened();
        imported = opened.imported();
        hadMarkers = read.merged().isPresent();
        read.merged()
                .ifPresent(
                        notice -> streams.err().println(file + ": " + notice + " Open it in Playchart, and save it"));
        if (!opened.project().conflicts().isEmpty()) {
            streams.err()
                    .println(
                            file + ": A merge has left conflicts in this project. Open it in Playchart to settle them");
        }
        if (opened.imported()) {
            streams.err().println(file + ": Read as " + opened.dialect());
        }
        opened.warnings()
                .forEach(remark -> streams.err().println(file + ", line " + remark.line() + ": " + remark.message()));
        return opened.project();
    }

    /** The name of the project, with that of the selected chart. */
    String title() {
        return ProjectFile.titleOf(file) + (chart == null ? "" : " " + chart);
    }

    /** The files that no output may replace: this one, and the project's images and sounds. */
    InputFiles inputs(Project whole) {
        return InputFiles.NONE.and(file, "the file that is being read").andMedia(whole, file);
    }

    ExportSource forExport(Project whole) {
        return new ExportSource(whole, ProjectFile.titleOf(file), Optional.of(file), Importers::opens);
    }

    Project selected(Project project) throws FileProblem {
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

    /** Prints the project's errors on standard error, and returns whether it has any. */
    boolean hasErrors(Project project, StandardStreams streams) {
        List<Problem> errors = ProjectChecker.errors(project.compile());
        errors.forEach(error -> streams.err().println(file + ": error: " + error.described()));
        return !errors.isEmpty();
    }
}
