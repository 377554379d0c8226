package org.playchart.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.playchart.editor.compare.Comparison;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * What git calls as its diff driver. It passes the path alone for an unmerged file; else also the file, hash and mode of
 * each version; and for a renamed file its new path and a header too.
 */
@Command(name = "git-diff", hidden = true)
final class GitDiffCommand implements Callable<Integer> {
    /** The hash of a version that does not exist. */
    private static final String NONE = ".";

    private final StandardStreams streams;

    @Parameters(arity = "1..*")
    List<String> arguments = new ArrayList<>();

    GitDiffCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        String name = arguments.get(0);
        streams.out().println("playchart diff " + name + (arguments.size() > 7 ? " → " + arguments.get(7) : ""));
        try {
            lines(name).forEach(streams.out()::println);
        } catch (FileProblem problem) {
            streams.out().println(problem.getMessage() + ". To compare the text, add --no-ext-diff");
        }
        return PlaychartCommand.OK;
    }

    private List<String> lines(String name) throws FileProblem {
        if (arguments.size() < 7) {
            return List.of("It is not merged yet. Open it in Playchart");
        }
        Optional<Project> older = version(1, name + " (before)");
        Optional<Project> newer = version(4, name);
        if (older.isEmpty() || newer.isEmpty()) {
            return List.of(newer.isPresent() ? "+ Added the project" : "- Removed the project");
        }
        List<String> lines = Comparison.of(older.get(), newer.get()).changes().stream()
                .map(DiffCommand::line)
                .toList();
        return lines.isEmpty() ? List.of("The project is the same") : lines;
    }

    private Optional<Project> version(int index, String name) throws FileProblem {
        return arguments.get(index + 1).equals(NONE)
                ? Optional.empty()
                : ProjectVersion.readIfAny(Path.of(arguments.get(index)), name, streams);
    }
}
