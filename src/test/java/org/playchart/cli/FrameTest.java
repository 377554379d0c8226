package org.playchart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.Main;

/** In a process of its own, since the command starts JavaFX in its own way. */
class FrameTest {
    @Test
    void theLastFrameIsDrawnWithNoDisplay(@TempDir Path folder) throws IOException, InterruptedException {
        Path png = folder.resolve("last.png");
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "samples/platformer.playchart.json",
                "--script",
                Files.writeString(folder.resolve("s.play"), "press Enter\nwait 1s")
                        .toString(),
                "--frame",
                png.toString());
        command.environment().remove("DISPLAY");
        Process process =
                command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
        BufferedImage frame = ImageIO.read(png.toFile());
        assertThat(List.of(frame.getWidth(), frame.getHeight())).containsExactly(576, 384);
        assertThat(frame.getRGB(300, 5) & 0xffffff).as("the sky").isEqualTo(0x7cc4f0);
        assertThat(frame.getRGB(22, 24) & 0xffffff)
                .as("a heart, from its sprite sheet")
                .isEqualTo(0xe5484d);
    }
}
