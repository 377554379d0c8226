package org.playchart.api;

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

    /** The page's one block in this language. */
    static String block(String language) throws IOException {
        List<String> blocks = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/library.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).hasSize(1);
        return blocks.get(0);
    }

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
