package org.playchart.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.engine.EngineListener;
import org.playchart.language.text.Translator;
import org.playchart.play.Run;
import org.playchart.play.screen.FramePainter;
import org.playchart.project.Project;
import org.playchart.stage.Frame;
import org.playchart.stage.TileGame;
import org.testfx.api.FxToolkit;

class TileSeamsTest {
    /** A seam would let the background through, and smoothing would mix colours: either makes one that the sheet lacks. */
    @ParameterizedTest
    @CsvSource({"1, 0, 0", "0.737, 13.3, 7.5", "1.31, 333.49, 1.51", "2.9, 0.5, 99.99"})
    void atAnyScaleAndPlaceEveryPixelIsOneOfTheSheets(double scale, double x, double y) throws Exception {
        FxToolkit.registerPrimaryStage();
        Project project = TileMaps.pictured(TileGame.project(TileGame.tiles(TileMaps.rooms(20, 15))));
        Frame frame = Run.start(project, 1, EngineListener.NONE).frame(Translator.NONE);
        Image painted = FxToolkit.setupFixture(() -> {
            Canvas canvas = new Canvas(300, 200);
            canvas.getGraphicsContext2D().scale(scale, scale);
            canvas.getGraphicsContext2D().translate(-x, -y);
            new FramePainter(new JavaFxGameCanvas(canvas.getGraphicsContext2D(), new ImageCache(() -> TileMaps.ART)))
                    .paint(frame);
            return canvas.snapshot(null, null);
        });

        Set<Integer> sheet = colours(new Image("file:samples/art/dungeon-tiles.png"));
        assertThat(colours(painted))
                .hasSizeGreaterThan(3)
                .allMatch(colour -> sheet.stream().anyMatch(own -> alike(own, colour)));
    }

    /** But for the renderer's rounding. */
    private static boolean alike(int one, int other) {
        return IntStream.of(0, 8, 16).allMatch(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)) <= 1);
    }

    private static Set<Integer> colours(Image image) {
        int width = (int) image.getWidth();
        return IntStream.range(0, width * (int) image.getHeight())
                .mapToObj(index -> image.getPixelReader().getArgb(index % width, index / width))
                .collect(Collectors.toSet());
    }
}
