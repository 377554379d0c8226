package org.playchart.cli;

import java.util.concurrent.Callable;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "play", description = "Opens the game alone.")
final class PlayCommand implements Callable<Integer> {
    private final Console console;
    private final Graphics graphics;

    @Mixin
    Source source = new Source();

    PlayCommand(Console console, Graphics graphics) {
        this.console = console;
        this.graphics = graphics;
    }

    @Override
    public Integer call() throws FileProblem {
        Project project = source.project(console);
        if (source.hasErrors(project, console)) {
            return Cli.FAILED;
        }
        graphics.play(project, source.file);
        return Cli.OK;
    }
}
