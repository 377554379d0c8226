package org.playchart.ui.offscreen;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import org.playchart.exporter.picture.ExportedPicture;
import org.playchart.language.text.Translator;
import org.playchart.play.Run;
import org.playchart.play.screen.AutomaticScreen;
import org.playchart.play.screen.ContentBuilder;
import org.playchart.project.media.MediaFiles;
import org.playchart.project.media.PngImage;
import org.playchart.stage.Frame;
import org.playchart.ui.game.ImageCache;
import org.playchart.ui.game.JavaFxGameCanvas;

/** Paints a game or a chart into a PNG. It starts JavaFX without a window system, unless JavaFX is running already. */
public final class OffscreenRenderer {
    private OffscreenRenderer() {}

    public static byte[] png(Run run, Translator translator, MediaFiles media) {
        return png(() -> painted(run, translator, media));
    }

    public static byte[] png(ExportedPicture picture) {
        return png(() -> painted(picture));
    }

    private static byte[] png(Supplier<Image> painter) {
        start();
        return CompletableFuture.supplyAsync(() -> encoded(painter.get()), Platform::runLater)
                .join();
    }

    private static Image painted(ExportedPicture picture) {
        IncrementalPainter painter = new IncrementalPainter(picture);
        painter.steps().forEach(Runnable::run);
        return painter.image();
    }

    private static void start() {
        Map.of(
                        "glass.platform",
                        "Monocle",
                        "monocle.platform",
                        "Headless",
                        "prism.order",
                        "sw",
                        "java.awt.headless",
                        "true")
                .forEach(System::setProperty);
        try {
            Platform.startup(() -> {});
        } catch (IllegalStateException running) {
            Platform.setImplicitExit(false);
        }
    }

    private static Image painted(Run run, Translator translator, MediaFiles media) {
        Frame frame = run.frame(translator);
        Canvas canvas = new Canvas(frame.width(), frame.height());
        if (frame.isEmpty()) {
            AutomaticScreen screen = new AutomaticScreen(
                    new JavaFxGameCanvas(canvas.getGraphicsContext2D(), new ImageCache(() -> media)));
            screen.show(new ContentBuilder(() -> translator).of(run.chart()), List.of(), frame.width(), frame.height());
            screen.paint(List.of());
        } else {
            JavaFxGameCanvas.thumbnail(canvas, frame, media);
        }
        return canvas.snapshot(null, null);
    }

    public static byte[] encoded(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return PngImage.encode(width, pixels);
    }
}
