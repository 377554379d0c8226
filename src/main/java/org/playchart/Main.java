package org.playchart;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.playchart.cli.Cli;
import org.playchart.cli.Console;
import org.playchart.ui.window.JavaFxGraphics;

/** Starts the program.  */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.run(
                arguments,
                new Console(System.in, writer(FileDescriptor.out), writer(FileDescriptor.err)),
                new JavaFxGraphics()));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
