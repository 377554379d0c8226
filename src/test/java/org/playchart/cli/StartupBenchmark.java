package org.playchart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times two programs from their start, in turns. Give their commands, as in {@code -Dplaychart.old="java -jar old.jar"
 * -Dplaychart.new=playchart}; several old ones are separated by commas. It needs {@code Xvfb}.
 */
class StartupBenchmark {
    private static final int ROUNDS = Integer.getInteger("playchart.rounds", 7);
    private static final int WIDTH = 1440;
    private static final int HEIGHT = 810;

    /** A window with fewer is still blank. Smoothed text alone has hundreds. */
    private static final int COLOURS_WHEN_PAINTED = 100;

    /** In format 1, which every release reads. */
    private static final Path PROJECT = Path.of("src/test/resources/org/playchart/engine/embers.playchart.json")
            .toAbsolutePath();

    @TempDir
    Path folder;

    private interface Start {
        double seconds(String command) throws Exception;
    }

    @Test
    void startingAgainstAnotherRelease() throws Exception {
        assumeTrue(System.getProperty("playchart.old") != null && System.getProperty("playchart.new") != null);
        compare("check", this::check);
        Process display = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            String name = ":" + display.inputReader().readLine();
            try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
                long size = 4L * WIDTH * HEIGHT;
                IntBuffer screen = file.map(FileChannel.MapMode.READ_ONLY, file.size() - size, size)
                        .asIntBuffer();
                compare("the first painted window, on a sample", command -> window(command, name, screen, true));
                compare(
                        "the first painted window, on the welcome page",
                        command -> window(command, name, screen, false));
            }
        } finally {
            display.destroy();
            display.waitFor();
        }
    }

    private static void compare(String job, Start start) throws Exception {
        String ours = System.getProperty("playchart.new");
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round <= ROUNDS; round++) {
            for (String command : (ours + "," + System.getProperty("playchart.old")).split(",", -1)) {
                times.computeIfAbsent(command, unused -> new ArrayList<>()).add(start.seconds(command));
            }
        }
        System.out.println(job);
        times.forEach((command, seconds) -> System.out.printf(
                Locale.ROOT,
                "  %.2f s, %.2f times the new one's: %s%n",
                median(seconds),
                median(seconds) / median(times.get(ours)),
                command));
    }

    /** The first round fills the caches, and is left out. */
    private static double median(List<Double> seconds) {
        return seconds.stream().skip(1).sorted().toList().get(ROUNDS / 2);
    }

    private double check(String command) throws Exception {
        long began = System.nanoTime();
        assertThat(program(command, "check", PROJECT.toString()).start().waitFor())
                .isZero();
        return (System.nanoTime() - began) / 1e9;
    }

    private double window(String command, String display, IntBuffer screen, boolean firstStart) throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve(".playchart")).resolve("settings.properties"),
                firstStart ? "" : "theme=DARK");
        while (isPainted(screen)) {
            Thread.sleep(10);
        }
        ProcessBuilder builder = program(command);
        builder.environment().put("DISPLAY", display);
        long began = System.nanoTime();
        Process process = builder.start();
        try {
            while (!isPainted(screen)) {
                assertThat(process.isAlive()).as(command + " runs").isTrue();
                Thread.sleep(10);
            }
            return (System.nanoTime() - began) / 1e9;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private ProcessBuilder program(String command, String... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(arguments))
                        .toList());
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Dprism.order=sw -Duser.home=" + folder);
        return builder.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    private static boolean isPainted(IntBuffer screen) {
        BitSet colours = new BitSet();
        for (int pixel = 0; pixel < screen.limit(); pixel += 37) {
            colours.set(Math.floorMod(screen.get(pixel), 65_521));
        }
        return colours.cardinality() >= COLOURS_WHEN_PAINTED;
    }
}
