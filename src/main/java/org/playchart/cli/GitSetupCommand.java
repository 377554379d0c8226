package org.playchart.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.playchart.editor.git.GitSetup;
import org.playchart.project.FileProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "git-setup", description = "Has git merge and compare a repository's projects with Playchart.")
final class GitSetupCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description = "A folder or a file in the repository (default: the current folder).")
    Path folder = Path.of("");

    @Option(
            names = {"-y", "--yes"},
            description = "Makes the changes without asking.")
    boolean agreed;

    GitSetupCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws FileProblem, IOException {
        GitSetup setup =
                new GitSetup(Files.isRegularFile(folder) ? folder.resolveSibling("") : folder, GitSetup.ownCommand());
        setup.plan().lines().forEach(streams.out()::println);
        if (setup.isDone()) {
            return PlaychartCommand.OK;
        }
        streams.out().println();
        setup.details().lines().forEach(streams.out()::println);
        streams.out().println();
        if (!agreed && !ask()) {
            streams.out().println("Nothing was changed. To agree in advance, add --yes");
            return PlaychartCommand.FAILED;
        }
        setup.apply();
        streams.out().println(GitSetup.DONE);
        return PlaychartCommand.OK;
    }

    private boolean ask() throws IOException {
        streams.out().print("Make these changes? [y/N] ");
        streams.out().flush();
        String answer = new BufferedReader(new InputStreamReader(streams.in(), StandardCharsets.UTF_8)).readLine();
        return answer != null && answer.strip().matches("(?i)y(es)?");
    }
}
