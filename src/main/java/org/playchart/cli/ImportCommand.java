package org.playchart.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.disk.OutputFiles;
import org.playchart.project.format.ProjectFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "import", description = "Converts a file into a project, with a layout.")
final class ImportCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Mixin
    ProjectArgument source = new ProjectArgument();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.playchart.json",
            description = "The project to write.")
    Path output = Path.of("");

    @Option(names = "--force", description = "Replaces OUT if it exists.")
    boolean force;

    ImportCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws FileProblem {
        Project whole = source.whole(streams);
        Project project = AutoLayout.completed(source.selected(whole));
        // A project may be given its layout in place, which loses nothing.
        boolean inPlace = source.chart == null && Disk.isSame(output, source.file) && !source.imported;
        PlaychartCommand.write(
                new OutputFiles(
                        inPlace ? InputFiles.NONE : source.inputs(whole),
                        List.of(new OutputFile(
                                output,
                                ProjectFile.content(project, output),
                                existing -> Optional.of("This file exists already")))),
                force);
        return source.hasErrors(project, streams) ? PlaychartCommand.FAILED : PlaychartCommand.OK;
    }
}
