package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.TestEffort;
import org.playchart.editor.Samples;
import org.playchart.language.text.Translator;
import org.playchart.play.Run;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.save.SaveFormat;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;
import org.playchart.ui.offscreen.OffscreenRenderer;

/** Each sample's page beside the preview's picture of the same moment. {@code -Dplaychart.pages=DIR} keeps the pairs. */
class PageLookTest {
    private static final int TOOLBAR = 44;

    /** The two smooth edges and enlarge pixels a little differently, so squares of this size are compared by their mean colours. */
    private static final int SQUARE = 10;

    @TempDir
    Path folder;

    static List<String> samples() {
        return TestEffort.of(List.of("platformer"), Samples.GAMES.names());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void itLooksAsThePreviewDoes(String name) throws Exception {
        Project project = Samples.GAMES.load(name);
        Run run = midway(project);
        BufferedImage preview = image(OffscreenRenderer.png(run, Translator.NONE, Samples.GAMES.media(project)));
        try (Tab tab = new Tab(folder).sized(preview.getWidth(), preview.getHeight() + TOOLBAR, false)) {
            tab.before("Storage.prototype.getItem = () => JSON.stringify({ save: "
                    + Browser.JSON.writeValueAsString(SaveFormat.text(run.save())) + " });");
            tab.playSample(name, false).press("Enter");
            BufferedImage page =
                    image(tab.screenshot()).getSubimage(0, TOOLBAR, preview.getWidth(), preview.getHeight());
            keep(name, preview, page);

            // The automatic screen is laid out by the browser, so its rows may stand a few pixels off.
            assertThat(shareThatDiffers(preview, page)).isLessThan(run.frame().isEmpty() ? 0.15 : 0.01);
        }
    }

    /** After the first half of its longest test. */
    private static Run midway(Project project) throws FileProblem {
        List<String> lines = project.tests().stream()
                .map(ProjectTest::script)
                .filter(script -> !script.get(0).startsWith("chart "))
                .max(Comparator.comparing(List::size))
                .orElseThrow();
        ScriptPlayer player = new ScriptPlayer(
                project,
                Script.parse(String.join("\n", lines.subList(0, lines.size() / 2)), "test", project),
                step -> {});
        assertThat(player.play()).isEmpty();
        return player.run();
    }

    private static double shareThatDiffers(BufferedImage one, BufferedImage other) {
        DoubleSummaryStatistics different = new DoubleSummaryStatistics();
        for (int x = 0; x + SQUARE <= one.getWidth(); x += SQUARE) {
            for (int y = 0; y + SQUARE <= one.getHeight(); y += SQUARE) {
                int[] first = one.getRGB(x, y, SQUARE, SQUARE, null, 0, SQUARE);
                int[] second = other.getRGB(x, y, SQUARE, SQUARE, null, 0, SQUARE);
                different.accept(
                        IntStream.of(0, 8, 16)
                                        .anyMatch(shift -> Math.abs(mean(first, shift) - mean(second, shift)) > 20)
                                ? 1
                                : 0);
            }
        }
        return different.getAverage();
    }

    private static double mean(int[] pixels, int shift) {
        return Arrays.stream(pixels).map(rgb -> rgb >> shift & 0xff).average().orElseThrow();
    }

    private static BufferedImage image(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    private static void keep(String name, BufferedImage preview, BufferedImage page) throws IOException {
        String kept = System.getProperty("playchart.pages");
        if (kept != null) {
            BufferedImage pair =
                    new BufferedImage(2 * page.getWidth() + 8, page.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = pair.createGraphics();
            graphics.drawImage(preview, 0, 0, null);
            graphics.drawImage(page, page.getWidth() + 8, 0, null);
            ImageIO.write(
                    pair,
                    "png",
                    Files.createDirectories(Path.of(kept))
                            .resolve(name + ".png")
                            .toFile());
        }
    }
}
