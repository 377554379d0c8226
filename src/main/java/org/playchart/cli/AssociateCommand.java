package org.playchart.cli;

import java.util.concurrent.Callable;
import org.playchart.editor.association.FileAssociation;
import org.playchart.project.FileProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "associate",
        description = "Makes a double-click open projects and recordings in this portable package.")
final class AssociateCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Option(names = "--remove", description = "Takes that back.")
    boolean remove;

    AssociateCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws FileProblem {
        FileAssociation association = FileAssociation.ofThisProgram()
                .orElseThrow(() -> new FileProblem(
                        "associate",
                        "This is only for the portable packages of Windows and Linux. The deb needs no such step"));
        if (remove) {
            association.remove();
        } else {
            association.add();
        }
        streams.out().println((remove ? "Removed from " : "Added to ") + association.place());
        return PlaychartCommand.OK;
    }
}
