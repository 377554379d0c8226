package org.playchart.editor.association;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.playchart.project.FileProblem;

/** Runs one of the system's own commands. */
final class SystemTool {
    private SystemTool() {}

    static void run(String... command) throws FileProblem {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new FileProblem(command[0], "This command failed. " + output.strip());
            }
        } catch (IOException missing) {
            throw new FileProblem(command[0], "This command is needed, and cannot be started");
        }
    }
}
