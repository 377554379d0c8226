package org.playchart.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.playchart.editor.compare.Change;
import org.playchart.editor.compare.Comparison;
import org.playchart.project.FileProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Lists the changes from one version of a project to another.")
final class DiffCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Parameters(index = "0", paramLabel = "OLD", description = "The older version.")
    Path older = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "The newer version.")
    Path newer = Path.of("");

    DiffCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws FileProblem {
        List<Change> changes = Comparison.of(
                        ProjectVersion.read(older, older.toString(), streams),
                        ProjectVersion.read(newer, newer.toString(), streams))
                .changes();
        changes.forEach(change -> streams.out().println(line(change)));
        return changes.isEmpty() ? PlaychartCommand.OK : PlaychartCommand.FAILED;
    }

    static String line(Change change) {
        return switch (change.type()) {
                    case ADDED -> "+ ";
                    case REMOVED -> "- ";
                    case CHANGED -> "~ ";
                }
                + change.words();
    }
}
