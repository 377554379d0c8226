package org.playchart.api;
import org.playchart.Manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The example of {@code docs/library.md}, read from the page itself. */
final class Example {
    private Example() {}

    static String block(String language) throws IOException { return Manual.block("library.md", language); }

    /** What it prints, when it is run in the folder as the page says. */
    static String run(Path folder, String classPath) throws IOException {
        Files.writeString(folder.resolve("guard.playchart.json"), block("json"));
        Files.writeString(folder.resolve("Game.java"), block("java"));
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath,
                        "Game.java")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        return new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
