package org.playchart.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.git.GitHistory;
import org.playchart.editor.merge.OpenConflict;
import org.playchart.editor.merge.ProjectMerge;
import org.playchart.exporter.ExportSource;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.Disk;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.OutputFile;
import org.playchart.project.disk.OutputFiles;
import org.playchart.project.format.ProjectFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Merges two versions of a project that came from one.")
final class MergeCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both came from, or an empty file.")
    Path base = Path.of("");

    @Parameters(index = "1", paramLabel = "OURS", description = "Your version.")
    Path mine = Path.of("");

    @Parameters(index = "2", paramLabel = "THEIRS", description = "The other version.")
    Path theirs = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The project to write, which may be OURS.")
    Path output = Path.of("");

    @Option(names = "--name", paramLabel = "NAME", description = "What messages call the project.")
    @Nullable
    String name;

    @Option(names = "--force", description = "Replaces OUT even if it is no version of this project.")
    boolean force;

    MergeCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws FileProblem {
        // Git names the project, as it hands over temporary files.
        boolean swapped = name != null && GitHistory.swapsSides(mine);
        ProjectMerge merge = ProjectMerge.of(
                ProjectVersion.readIfAny(base, called(base, "base"), streams),
                read(swapped ? theirs : mine, "mine"),
                read(swapped ? mine : theirs, "theirs"));
        Project project = merge.project();
        boolean inPlace = Disk.isSame(output, mine);
        InputFiles inputs = inPlace
                ? InputFiles.NONE
                : InputFiles.NONE.and(base, "the base").and(theirs, "their version");
        PlaychartCommand.write(
                new OutputFiles(
                        inputs,
                        List.of(new OutputFile(
                                output,
                                ProjectFile.content(project, output),
                                existing -> inPlace ? Optional.empty() : objection(existing, project)))),
                force);
        String title = Objects.requireNonNullElse(name, output.toString());
        merge.remarks().forEach(remark -> streams.out().println(title + ": " + remark));
        List<OpenConflict> conflicts = OpenConflict.in(project);
        for (OpenConflict conflict : conflicts) {
            streams.out().println(title + ": conflict: " + conflict.words());
            streams.out().println("  Mine:   " + conflict.mine());
            streams.out().println("  Theirs: " + conflict.theirs());
        }
        if (conflicts.isEmpty()) {
            return PlaychartCommand.OK;
        }
        streams.out()
                .println(title + " holds both sides' work. Open it in Playchart to settle "
                        + (conflicts.size() == 1 ? "the conflict" : "the " + conflicts.size() + " conflicts"));
        return PlaychartCommand.FAILED;
    }

    private Project read(Path file, String side) throws FileProblem {
        return ProjectVersion.read(file, called(file, side), streams);
    }

    private String called(Path file, String side) {
        return name == null ? file.toString() : name + " (" + side + ")";
    }

    /** It is not parsed, as git may have left its markers in it. */
    private static Optional<String> objection(byte[] existing, Project merged) {
        String text = new String(existing, StandardCharsets.UTF_8);
        if (!text.contains("\"playchart\"")) {
            return Optional.of("This file is not a project");
        }
        return ExportSource.isAbout(merged.mainChart(), text)
                ? Optional.empty()
                : Optional.of("This file is another project");
    }
}
