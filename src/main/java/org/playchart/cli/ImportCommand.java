package org.playchart.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.playchart.diagram.AutoLayout;
import org.playchart.importer.Importers;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "import", description = "Converts a file into a project, with a layout.")
final class ImportCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    Source source = new Source();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.playchart.json",
            description = "The project to write.")
    Path output = Path.of("");

    @Option(names = "--force", description = "Replaces OUT even if it cannot be read, or holds more than one chart.")
    boolean force;

    ImportCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws FileProblem {
        Project project = AutoLayout.completed(source.project(console));
        if (Disk.isSame(output, source.file) && Importers.open(source.file).imported()) {
            throw new FileProblem(
                    output.toString(), "This is the file that is being imported, which is never written to");
        }
        if (!force && Files.isRegularFile(output)) {
            requireReplaceable(project);
        }
        ProjectFile.write(project, output);
        return source.hasErrors(project, console) ? Cli.FAILED : Cli.OK;
    }

    /** A damaged or newer project, one with more than an import makes, or the source itself, is never overwritten unasked. An empty file holds nothing to lose. */
    private void requireReplaceable(Project project) throws FileProblem {
        byte[] existing = Disk.read(output);
        try {
            if (existing.length > 0) {
                Project old = ProjectFile.parse(existing, output.toString());
                if (!old.equals(project)
                        && (old.stage().isPresent()
                                || !old.tests().isEmpty()
                                || old.charts().size() > 1)) {
                    throw new FileProblem(
                            output.toString(),
                            "This project has a stage, tests or several charts, which would be lost");
                }
            }
        } catch (FileProblem unreadable) {
            console.err().println(unreadable.getMessage());
            throw new FileProblem(output.toString(), "It was left as it is. To replace it, add --force");
        }
    }
}
